#include "tankcity/ui/on_screen_keyboard.hpp"

#include "tankcity/core/utf8.hpp"
#include "tankcity/ui/list_navigation.hpp"

namespace tankcity::ui {
namespace {

constexpr char shiftCharacter = '\t';
constexpr Size keyCellSize{20, 14};
constexpr std::string_view keyCells = "abcdefghijklm"
                                      "nopqrstuvwxyz"
                                      "1234567890.,-"
                                      "!?'\"():&#+/@_"
                                      "\t\t\t    \b\b\b\n\n\n";

std::string_view getKeyCapLabel(const char& character) {
    switch (character) {
    case shiftCharacter: return translate("shift");
    case ' ': return translate("space");
    case input::backspaceCharacter: return translate("erase");
    case OnScreenKeyboard::enterCharacter: return translate("OK");
    default: return {&character, 1};
    }
}

} // namespace

std::optional<char> OnScreenKeyboard::update(std::optional<UiAction> action, const MouseState& mouse,
                                             AudioCommands& audio) {
    if (const std::optional<Direction> direction = toDirection(action)) {
        moveCursor(*direction);
        audio.play(SoundEffect::MenuMove);
    }
    if (const std::optional<Point> pointer = findPointer(mouse)) {
        const std::optional<int> cellIndex =
            findIndexAt(pointer, columnCount * rowCount, [this](int index) { return getCellRect(index); });
        isHovered_ = cellIndex.has_value();
        cursor_ = cellIndex.value_or(cursor_);
    }
    const bool isPressed = action == UiAction::Confirm || (mouse.clickedAt && isHovered_);
    const char character = getCharacter(cursor_);
    if (action == UiAction::PageUp || action == UiAction::PageDown ||
        (isPressed && character == shiftCharacter))
        isUpperCase_ = !isUpperCase_;
    if (!isPressed) return std::nullopt;
    audio.play(SoundEffect::MenuMove);
    return character == shiftCharacter ? std::nullopt : std::optional{character};
}

void OnScreenKeyboard::draw(DrawList& list, bool isCursorVisible) const {
    for (int index = 0; index < columnCount * rowCount;) {
        const char character = getCharacter(index);
        const int cellCount =
            static_cast<int>(std::ranges::count(keyCells, keyCells[static_cast<std::size_t>(index)]));
        const Rect cell = getCellRect(index);
        const Rect rect{cell.x, cell.y, cell.width * cellCount - 1, cell.height - 1};
        const bool isSelected = (isCursorVisible || isHovered_) && character == getCharacter(cursor_);
        list.fillRect(rect, isSelected ? colors::slate : colors::charcoal);
        drawText(list, {rect.getCenter().x + 1, rect.y + 1}, getKeyCapLabel(character),
                 {Font::Text, isSelected ? colors::yellow : colors::silver, Align::Center, rect.width - 2});
        index += cellCount;
    }
}

char OnScreenKeyboard::getCharacter(int cellIndex) const {
    const char character = keyCells[static_cast<std::size_t>(cellIndex)];
    return isUpperCase_ ? toAsciiUpperCase(character) : character;
}

Rect OnScreenKeyboard::getCellRect(int cellIndex) const {
    return {topLeft_.x + cellIndex % columnCount * keyCellSize.width,
            topLeft_.y + cellIndex / columnCount * keyCellSize.height, keyCellSize.width, keyCellSize.height};
}

void OnScreenKeyboard::moveCursor(Direction direction) {
    const Point step = toUnitVector(direction);
    const char startCharacter = getCharacter(cursor_);
    while (getCharacter(cursor_) == startCharacter)
        cursor_ = wrapIndex(cursor_ / columnCount, step.y, rowCount) * columnCount +
                  wrapIndex(cursor_ % columnCount, step.x, columnCount);
}

} // namespace tankcity::ui

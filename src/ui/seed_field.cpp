#include "tankcity/ui/seed_field.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/input/input_state.hpp"

#include <charconv>
#include <limits>
#include <utility>

namespace tankcity::ui {
namespace {

constexpr Seed maxSeed = std::numeric_limits<Seed>::max();
constexpr int digitWidth = getSprite(SpriteId::BoldFont).width;

} // namespace

void SeedField::setSeed(Seed seed) {
    seed_ = seed;
    selectedPowerOfTen_ = 1;
    isTyping_ = false;
}

bool SeedField::handleInput(const input::InputState& input) {
    using enum input::TextEdit::Type;
    bool isEdited = handleText(input.getTypedText());
    for (const input::TextEdit& edit : input.getTextEdits()) {
        if (edit.type == SelectAll) isTyping_ = false;
        if (input.clipboard == nullptr) continue;
        if (edit.type == Copy) std::ignore = input.clipboard->writeText(std::to_string(seed_));
        if (edit.type == Paste && pasteSeed(input.clipboard->readText())) isEdited = true;
    }
    return isEdited;
}

// Takes the first number in `text`, unless it exceeds maxSeed.
bool SeedField::pasteSeed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    Seed seed = 0;
    if (std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), seed).ec != std::errc{})
        return false;
    setSeed(seed);
    return true;
}

bool SeedField::handleText(std::string_view typedText) {
    bool isHandled = false;
    for (const char character : typedText) {
        if (character != input::backspaceCharacter && (character < '0' || character > '9')) continue;
        isHandled = true;
        selectedPowerOfTen_ = 1;
        if (!std::exchange(isTyping_, true) && character != input::backspaceCharacter) seed_ = 0;
        if (character == input::backspaceCharacter)
            seed_ /= 10;
        else if (const auto digit = static_cast<Seed>(character - '0'); seed_ <= (maxSeed - digit) / 10)
            seed_ = seed_ * 10 + digit;
    }
    return isHandled;
}

void SeedField::selectHigherDigit() {
    if (selectedPowerOfTen_ <= maxSeed / 100) selectedPowerOfTen_ *= 10;
}

void SeedField::selectLowerDigit() {
    if (selectedPowerOfTen_ > 1) selectedPowerOfTen_ /= 10;
}

bool SeedField::selectDigitAt(Point point, const Rect& rect) {
    const Rect digits = getDigitsRect(rect);
    if (!digits.containsPoint(point)) return false;
    selectedPowerOfTen_ = 1;
    for (int x = digits.getRight() - digitWidth; x > point.x; x -= digitWidth) selectHigherDigit();
    return true;
}

Rect SeedField::getDigitsRect(const Rect& rect) const {
    const int width = measureText(getText(), Font::Bold);
    return {rect.getCenter().x - width / 2, rect.y, width, rect.height};
}

void SeedField::changeDigit(int delta) {
    const Seed digit = seed_ / selectedPowerOfTen_ % 10;
    seed_ = seed_ - digit * selectedPowerOfTen_ +
            static_cast<Seed>(input::wrapIndex(static_cast<int>(digit), delta, 10)) * selectedPowerOfTen_;
}

int SeedField::getSelectedDigitNumber() const {
    return static_cast<int>(std::string_view{FixedString{"{}", selectedPowerOfTen_}}.size());
}

FixedString SeedField::getText() const {
    return FixedString{"{:0{}}", seed_, getSelectedDigitNumber()};
}

void SeedField::drawCaret(DrawList& list, const Rect& rect) const {
    list.fillRect({getDigitsRect(rect).getRight() - getSelectedDigitNumber() * digitWidth,
                   rect.getBottom() - 1, digitWidth - 1, 1},
                  colors::yellow);
}

} // namespace tankcity::ui

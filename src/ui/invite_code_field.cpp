#include "tankcity/ui/invite_code_field.hpp"

#include "tankcity/core/utf8.hpp"
#include "tankcity/ui/invite_code_view.hpp"
#include "tankcity/ui/text_field.hpp"

namespace tankcity::ui {
namespace {

std::string toCodeCharacters(std::string_view text) {
    std::string result;
    for (const char character : text)
        if (character > ' ' && character <= '~') result += toAsciiUpperCase(character);
    return result;
}

} // namespace

void InviteCodeField::replaceText(std::string_view text) {
    buffer_.clear();
    buffer_.insert(toCodeCharacters(text));
}

bool InviteCodeField::handleInput(const input::InputState& input, bool usesCursorKeys) {
    const std::string previous = getText();
    const MouseState& mouse = input.mouse;
    idleTicks_ = input.getTextEdits().empty() && !mouse.draggedTo ? idleTicks_ + 1 : 0;
    for (input::TextEdit edit : input.getTextEdits()) {
        edit.text = toCodeCharacters(edit.text);
        const bool isSceneKey = edit.isMove() && !edit.hasModifier() && !usesCursorKeys;
        if (!isSceneKey && edit.type != input::TextEdit::Type::Paste)
            buffer_.applyEdit(edit, input.clipboard);
    }
    if (mouse.clickedAt) isDragging_ = box_.containsPoint(*mouse.clickedAt);
    if (isDragging_ && mouse.clickedAt)
        buffer_.setCursor(findIndex(*mouse.clickedAt));
    else if (isDragging_ && mouse.draggedTo)
        buffer_.extendSelection(findIndex(*mouse.draggedTo));
    return getText() != previous;
}

// Returns the cursor's line and a neighbor.
std::vector<InviteCodeField::Line> InviteCodeField::listVisibleLines() const {
    std::vector<Line> lines;
    for (int index = 0; const std::string_view line : splitInviteCode(getText(), columnCount)) {
        if (lines.size() == 2 && buffer_.getCursor() < index) break;
        if (lines.size() == 2) lines.erase(lines.begin());
        lines.push_back({index, index + static_cast<int>(line.size()), {}});
        index = lines.back().endIndex;
    }
    for (int y = box_.y + (lines.size() == 1 ? 7 : 1); Line& line : lines) {
        line.topLeft = {box_.x + 4, y};
        y += textLineHeight;
    }
    return lines;
}

int InviteCodeField::findIndex(Point position) const {
    const std::vector<Line> lines = listVisibleLines();
    const Line& line = position.y < lines.back().topLeft.y ? lines.front() : lines.back();
    return std::clamp(findNearestIndex(buffer_, line.startIndex, position.x - line.topLeft.x),
                      line.startIndex, line.endIndex);
}

void InviteCodeField::draw(DrawList& list, Color color, bool isFocused) const {
    const std::vector<Line> lines = listVisibleLines();
    list.fillRect(box_, colors::ink);
    list.drawOutline(box_, isFocused ? colors::yellow : colors::slate);
    if (getText().empty())
        drawText(list, lines.front().topLeft + Point{3, 0}, translate("paste or type it here"),
                 {.color = colors::iron});
    const Line& cursorLine = buffer_.getCursor() < lines.back().startIndex ? lines.front() : lines.back();
    for (const Line& line : lines)
        drawBufferLine(list, line.topLeft, buffer_,
                       {.startIndex = line.startIndex,
                        .endIndex = line.endIndex,
                        .color = color,
                        .hasCaret = isFocused && &line == &cursorLine,
                        .idleTicks = idleTicks_});
}

} // namespace tankcity::ui

#include "tankcity/ui/text_field.hpp"

#include "tankcity/core/utf8.hpp"

namespace tankcity::ui {
namespace {

bool isSceneEdit(const input::TextEdit& edit, bool hasSelection) {
    using enum input::TextEdit::Type;
    return (edit.isMove() && !edit.hasModifier()) || edit.type == Paste || edit.type == Undo ||
           ((edit.type == Copy || edit.type == Cut) && !hasSelection);
}

// Returns the index farthest from `index`, in `direction` 1 or -1, such that the text between them fits in
// `width`.
int findFarthestIndex(const TextBuffer& buffer, int index, int direction, int width) {
    for (const int limit = direction < 0 ? 0 : buffer.getLength(); index != limit; index += direction) {
        const int firstIndex = std::min(index, index + direction);
        width -= measureText(buffer.getSubstring(firstIndex, firstIndex + 1));
        if (width < 0) break;
    }
    return index;
}

// Returns the index nearest to `scrollIndex` from which a line of `width` shows the cursor, and wastes no
// room.
int findFirstVisibleIndex(const TextBuffer& buffer, int scrollIndex, int width) {
    const int cursor = buffer.getCursor();
    const int index = std::clamp(scrollIndex, findFarthestIndex(buffer, cursor, -1, width), cursor);
    return std::min(index, findFarthestIndex(buffer, buffer.getLength(), -1, width));
}

} // namespace

bool TextField::handleInput(const input::InputState& input, std::optional<UiAction> action,
                            const Rect& bounds, KeyPolicy policy) {
    const std::string previous = getText();
    composition_ = input.composition;
    idleTicks_ = input.getTextEdits().empty() && !action && composition_.text.empty() ? idleTicks_ + 1 : 0;
    for (const input::TextEdit& edit : input.getTextEdits())
        if (policy == KeyPolicy::Exclusive || !isSceneEdit(edit, hasSelection()))
            buffer_.applyEdit(edit, input.clipboard);
    if (policy == KeyPolicy::Exclusive && input.activeDevice == DeviceType::Gamepad) handleGamepad(action);
    handleMouse(input.mouse, bounds);
    return getText() != previous;
}

std::optional<UiAction> TextField::filterAction(std::optional<UiAction> action) const {
    return isTextCursorAction(action) && !getText().empty() ? std::nullopt : action;
}

void TextField::handleMouse(const MouseState& mouse, const Rect& bounds) {
    const auto findIndex = [&](Point position) {
        return findNearestIndex(buffer_, scrollIndex_, position.x - bounds.x);
    };
    scrollIndex_ = findFirstVisibleIndex(buffer_, scrollIndex_, bounds.width);
    if (mouse.clickedAt) {
        isDragging_ = bounds.width > 0 && bounds.inflate(3).containsPoint(*mouse.clickedAt);
        if (isDragging_) buffer_.setCursor(findIndex(*mouse.clickedAt));
    }
    if (!isDragging_ || !mouse.draggedTo) return;
    buffer_.extendSelection(findIndex(*mouse.draggedTo));
    idleTicks_ = 0;
}

bool TextField::update(std::string_view typedText) {
    const std::string previous = getText();
    idleTicks_ = typedText.empty() ? idleTicks_ + 1 : 0;
    for (const char32_t codePoint : decodeUtf8Lossy(typedText)) {
        if (codePoint == input::backspaceCharacter)
            buffer_.applyEdit({input::TextEdit::Type::DeleteLeft});
        else
            buffer_.insert(encodeUtf8({&codePoint, 1}));
    }
    return getText() != previous;
}

void TextField::replaceText(std::string_view text) {
    clear();
    buffer_.paste(text);
}

void TextField::handleGamepad(std::optional<UiAction> action) {
    if (action == UiAction::Left) buffer_.applyEdit({input::TextEdit::Type::DeleteLeft});
    if (action == UiAction::Right) buffer_.insert(buffer_.getSelectionStart() == 0 ? "A" : "a");
    if (action == UiAction::PageUp) buffer_.cycleCharacter(-1);
    if (action == UiAction::PageDown) buffer_.cycleCharacter(1);
}

// Returns the text with the composition in place of the selection, and the composition's cursor.
TextBuffer TextField::createComposedBuffer() const {
    const int startIndex = buffer_.getSelectionStart();
    TextBuffer composed{0, formatText("{}{}{}", buffer_.getSubstring(0, startIndex), composition_.text,
                                      buffer_.getSubstring(buffer_.getSelectionEnd(), buffer_.getLength()))};
    // Some input methods leave their cursor at 0 while text is appended.
    const int length = composed.getLength() - buffer_.getLength() + buffer_.getSelectionEnd() - startIndex;
    composed.setCursor(startIndex +
                       (composition_.cursor > 0 ? std::min(composition_.cursor, length) : length));
    return composed;
}

void TextField::draw(DrawList& list, const Rect& bounds, std::string_view placeholder) const {
    std::optional<TextBuffer> composed;
    if (!composition_.text.empty()) composed = createComposedBuffer();
    const TextBuffer& shown = composed ? *composed : buffer_;
    if (shown.getText().empty())
        drawText(list, bounds.getTopLeft() + Point{3, 0}, placeholder,
                 {.color = colors::steel, .maxWidth = bounds.width});
    const int startIndex = findFirstVisibleIndex(shown, scrollIndex_, bounds.width);
    const int endIndex = findFarthestIndex(shown, startIndex, 1, bounds.width);
    drawBufferLine(list, bounds.getTopLeft(), shown,
                   {.startIndex = startIndex, .endIndex = endIndex, .idleTicks = idleTicks_});

    const auto getX = [&](int index) {
        return bounds.x +
               measureText(shown.getSubstring(startIndex, std::clamp(index, startIndex, endIndex)));
    };
    const int left = getX(composed ? buffer_.getSelectionStart() : buffer_.getCursor());
    list.setCaret({left, bounds.y});
    if (composed) {
        const int right = getX(shown.getLength() - buffer_.getLength() + buffer_.getSelectionEnd());
        list.fillRect({left, bounds.y + textHeight, right - left, 1}, colors::yellow);
    }
}

void drawBufferLine(DrawList& list, Point topLeft, const TextBuffer& buffer, const BufferLine& line) {
    constexpr int caretBlinkTicks = 30;
    const auto getX = [&](int index) {
        const int endIndex = std::clamp(index, line.startIndex, line.endIndex);
        return topLeft.x + measureText(buffer.getSubstring(line.startIndex, endIndex));
    };
    const int selectionLeft = getX(buffer.getSelectionStart());
    if (const int width = getX(buffer.getSelectionEnd()) - selectionLeft; width > 0)
        list.fillRect({selectionLeft - 1, topLeft.y, width + 1, textHeight}, colors::sky.withAlpha(110));
    drawText(list, topLeft, buffer.getSubstring(line.startIndex, line.endIndex),
             makeUserTextStyle(line.color));
    if (line.hasCaret && line.idleTicks / caretBlinkTicks % 2 == 0)
        list.fillRect({getX(buffer.getCursor()) - 1, topLeft.y + 1, 1, textHeight - 2}, colors::yellow);
}

int findNearestIndex(const TextBuffer& buffer, int startIndex, int offsetX) {
    if (offsetX < -measureText(" ") / 2) return startIndex - 1;
    int index = startIndex;
    for (; index < buffer.getLength(); ++index) {
        const int width = measureText(buffer.getSubstring(index, index + 1));
        if (offsetX < (width + 1) / 2) break;
        offsetX -= width;
    }
    return index;
}

} // namespace tankcity::ui

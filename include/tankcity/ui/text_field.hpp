#pragma once

#include "tankcity/ui/common_types.hpp"
#include "tankcity/ui/text_buffer.hpp"

#include <string>

namespace tankcity::ui {

// A single line of editable text, with a cursor and a selection.
class TextField {
public:
    enum class KeyPolicy : std::uint8_t {
        Exclusive,
        // The scene keeps Ctrl+V, Ctrl+Z, the gamepad, Ctrl+C without a selection, and Left, Right, Home and
        // End without a modifier.
        Shared,
    };

    // `maxLength` is in code points. The cursor starts at the end of `text`.
    explicit TextField(int maxLength, std::string_view text = {}) : buffer_(maxLength, text) {}

    const std::string& getText() const { return buffer_.getText(); }
    bool hasSelection() const { return buffer_.hasSelection(); }
    void clear() { buffer_.clear(); }
    void undoEdit() { buffer_.applyEdit({input::TextEdit::Type::Undo}); }
    void selectAll() { buffer_.selectAll(); }

    // Call once on each tick, with the `bounds` that draw() gets. Returns whether the text changed. On a
    // gamepad, Left and Right remove and insert a character, and the shoulder buttons change it.
    bool handleInput(const input::InputState& input, std::optional<UiAction> action, const Rect& bounds = {},
                     KeyPolicy policy = KeyPolicy::Exclusive);

    // Returns `action`, or nullopt if it moves the cursor of a field with KeyPolicy::Exclusive.
    std::optional<UiAction> filterAction(std::optional<UiAction> action) const;

    // A click sets the cursor, and a drag selects. handleInput() calls it.
    void handleMouse(const MouseState& mouse, const Rect& bounds);

    // For a scene that filters the text, instead of handleInput(). Returns whether the text changed.
    bool update(std::string_view typedText);

    // Takes the first line of `text` that is not blank, sanitized and truncated.
    void replaceText(std::string_view text);

    // Text that is wider than `bounds` scrolls to show the cursor.
    void draw(DrawList& list, const Rect& bounds, std::string_view placeholder) const;

private:
    void handleGamepad(std::optional<UiAction> action);
    TextBuffer createComposedBuffer() const;

    TextBuffer buffer_;
    input::CompositionEvent composition_; // of an input method, which is shown at the cursor
    int scrollIndex_ = 0;
    int idleTicks_ = 0;
    bool isDragging_ = false; // the last click was in the field
};

constexpr bool isTextCursorAction(std::optional<UiAction> action) {
    return getHorizontalDelta(action) != 0 || action == UiAction::First || action == UiAction::Last;
}

// The part of a TextBuffer that one line shows.
struct BufferLine {
    int startIndex = 0;
    int endIndex = 0;
    Color color = colors::untinted;
    bool hasCaret = true;
    int idleTicks = 0; // since the last input, which restarts the caret's blinking
};

// Draws the text, with its part of the selection.
void drawBufferLine(DrawList& list, Point topLeft, const TextBuffer& buffer, const BufferLine& line);

// Returns the character boundary nearest to `offsetX` pixels into a line that starts at `startIndex`, or the
// one before the line to the left of it.
int findNearestIndex(const TextBuffer& buffer, int startIndex, int offsetX);

} // namespace tankcity::ui

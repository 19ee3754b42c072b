#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/input/text_edit.hpp"

#include <algorithm>
#include <string>

namespace tankcity::ui {

// The text, the cursor and the selection of a text field. Indices and lengths are in code points. The text is
// always valid UTF-8, without control characters.
class TextBuffer {
public:
    // `text` may be longer than `maxLength`, which limits only insertions.
    explicit TextBuffer(int maxLength, std::string_view text = {});

    const std::string& getText() const { return text_; }
    int getLength() const { return static_cast<int>(codePoints_.size()); }
    std::string_view getSubstring(int startIndex, int endIndex) const;

    int getCursor() const { return cursor_; }
    bool hasSelection() const { return anchor_ != cursor_; }
    int getSelectionStart() const { return std::min(anchor_, cursor_); }
    int getSelectionEnd() const { return std::max(anchor_, cursor_); }

    // Both clamp `index` to the text.
    void setCursor(int index);
    void extendSelection(int index) { cursor_ = std::clamp(index, 0, getLength()); }
    void selectAll();
    void clear();

    // Replaces the selection. Spaces at the start of the text are ignored.
    void insert(std::string_view text);

    // Inserts the first line of `text` that is not blank, without the spaces around it.
    void paste(std::string_view text);

    // Without a selection, Copy takes the whole text. `clipboard` may be null.
    void applyEdit(const input::TextEdit& edit, input::Clipboard* clipboard = nullptr);

    // For a gamepad: moves the character before the cursor `delta` positions through the alphabet.
    void cycleCharacter(int delta);

private:
    int findTargetIndex(const input::TextEdit& edit) const;
    int findNextIndex(int index, int direction) const;
    int findWordBoundary(int direction) const;
    char32_t getAdjacentCodePoint(int index, int direction) const;
    void moveCursor(const input::TextEdit& edit);
    void replaceSelection(std::u32string_view replacement);

    std::u32string codePoints_;
    std::optional<std::u32string> undoText_; // before the last change
    std::string text_;                       // codePoints_ as UTF-8
    int maxLength_;
    int cursor_ = 0;
    int anchor_ = 0; // the other end of the selection
};

} // namespace tankcity::ui

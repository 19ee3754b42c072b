#include "tankcity/ui/text_buffer.hpp"

#include "tankcity/core/text_scanner.hpp"
#include "tankcity/input/ui_action.hpp"

#include <utf8.h>

namespace tankcity::ui {
namespace {

using TextEditType = input::TextEdit::Type;

constexpr std::size_t maxPasteBytes = std::size_t{1} << 16U;

// A combining accent or a variation selector, which the cursor does not separate from its base character.
bool isCombiningMark(char32_t codePoint) {
    return (0x300 <= codePoint && codePoint <= 0x36F) || (0xFE00 <= codePoint && codePoint <= 0xFE0F);
}

bool isWordCharacter(char32_t codePoint) {
    return isLetter(codePoint) || isDigit(codePoint) || (codePoint > 0x7F && !isSpace(codePoint));
}

} // namespace

TextBuffer::TextBuffer(int maxLength, std::string_view text) : maxLength_(maxLength) {
    replaceSelection(decodeUtf8Lossy(text));
    undoText_.reset();
}

std::string_view TextBuffer::getSubstring(int startIndex, int endIndex) const {
    auto start = text_.begin();
    utf8::unchecked::advance(start, startIndex);
    auto end = start;
    utf8::unchecked::advance(end, endIndex - startIndex);
    return {start, end};
}

void TextBuffer::setCursor(int index) {
    extendSelection(index);
    anchor_ = cursor_;
}

void TextBuffer::selectAll() {
    anchor_ = 0;
    cursor_ = getLength();
}

void TextBuffer::clear() {
    selectAll();
    replaceSelection({});
}

void TextBuffer::insert(std::string_view text) {
    const int freeLength = maxLength_ - getLength() + getSelectionEnd() - getSelectionStart();
    std::u32string inserted;
    for (const char32_t codePoint : decodeUtf8Lossy(text)) {
        const bool isLeadingSpace =
            getSelectionStart() == 0 && inserted.empty() && (isSpace(codePoint) || isControl(codePoint));
        if (std::ssize(inserted) < freeLength && !isLeadingSpace) inserted += codePoint;
    }
    if (!inserted.empty()) replaceSelection(inserted);
}

void TextBuffer::paste(std::string_view text) {
    const std::u32string codePoints = decodeUtf8Lossy(text.substr(0, maxPasteBytes));
    const std::vector<TextSpan> lines = splitLines(codePoints);
    if (!lines.empty()) insert(sanitizeText(lines.front().text));
}

void TextBuffer::applyEdit(const input::TextEdit& edit, input::Clipboard* clipboard) {
    switch (edit.type) {
    case TextEditType::Insert: insert(edit.text); break;
    case TextEditType::MoveLeft:
    case TextEditType::MoveRight:
    case TextEditType::MoveToStart:
    case TextEditType::MoveToEnd: moveCursor(edit); break;
    case TextEditType::DeleteLeft:
    case TextEditType::DeleteRight:
        if (!hasSelection()) extendSelection(findTargetIndex(edit));
        replaceSelection({});
        break;
    case TextEditType::SelectAll: selectAll(); break;
    case TextEditType::Copy:
    case TextEditType::Cut: {
        const std::string copied{hasSelection() ? getSubstring(getSelectionStart(), getSelectionEnd())
                                                : std::string_view{text_}};
        const bool isCopied = clipboard != nullptr && !copied.empty() && clipboard->writeText(copied);
        if (isCopied && edit.type == TextEditType::Cut) replaceSelection({});
        break;
    }
    case TextEditType::Paste:
        if (clipboard != nullptr) paste(clipboard->readText());
        break;
    case TextEditType::Undo:
        if (const std::optional<std::u32string> previous = undoText_) {
            selectAll();
            replaceSelection(*previous);
        }
        break;
    }
}

void TextBuffer::cycleCharacter(int delta) {
    constexpr std::u32string_view alphabet =
        U"abcdefghijklmnopqrstuvwxyz 0123456789-'!.:ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (cursor_ == 0) return;
    const auto index =
        static_cast<int>(std::min(alphabet.find(getAdjacentCodePoint(cursor_, -1)), alphabet.size()));
    anchor_ = cursor_ - 1;
    replaceSelection(alphabet.substr(
        static_cast<std::size_t>(input::wrapIndex(index, delta, static_cast<int>(alphabet.size()))), 1));
}

int TextBuffer::findTargetIndex(const input::TextEdit& edit) const {
    if (edit.type == TextEditType::MoveToStart) return 0;
    if (edit.type == TextEditType::MoveToEnd) return getLength();
    const int direction =
        edit.type == TextEditType::MoveLeft || edit.type == TextEditType::DeleteLeft ? -1 : 1;
    return edit.modifiers.control ? findWordBoundary(direction) : findNextIndex(cursor_, direction);
}

int TextBuffer::findNextIndex(int index, int direction) const {
    index = std::clamp(index + direction, 0, getLength());
    while (index > 0 && isCombiningMark(getAdjacentCodePoint(index, 1))) index += direction;
    return index;
}

// Skips any separators, and then one word.
int TextBuffer::findWordBoundary(int direction) const {
    const int limit = direction < 0 ? 0 : getLength();
    int index = cursor_;
    while (index != limit && !isWordCharacter(getAdjacentCodePoint(index, direction))) index += direction;
    while (isWordCharacter(getAdjacentCodePoint(index, direction))) index += direction;
    return index;
}

// Returns 0 beyond either end of the text.
char32_t TextBuffer::getAdjacentCodePoint(int index, int direction) const {
    if (direction < 0) --index;
    return 0 <= index && index < getLength() ? codePoints_[static_cast<std::size_t>(index)] : U'\0';
}

void TextBuffer::moveCursor(const input::TextEdit& edit) {
    const bool collapsesSelection = hasSelection() && !edit.hasModifier();
    if (edit.modifiers.shift)
        extendSelection(findTargetIndex(edit));
    else if (collapsesSelection && edit.type == TextEditType::MoveLeft)
        setCursor(getSelectionStart());
    else if (collapsesSelection && edit.type == TextEditType::MoveRight)
        setCursor(getSelectionEnd());
    else
        setCursor(findTargetIndex(edit));
}

void TextBuffer::replaceSelection(std::u32string_view replacement) {
    if (replacement.empty() && !hasSelection()) return;
    undoText_ = codePoints_;
    const int startIndex = getSelectionStart();
    codePoints_.replace(codePoints_.begin() + startIndex, codePoints_.begin() + getSelectionEnd(),
                        replacement);
    text_ = sanitizeText(codePoints_);
    setCursor(startIndex + static_cast<int>(replacement.size()));
}

} // namespace tankcity::ui

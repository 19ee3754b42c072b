#include "tankcity/level/normalized_text.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/level/grid_symbols.hpp"

#include <utf8proc.h>

#include <algorithm>

namespace tankcity::level {
namespace {

TextSpan rebaseSpan(TextSpan span, std::u32string_view from, std::u32string_view to) {
    return {to.substr(static_cast<std::size_t>(span.text.data() - from.data()), span.text.size()),
            span.location};
}

} // namespace

bool isAscii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

char32_t normalizeCodePoint(char32_t codePoint) {
    constexpr char32_t firstNonAscii = 0x80;
    if (codePoint < firstNonAscii) return codePoint;
    // Chinese and Japanese input methods type these for '.' and ',', but NFKC does not map them.
    if (codePoint == U'。') return U'.';
    if (codePoint == U'、') return U',';
    utf8proc_int32_t mapped = 0;
    const utf8proc_ssize_t length =
        utf8proc_decompose_char(static_cast<utf8proc_int32_t>(codePoint), &mapped, 1,
                                static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT), nullptr);
    return length == 1 && static_cast<char32_t>(mapped) < firstNonAscii ? static_cast<char32_t>(mapped)
                                                                        : codePoint;
}

NormalizedText::NormalizedText(std::string_view bytes) {
    if (isAscii(bytes)) {
        original_.assign(bytes.begin(), bytes.end());
        normalized_ = original_;
        return;
    }
    original_ = decodeUtf8Lossy(bytes);
    normalized_ = original_;
    // Only a legend may produce a piece's symbol.
    for (char32_t& codePoint : normalized_)
        codePoint = isPieceSymbol(codePoint) ? replacementCharacter : normalizeCodePoint(codePoint);
}

void NormalizedText::commentOut(TextSpan line) {
    std::u32string comment(line.text.size(), U' ');
    if (comment.size() >= 2) comment.replace(0, 2, U"//");
    replaceNormalized(line, comment);
}

void NormalizedText::replaceNormalized(TextSpan normalized, std::u32string_view replacement) {
    std::ranges::copy(replacement, normalized_.begin() + (normalized.text.data() - normalized_.data()));
}

TextSpan NormalizedText::toOriginal(TextSpan normalized) const {
    return rebaseSpan(normalized, normalized_, original_);
}

TextSpan NormalizedText::toNormalized(TextSpan original) const {
    return rebaseSpan(original, original_, normalized_);
}

void requireUtf8Line(std::string_view bytes, int lineNumber) {
    if (isValidUtf8(bytes)) return;
    const std::u32string text = decodeUtf8Lossy(bytes);
    for (TextSpan line : splitRawLines(text)) {
        if (line.location.line != lineNumber || !line.text.contains(replacementCharacter)) continue;
        line.popFront(line.text.find(replacementCharacter));
        line.throwError(translate("this is not UTF-8 text (save the file as plain text, in UTF-8)"));
    }
}

} // namespace tankcity::level

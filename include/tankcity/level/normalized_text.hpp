#pragma once

#include "tankcity/core/text_scanner.hpp"

namespace tankcity::level {

bool isAscii(std::string_view bytes);

// Returns the ASCII character that NFKC maps `codePoint` to, as for a full-width form, or else `codePoint`.
char32_t normalizeCodePoint(char32_t codePoint);

// A decoded text and its normalized copy. Both have the same length, so a span of one maps to the other:
// syntax is parsed from the copy, and names are taken from the original.
class NormalizedText {
public:
    // Invalid UTF-8 in `bytes` becomes replacementCharacter.
    explicit NormalizedText(std::string_view bytes);
    NormalizedText(const NormalizedText&) = delete;
    NormalizedText& operator=(const NormalizedText&) = delete;

    std::u32string_view getOriginal() const { return original_; }
    std::u32string_view getNormalized() const { return normalized_; }

    TextSpan toOriginal(TextSpan normalized) const;
    TextSpan toNormalized(TextSpan original) const;

    // Overwrites `normalized`, a span of the normalized copy, with `replacement`, which has the same length.
    void replaceNormalized(TextSpan normalized, std::u32string_view replacement);

    // Makes `line`, a span of the normalized copy, a `//` comment.
    void commentOut(TextSpan line);

private:
    std::u32string original_;
    std::u32string normalized_;
};

// Throws a ParseError that says to save as UTF-8 if line `lineNumber` of `bytes` has an invalid byte
// sequence.
void requireUtf8Line(std::string_view bytes, int lineNumber);

} // namespace tankcity::level

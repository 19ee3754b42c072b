#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// The files of the bitmap fonts, which the build bakes. Each is a list of records in the order of their code
// points. A record is big-endian 16-bit words: the code point, the advance, and a row of pixels for each line
// of the font's height, with the leftmost in the highest bit.
namespace tankcity::render {

enum class BitmapFontSize : std::uint8_t { Text, Headline };

// Japanese writes many Han characters in shapes of its own.
enum class HanVariant : std::uint8_t { Chinese, Japanese };

inline constexpr int maxBitmapGlyphWidth = 16;
inline constexpr std::size_t glyphHeaderWordCount = 2;

constexpr int getBitmapRowCount(BitmapFontSize size) {
    return size == BitmapFontSize::Text ? 11 : 16;
}

constexpr std::string_view getBitmapFontFileName(BitmapFontSize size, HanVariant variant) {
    if (size == BitmapFontSize::Text)
        return variant == HanVariant::Japanese ? "text-ja.glyphs" : "text.glyphs";
    return variant == HanVariant::Japanese ? "headline-ja.glyphs" : "headline.glyphs";
}

} // namespace tankcity::render

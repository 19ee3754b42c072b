#pragma once

#include "tankcity/render/bitmap_font_format.hpp"

#include <functional>
#include <optional>
#include <string>

// The characters that our own fonts lack, above all Chinese, Japanese and Korean.
namespace tankcity::render {

// A view of one record, which stays valid until the next setBitmapFontReader().
class BitmapGlyph {
public:
    BitmapGlyph(std::string_view record, BitmapFontSize size) : record_(record), size_(size) {}

    BitmapFontSize getFontSize() const { return size_; }
    char32_t getCodePoint() const { return readWord(0); }
    int getWidth() const;

    // False outside the glyph.
    bool isSet(int x, int y) const;

    // Differs between any two glyphs of the fonts that are loaded.
    const void* getKey() const { return record_.data(); }

private:
    unsigned readWord(std::size_t index) const;

    std::string_view record_;
    BitmapFontSize size_;
};

// Returns the contents of a file of bitmap_font_format.hpp, or nothing if it is unreadable.
using BitmapFontReader = std::function<std::string(std::string_view fileName)>;

// A file is read on the first use of its font. Without a reader there are no
// glyphs. No other thread may be drawing text.
void setBitmapFontReader(BitmapFontReader reader);

// In the shapes of the active language. Any thread may call it.
std::optional<BitmapGlyph> findBitmapGlyph(char32_t codePoint, BitmapFontSize size);

} // namespace tankcity::render

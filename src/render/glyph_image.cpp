#include "tankcity/render/glyph_image.hpp"

namespace tankcity::render {
namespace {

constexpr Color glyphWhite{0xf6, 0xf8, 0xf4}; // the palette's
constexpr int headlineOutlineWidth = 1;

// A stroke widens to the right, except into a gap of one pixel, which would join it to the next.
bool isEmboldened(const BitmapGlyph& glyph, int x, int y) {
    return glyph.isSet(x, y) || (glyph.isSet(x - 1, y) && !glyph.isSet(x + 1, y));
}

Color getHeadlineColor(const BitmapGlyph& glyph, int x, int y) {
    if (isEmboldened(glyph, x, y))
        return y < getBitmapRowCount(BitmapFontSize::Headline) / 2 ? glyphWhite : colors::silver;
    for (int neighborY = y - 1; neighborY <= y + 1; ++neighborY)
        for (int neighborX = x - 1; neighborX <= x + 1; ++neighborX)
            if (isEmboldened(glyph, neighborX, neighborY)) return colors::ink;
    return colors::ink.withAlpha(0);
}

} // namespace

Size getGlyphImageSize(const BitmapGlyph& glyph) {
    const Size size{glyph.getWidth(), getBitmapRowCount(glyph.getFontSize())};
    if (glyph.getFontSize() == BitmapFontSize::Text) return size;
    return {size.width + 1 + 2 * headlineOutlineWidth, size.height + 2 * headlineOutlineWidth};
}

Image createGlyphImage(const BitmapGlyph& glyph) {
    Image image{getGlyphImageSize(glyph)};
    for (int y = 0; y < image.getSize().height; ++y) {
        for (int x = 0; x < image.getSize().width; ++x) {
            if (glyph.getFontSize() == BitmapFontSize::Headline)
                image[{x, y}] = getHeadlineColor(glyph, x - headlineOutlineWidth, y - headlineOutlineWidth);
            else if (glyph.isSet(x, y))
                image[{x, y}] = glyphWhite;
        }
    }
    return image;
}

} // namespace tankcity::render

#pragma once

#include "tankcity/render/bitmap_font.hpp"
#include "tankcity/render/image.hpp"

// Gives a bitmap glyph the look of our own fonts.
namespace tankcity::render {

// The width is also the glyph's advance.
Size getGlyphImageSize(const BitmapGlyph& glyph);

// White for text. A headline is emboldened, shaded and outlined, as `headline-font` is.
Image createGlyphImage(const BitmapGlyph& glyph);

} // namespace tankcity::render

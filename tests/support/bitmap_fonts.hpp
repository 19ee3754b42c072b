#pragma once

#include "tankcity/platform/bitmap_font_files.hpp"
#include "tankcity/platform/system_paths.hpp"
#include "tankcity/render/bitmap_font.hpp"

namespace tankcity::test {

// While it exists, text has the CJK glyphs that the build has baked. It must outlive any Compositor.
class BitmapFonts {
public:
    BitmapFonts() { platform::installBitmapFonts(platform::findResourcePaths().fontDirectory); }
    BitmapFonts(const BitmapFonts&) = delete;
    BitmapFonts& operator=(const BitmapFonts&) = delete;
    ~BitmapFonts() { render::setBitmapFontReader({}); }
};

} // namespace tankcity::test

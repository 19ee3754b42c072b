#pragma once

#include "tankcity/platform/sdl.hpp"
#include "tankcity/render/bitmap_font.hpp"

#include <unordered_map>

namespace tankcity::platform {

// A texture with the bitmap glyphs that were drawn lately. It is created for the first, and emptied when it
// is full.
class GlyphCache {
public:
    explicit GlyphCache(SDL_Renderer* renderer) : renderer_(renderer) {}

    // Returns the glyph's area in getTexture(), which the next call may reuse. Throws std::runtime_error.
    Rect loadGlyph(const render::BitmapGlyph& glyph);

    SDL_Texture* getTexture() const { return texture_.get(); }

private:
    Rect allocateArea(Size size);

    SDL_Renderer* renderer_;
    TexturePtr texture_;
    std::unordered_map<const void*, Rect> areas_;
    Point nextPosition_;
};

} // namespace tankcity::platform

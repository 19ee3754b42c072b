#include "tankcity/platform/glyph_cache.hpp"

#include "tankcity/render/glyph_image.hpp"

namespace tankcity::platform {
namespace {

// It holds about 590 characters of text, which is more than a screen shows.
constexpr Size glyphTextureSize{512, 256};
constexpr int glyphRowHeight = 18; // that of a headline

} // namespace

Rect GlyphCache::loadGlyph(const render::BitmapGlyph& glyph) {
    if (const auto cached = areas_.find(glyph.getKey()); cached != areas_.end()) return cached->second;
    if (!texture_) {
        texture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                         glyphTextureSize.width, glyphTextureSize.height));
        if (!texture_) failWithSdlError("cannot make a texture");
        SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
        SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    }
    render::Image image = createGlyphImage(glyph);
    const Rect area = allocateArea(image.getSize());
    const SDL_Rect destination = toSdlRect(area);
    void* pixels = nullptr;
    int pitch = 0;
    // Locking flushes the queued draws that read the texture.
    if (SDL_LockTexture(texture_.get(), &destination, &pixels, &pitch) != 0)
        failWithSdlError("cannot lock a texture");
    SDL_ConvertPixels(area.width, area.height, SDL_PIXELFORMAT_RGBA32, &*image.begin(),
                      area.width * static_cast<int>(sizeof(render::Color)), SDL_PIXELFORMAT_ARGB8888, pixels,
                      pitch);
    SDL_UnlockTexture(texture_.get());
    areas_.emplace(glyph.getKey(), area);
    return area;
}

Rect GlyphCache::allocateArea(Size size) {
    if (nextPosition_.x + size.width > glyphTextureSize.width)
        nextPosition_ = {0, nextPosition_.y + glyphRowHeight};
    if (nextPosition_.y + glyphRowHeight > glyphTextureSize.height) {
        areas_.clear();
        nextPosition_ = {};
    }
    const Rect area{nextPosition_.x, nextPosition_.y, size.width, size.height};
    nextPosition_.x += size.width;
    return area;
}

} // namespace tankcity::platform

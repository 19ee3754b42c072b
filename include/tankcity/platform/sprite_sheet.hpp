#pragma once

#include "tankcity/platform/sdl.hpp"
#include "tankcity/render/skin.hpp"

namespace tankcity::platform {

// Copies share the image, which only one thread may use at a time.
struct SpriteSheet {
    std::shared_ptr<SDL_Surface> image; // in the file's format, which has one byte for a pixel
    render::SpriteAtlas atlas;
    render::SkinSprites skin{};
};

// Loads sprites.png and its index sprites.json. Throws FileError for a file that is missing or invalid.
SpriteSheet loadSpriteSheet(const std::filesystem::path& assetDirectory);

// The two halves of that function, of which the first can run in another thread.
SurfacePtr loadSheetImage(const std::filesystem::path& assetDirectory);
SpriteSheet loadSpriteSheet(const std::filesystem::path& assetDirectory, SurfacePtr image);

// Returns a *strip*: an ARGB8888 image of all the frames of one sprite. The skin's frames replace the
// sheet's, alpha included, except that opaque terrain stays opaque. Throws std::runtime_error.
SurfacePtr createSpriteStrip(const SpriteSheet& sheet, render::SpriteId id);

// Returns the area of `sprite` in its strip.
Rect getStripRect(const render::Sprite& sprite);

} // namespace tankcity::platform

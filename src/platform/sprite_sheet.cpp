#include "tankcity/platform/sprite_sheet.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/platform/png_reader.hpp"
#include "tankcity/platform/surface_image.hpp"

namespace tankcity::platform {
namespace {

constexpr int maxStripHeight = 1024; // within any driver's limit for a texture

// Returns parse(bytes) for the contents of `file`. Throws FileError.
auto parseAsset(const std::filesystem::path& file, const auto& parse) {
    std::size_t byteCount = 0;
    const Handle<char, SDL_free> bytes{static_cast<char*>(SDL_LoadFile(toSdlPath(file).c_str(), &byteCount))};
    if (!bytes) failOnAsset(file);
    try {
        return parse(std::string_view{bytes.get(), byteCount});
    } catch (const ParseError& error) {
        throw FileError{file, error.getLocation(), error.what()};
    } catch (const std::runtime_error& error) {
        throw FileError{file, std::nullopt, error.what()};
    }
}

bool isOpaqueArea(const SDL_Surface& image, const SDL_Rect& area) {
    for (std::ptrdiff_t y = area.y; y < area.y + area.h; ++y) {
        const Uint32* row = static_cast<const Uint32*>(image.pixels) + y * image.pitch / 4 + area.x;
        if (!std::all_of(row, row + area.w, [](Uint32 argb) { return argb >> 24U == SDL_ALPHA_OPAQUE; }))
            return false;
    }
    return true;
}

// A strip is filled by columns, so that the rows of a frame are close together in memory.
int countFramesPerColumn(const render::SpriteDefinition& definition) {
    return std::min(definition.frames, maxStripHeight / definition.height);
}

void applySkinSprite(const render::SpriteImage& sprite, SDL_Surface& strip) {
    const SurfacePtr image = wrapImage(sprite.image);
    for (int frame = 0; frame < sprite.frameCount; ++frame) {
        const SDL_Rect source = toSdlRect(render::getSpriteSlot(sprite.id).getFrameRect(frame));
        SDL_Rect destination = toSdlRect(getStripRect(render::getSprite(sprite.id, frame)));
        // A changed cell is drawn over its old pixels, which would show through.
        const bool staysOpaque = render::isTerrainSprite(sprite.id) && isOpaqueArea(strip, destination);
        if (staysOpaque) SDL_FillRect(&strip, &destination, SDL_MapRGB(strip.format, 0, 0, 0));
        SDL_SetSurfaceBlendMode(image.get(), staysOpaque ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
        SDL_BlitSurface(image.get(), &source, &strip, &destination);
    }
}

} // namespace

SpriteSheet loadSpriteSheet(const std::filesystem::path& assetDirectory) {
    return loadSpriteSheet(assetDirectory, loadSheetImage(assetDirectory));
}

SurfacePtr loadSheetImage(const std::filesystem::path& assetDirectory) {
    SurfacePtr image = parseAsset(assetDirectory / "sprites.png", decodePngSurface);
    SDL_SetSurfaceBlendMode(image.get(), SDL_BLENDMODE_NONE);
    return image;
}

SpriteSheet loadSpriteSheet(const std::filesystem::path& assetDirectory, SurfacePtr image) {
    render::SpriteAtlas atlas = parseAsset(assetDirectory / "sprites.json", [&](std::string_view json) {
        return render::SpriteAtlas::parse(json, {image->w, image->h});
    });
    return {std::move(image), std::move(atlas)};
}

SurfacePtr createSpriteStrip(const SpriteSheet& sheet, render::SpriteId id) {
    const render::SpriteDefinition& definition = getSpriteDefinition(id);
    const int rowCount = countFramesPerColumn(definition);
    const int columnCount = (definition.frames + rowCount - 1) / rowCount;
    SurfacePtr strip{SDL_CreateRGBSurfaceWithFormat(
        0, columnCount * definition.width, rowCount * definition.height, 32, SDL_PIXELFORMAT_ARGB8888)};
    if (!strip) failWithSdlError("cannot convert an image");
    for (int frame = 0; frame < definition.frames; ++frame) {
        const SDL_Rect source = toSdlRect(sheet.atlas.getSourceRect(getSprite(id, frame)));
        SDL_Rect destination = toSdlRect(getStripRect(getSprite(id, frame)));
        SDL_BlitSurface(sheet.image.get(), &source, strip.get(), &destination);
    }
    for (const render::SpriteImagePtr& sprite : sheet.skin)
        if (sprite->id == id) applySkinSprite(*sprite, *strip);
    return strip;
}

Rect getStripRect(const render::Sprite& sprite) {
    const render::SpriteDefinition& definition = getSpriteDefinition(sprite.id);
    const int rowCount = countFramesPerColumn(definition);
    return {sprite.frame / rowCount * definition.width + sprite.offset.x,
            sprite.frame % rowCount * definition.height + sprite.offset.y, sprite.width, sprite.height};
}

} // namespace tankcity::platform

#include "tankcity/platform/png_writer.hpp"

#include "tankcity/platform/sprite_renderer.hpp"

#include <SDL_image.h>

namespace tankcity::platform {

std::string encodePng(SDL_Surface* image) {
    constexpr int headerAllowance = 1024;
    const int capacity = 2 * image->pitch * image->h + headerAllowance; // enough without any compression
    std::string bytes(static_cast<std::size_t>(capacity), '\0');
    const StreamPtr stream{SDL_RWFromMem(bytes.data(), capacity)};
    if (IMG_SavePNG_RW(image, stream.get(), 0) != 0) failWithSdlError("cannot make the picture");
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(stream.get())));
    return bytes;
}

std::string encodePng(const render::DrawList& list, Size size, const std::filesystem::path& assetDirectory,
                      const render::SkinSprites& skin) {
    constexpr int scale = 2;
    const SurfacePtr image{SDL_CreateRGBSurfaceWithFormat(0, size.width * scale, size.height * scale, 32,
                                                          SDL_PIXELFORMAT_RGB888)};
    const RendererPtr renderer{SDL_CreateSoftwareRenderer(image.get())};
    if (!renderer) failWithSdlError("cannot make the picture");
    SDL_RenderSetScale(renderer.get(), scale, scale);
    SpriteSheet sheet = loadSpriteSheet(assetDirectory);
    sheet.skin = skin;
    SpriteRenderer{renderer.get(), std::move(sheet)}.draw(list);
    SDL_RenderFlush(renderer.get());
    return encodePng(image.get());
}

bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG\r\n\x1A\n");
}

} // namespace tankcity::platform

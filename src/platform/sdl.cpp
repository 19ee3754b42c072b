#include "tankcity/platform/sdl.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/utf8.hpp"

namespace tankcity::platform {

void failWithSdlError(std::string_view message) {
    throw std::runtime_error{formatText("{}: {}", message, SDL_GetError())};
}

void failOnAsset(const std::filesystem::path& file) {
    throw FileError{file, {}, formatText("this part of the game is missing or damaged ({})", SDL_GetError())};
}

bool isSoftwareRenderer(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    return (info.flags & SDL_RENDERER_SOFTWARE) != 0;
}

SurfacePtr readRendererPixels(SDL_Renderer* renderer, const Rect& area) {
    const SDL_Rect source = toSdlRect(area);
    SurfacePtr image{SDL_CreateRGBSurfaceWithFormat(0, area.width, area.height, 32, SDL_PIXELFORMAT_RGB888)};
    if (!image ||
        SDL_RenderReadPixels(renderer, &source, SDL_PIXELFORMAT_RGB888, image->pixels, image->pitch) != 0)
        failWithSdlError("cannot read the renderer's pixels");
    return image;
}

StreamPtr openMemoryStream(std::string_view bytes) {
    StreamPtr stream{SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))};
    if (!stream) failWithSdlError("cannot open a memory stream");
    return stream;
}

std::string toSdlPath(const std::filesystem::path& path) {
    return pathToUtf8(path);
}

std::filesystem::path adoptSdlPath(char* text) {
    const Handle<char, SDL_free> owner{text};
    return pathFromUtf8(owner ? owner.get() : "");
}

} // namespace tankcity::platform

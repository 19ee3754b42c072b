#pragma once

#include "tankcity/core/geometry.hpp"

#include <SDL.h>

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

// RAII wrappers for SDL's handles, and conversions of its errors, paths and rectangles.
namespace tankcity::platform {

template <auto Release>
struct SdlDeleter {
    void operator()(auto* handle) const { Release(handle); }
};

template <class T, auto Release>
using Handle = std::unique_ptr<T, SdlDeleter<Release>>;

using StreamPtr = Handle<SDL_RWops, SDL_RWclose>;
using SurfacePtr = Handle<SDL_Surface, SDL_FreeSurface>;
using TexturePtr = Handle<SDL_Texture, SDL_DestroyTexture>;
using RendererPtr = Handle<SDL_Renderer, SDL_DestroyRenderer>;
using WindowPtr = Handle<SDL_Window, SDL_DestroyWindow>;

// Throws std::runtime_error with `message`, followed by SDL_GetError().
[[noreturn]] void failWithSdlError(std::string_view message);

// Throws FileError for `file`, with SDL_GetError() as the cause.
[[noreturn]] void failOnAsset(const std::filesystem::path& file);

constexpr SDL_Rect toSdlRect(const Rect& rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

bool isSoftwareRenderer(SDL_Renderer* renderer);

// Copies `area` of the renderer's target into a new surface. Throws std::runtime_error.
SurfacePtr readRendererPixels(SDL_Renderer* renderer, const Rect& area);

// `bytes` must outlive the stream. Throws std::runtime_error.
StreamPtr openMemoryStream(std::string_view bytes);

// SDL's paths are UTF-8 on every platform.
std::string toSdlPath(const std::filesystem::path& path);

// Converts and frees a string that SDL allocated. Returns an empty path if `text` is null.
std::filesystem::path adoptSdlPath(char* text);

} // namespace tankcity::platform

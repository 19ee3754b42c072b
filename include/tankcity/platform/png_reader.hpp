#pragma once

#include "tankcity/platform/sdl.hpp"
#include "tankcity/render/image.hpp"

#include <string_view>

// Reads PNG files from untrusted bytes. The functions throw FormatError.
namespace tankcity::platform {

// Reads only the header.
Size readPngSize(std::string_view bytes);

// Accepts every color type and bit depth. The caller must have checked readPngSize().
render::Image decodePng(std::string_view bytes);

// As decodePng(), but an image that has a palette keeps it, if SDL_image supports that.
SurfacePtr decodePngSurface(std::string_view bytes);

} // namespace tankcity::platform

#pragma once

#include "tankcity/platform/sdl.hpp"
#include "tankcity/render/image.hpp"

// Conversions between SDL's surfaces and render::Image. Both throw std::runtime_error.
namespace tankcity::platform {

// A color key becomes transparency.
render::Image toImage(SDL_Surface* surface);

// Returns a surface that shares the pixels of `image`, and that replaces the pixels it is blitted to.
SurfacePtr wrapImage(const render::Image& image);

} // namespace tankcity::platform

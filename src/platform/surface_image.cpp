#include "tankcity/platform/surface_image.hpp"

namespace tankcity::platform {

static_assert(sizeof(render::Color) == 4, "a Color must have the layout of SDL_PIXELFORMAT_RGBA32");

render::Image toImage(SDL_Surface* surface) {
    render::Image image{{surface->w, surface->h}};
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    if (SDL_BlitSurface(surface, nullptr, wrapImage(image).get(), nullptr) != 0)
        failWithSdlError("cannot convert an image");
    return image;
}

SurfacePtr wrapImage(const render::Image& image) {
    const auto [width, height] = image.getSize();
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): SDL has no read-only surface
    SurfacePtr surface{SDL_CreateRGBSurfaceWithFormatFrom(const_cast<render::Color*>(&image[{}]), width,
                                                          height, 32, 4 * width, SDL_PIXELFORMAT_RGBA32)};
    if (!surface) failWithSdlError("cannot convert an image");
    SDL_SetSurfaceBlendMode(surface.get(), SDL_BLENDMODE_NONE);
    return surface;
}

} // namespace tankcity::platform

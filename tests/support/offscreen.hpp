#pragma once

#include "tankcity/platform/compositor.hpp"

#include <span>

namespace tankcity::test {

inline platform::SpriteSheet loadShippedSpriteSheet() {
    return platform::loadSpriteSheet(std::filesystem::path{TANKCITY_CHECKOUT} / "assets");
}

// A Compositor on SDL's software renderer, without a window.
class Offscreen {
public:
    explicit Offscreen(Size size)
        : output_(SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_RGB888)),
          renderer_(SDL_CreateSoftwareRenderer(output_.get())),
          compositor_(renderer_.get(), loadShippedSpriteSheet()) {}

    // Returns the output's pixels in row-major order. The next call overwrites them.
    std::span<const Uint32> render(const render::RenderFrame& frame) {
        compositor_.render(frame);
        SDL_RenderFlush(renderer_.get());
        return {static_cast<const Uint32*>(output_->pixels),
                static_cast<std::size_t>(output_->w * output_->h)};
    }

    SDL_Surface* getSurface() const { return output_.get(); }

private:
    platform::SurfacePtr output_;
    platform::RendererPtr renderer_;
    platform::Compositor compositor_;
};

} // namespace tankcity::test

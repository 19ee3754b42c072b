#pragma once

#include <SDL_pixels.h>

#include <filesystem>
#include <string>
#include <vector>

namespace tankcity::bake {

// A symbol's index in `symbols` is its index in `colors`.
struct Palette {
    std::string symbols;
    std::vector<SDL_Color> colors;
};

Palette readPalette(const std::filesystem::path& file);

} // namespace tankcity::bake

#pragma once

#include "tankcity/platform/sdl.hpp"
#include "tankcity/render/skin.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace tankcity::platform {

// Returns the bytes of a PNG file. Throws std::runtime_error.
std::string encodePng(SDL_Surface* image);

// Renders `list` at twice `size`, without a window, and returns the bytes of a PNG file. Throws
// std::runtime_error.
std::string encodePng(const render::DrawList& list, Size size, const std::filesystem::path& assetDirectory,
                      const render::SkinSprites& skin = {});

// Checks only the signature, so the first 8 bytes of a file are enough.
bool isPng(std::string_view bytes);

} // namespace tankcity::platform

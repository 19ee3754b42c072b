#pragma once

#include "sprite_parser.hpp"

namespace tankcity::bake {

// Writes the image to `imageFile`, and the index to the same path with the extension .json. Pixels outside
// the frames have the palette's first color.
void writeSheet(const SpriteSet& sprites, const Palette& palette, const std::filesystem::path& imageFile);

} // namespace tankcity::bake

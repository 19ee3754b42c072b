#pragma once

#include "palette.hpp"
#include "sprite_frames.hpp"
#include "tankcity/render/sprite.hpp"

namespace tankcity::bake {

using SpriteSet = EnumArray<render::SpriteId, SpriteFrames, render::spriteCount>;

// Appends the frames in `file` to `sprites`.
void parseSpriteFile(const std::filesystem::path& file, const Palette& palette, SpriteSet& sprites);

} // namespace tankcity::bake

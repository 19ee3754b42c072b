#pragma once

#include "sprite_frames.hpp"

#include <string_view>

namespace tankcity::bake {

// Applies one step of an `add` line, as docs/art.md lists them. Throws LineError.
Frames applyTransform(std::string_view step, const Frames& frames);

} // namespace tankcity::bake

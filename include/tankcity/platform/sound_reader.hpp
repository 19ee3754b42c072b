#pragma once

#include "tankcity/render/skin.hpp"

namespace tankcity::platform {

// Validates the untrusted `bytes` of a sound file, whose format it detects. An effect or a loop is decoded to
// the mixer's samples, and music is left to be streamed. Either is attenuated if it would drown the other
// sounds. Throws FormatError.
render::SkinSound decodeSound(std::string_view bytes, render::SlotKind kind);

} // namespace tankcity::platform

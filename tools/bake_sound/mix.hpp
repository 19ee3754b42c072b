#pragma once

#include "sound_definition.hpp"

namespace tankcity::bake {

inline constexpr std::size_t channelCount = 2;

// One mix for each of sound.layers, including the layers before it, with left and right interleaved. The
// highest sample of all mixes is sound.peak.
// Throws std::runtime_error if a mix is silent or its notes outlast sound.seconds.
std::vector<std::vector<double>> mixLayers(const Sound& sound);

} // namespace tankcity::bake

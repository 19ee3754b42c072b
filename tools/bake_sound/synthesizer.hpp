#pragma once

#include "sound_definition.hpp"

namespace tankcity::bake {

// One note in mono, its release included; a rest is empty. `seed` seeds the noise generator.
std::vector<double> renderNote(const Instrument& instrument, const Note& note, double stepSeconds,
                               std::uint32_t seed);

} // namespace tankcity::bake

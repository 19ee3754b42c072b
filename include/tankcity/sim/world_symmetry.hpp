#pragma once

#include "tankcity/sim/world.hpp"

namespace tankcity::sim {

// Rotates or reflects a world that has no enemies. The result plays out symmetrically (U7).
void applySymmetry(World& world, Symmetry symmetry);

} // namespace tankcity::sim

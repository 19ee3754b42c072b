#pragma once

#include "tankcity/sim/world.hpp"

namespace tankcity::sim {

// Destroys one enemy if all of them block each other for good where no shot can reach them (A12).
void resolveGridlock(World& world, Events& events);

} // namespace tankcity::sim

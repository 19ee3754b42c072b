#pragma once

#include "tankcity/sim/validation.hpp"

namespace tankcity::sim {

// The part of validateWorld() that checks the loadouts, the shots and the gadgets.
std::optional<ValidationError> validateArsenal(const World& world, const World& initialWorld);

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/world.hpp"

#include <string>

namespace tankcity::net {

// Names the fields in which two worlds of one tick differ. `damagedWorld` is this machine's.
std::string formatDesyncReport(const sim::World& damagedWorld, const sim::World& correctWorld,
                               std::string_view levelName);

} // namespace tankcity::net

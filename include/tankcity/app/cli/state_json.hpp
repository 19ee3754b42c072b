#pragma once

#include "tankcity/sim/world.hpp"

#include <string>

namespace tankcity::app {

// Returns the world as `tankcity sim` prints it: one JSON object, without a line terminator.
std::string formatStateJson(const sim::World& world);

} // namespace tankcity::app

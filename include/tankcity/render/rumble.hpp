#pragma once

#include "tankcity/sim/events.hpp"

#include <cstdint>

namespace tankcity::render {

// In order of strength.
enum class Rumble : std::uint8_t { None, Light, Heavy };

// Returns the strongest rumble that the events of one tick cause for a player.
Rumble computeRumble(int playerIndex, const sim::Events& events);

} // namespace tankcity::render

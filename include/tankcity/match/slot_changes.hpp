#pragma once

#include "tankcity/match/player_slot.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::match {

// Whether a human gets the tank of a bot that has scored in `world`, which makes the game assisted.
bool takesOverBotScore(const PlayerSlots& before, const PlayerSlots& after, const sim::World& world);

} // namespace tankcity::match

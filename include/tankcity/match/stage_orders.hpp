#pragma once

#include "tankcity/match/player_slot.hpp"

namespace tankcity::match {

// Returns `players` with the default orders of a stage that has `objective`. In an expedition's raid, each
// partner after the first that has no order attacks. The first keeps the mode's default, so cycleOrder()
// needs no objective. The result is for one stage, and must not be stored.
PlayerSlots applyStageOrders(PlayerSlots players, sim::GameMode mode, sim::Objective objective);

} // namespace tankcity::match

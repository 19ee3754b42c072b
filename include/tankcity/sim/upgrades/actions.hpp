#pragma once

#include "tankcity/sim/upgrades/combat_context.hpp"
#include "tankcity/sim/upgrades/effect.hpp"

namespace tankcity::sim {

// Returns false if `action` had nothing to act on, so that its cooldown does not start.
bool performAction(const Action& action, const Stimulus& stimulus, CombatContext& context);

// Fires each barrel of `player` once.
void fireBarrels(const PlayerTank& player, Direction direction, CombatContext& context);

} // namespace tankcity::sim

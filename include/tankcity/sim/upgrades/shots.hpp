#pragma once

#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/upgrades/combat_context.hpp"

namespace tankcity::sim {

// Adds a shot with its owner's stats, unless there are too many. Every shot of a player has them, so that
// upgrades combine.
void launchShot(const Ray& flight, int playerIndex, Weapon weapon, CombatContext& context);

// Moves the shots, and resolves their hits.
void updateShots(CombatContext& context);

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/upgrades/combat_context.hpp"

namespace tankcity::sim {

// Runs the effects that its player has for `stimulus`. Returns whether any acted.
bool runEffects(const Stimulus& stimulus, CombatContext& context);

// Runs the queued triggers, with any that their effects add.
void runQueuedEffects(CombatContext& context);

void countDownCooldowns(const Loadout& loadout, TankSystems& systems);

} // namespace tankcity::sim

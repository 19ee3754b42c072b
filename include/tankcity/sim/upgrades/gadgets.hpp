#pragma once

#include "tankcity/sim/upgrades/combat_context.hpp"

namespace tankcity::sim {

// Returns false if the field has too many gadgets.
bool addGadget(const Gadget& gadget, CombatContext& context);

// Moves the gadgets, lets them attack, and removes those that are spent.
void updateGadgets(CombatContext& context);

} // namespace tankcity::sim

#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/sim/expedition_rules.hpp"

#include <optional>

// The wall that an expedition carries from stage to stage (R2).
namespace tankcity::sim {

struct World;

// Removes the lost pieces of `condition` from the wall of the players' base.
void applyWallDamage(const BaseCondition& condition, World& world);

// Returns the condition of that wall now, with the default hit points.
BaseCondition measureWallDamage(const World& world);

// Rebuilds the most damaged cell of the wall that would trap no tank, and returns it.
std::optional<Cell> repairWallCell(World& world);

} // namespace tankcity::sim

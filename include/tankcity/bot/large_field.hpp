#pragma once

#include "tankcity/bot/move_cost.hpp"

// On a large field most blocks and most enemies have no effect on a bot's next second, so it leaves them out
// of its route and of its rollouts.
namespace tankcity::bot {

// Returns the field's area in units of two classic fields, and at least 1.
int getAreaFactor(const sim::World& world);

inline bool isLargeField(const sim::World& world) {
    return getAreaFactor(world) > 1;
}

// An expedition has as many enemies as a large field, and costlier ticks.
inline bool isSearchCostly(const sim::World& world) {
    return isLargeField(world) || world.mode == sim::GameMode::Expedition;
}

// The most that a path may cost more than the best one, and still be in the result of propagateToward().
inline constexpr int maxDetourTicks = 130;

// As DistanceFieldBuilder::propagate on `field`, which has the initial costs of the goals, but an A* search.
// The result is exact on every path from `start` that costs at most maxDetourTicks more than the best.
// Elsewhere it may be too high, or `unreachable`.
void propagateToward(Cell start, sim::DistanceField& field, const MoveCostFunction& moveCost);

// Removes the enemies and the bullets that are too far from `tank` to meet it or its shots in a rollout.
void removeDistantEnemies(sim::World& world, const sim::PlayerTank& tank);

// Whether no tank or bullet is near enough to `tank` to need a look-ahead. False on a stage with Story's
// pieces, whose terrain and strikes can harm it anywhere.
bool isIsolated(const sim::World& world, const sim::PlayerTank& tank);

} // namespace tankcity::bot

#pragma once

#include "tankcity/sim/world.hpp"

// The hits that enemies start with, where an expedition raises them above those of their kind.
namespace tankcity::sim {

// R1, R9. Returns the scale of the hits that a boss's weak points take.
inline int getWeakPointHitPercent(const World& world) {
    const ExpeditionRules& rules = world.rules.expedition;
    return rules.bossHitPercent * (400 + (world.players.size() - 1) * rules.teamPlatePercent) / 400;
}

// R1, R9. Returns the hits that a depot starts with.
inline int getDepotHits(const World& world) {
    const int hitCount = enemyTraits[EnemyKind::Depot].hitsToKill;
    if (world.mode != GameMode::Expedition) return hitCount;
    return world.players.size() * 5 * hitCount * world.rules.expedition.bossHitPercent / 200;
}

// R9. Returns the extra hits of a tank that arrives in `slot`. Odd slots round a half up, and even ones down.
inline int countTeamPlates(int slot, const World& world) {
    return ((world.players.size() - 1) * world.rules.expedition.teamPlatePercent + slot % 2 * 50) / 100;
}

} // namespace tankcity::sim

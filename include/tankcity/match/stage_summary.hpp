#pragma once

#include "tankcity/match/stage_setup.hpp"
#include "tankcity/match/tracked_action.hpp"

#include <span>
#include <variant>
#include <vector>

// What happened in a stage, beyond what its final world holds.
namespace tankcity::match {

// The hit that ended a stage or a round: the last one on a base or the ally, or else on a player.
struct DecisiveHit {
    std::optional<sim::TeamId> baseTeam;        // absent unless a base was hit
    std::variant<sim::EnemyKind, int> attacker; // an enemy's type, or a player's index
    int tick = 0;
    // Set if it was no bullet or blade. `attacker` made the strike or lit the barrel; a boss is
    // EnemyKind::BossGun.
    std::optional<sim::StrikeKind> strike{};
    std::optional<sim::Terrain>
        terrain{}; // set if terrain caused it; `attacker` is then the player who was hit
    std::optional<sim::AllyKind> ally{}; // set if it destroyed the ally
};

struct StageSummary {
    sim::PerPlayer<PlayerStats> players{};
    std::optional<DecisiveHit> decisiveHit{};
    sim::PerTeam<std::optional<int>> baseDestroyers{}; // the index of the player who destroyed each base
    std::vector<TrackedAction> actions{};              // in the order of their ticks
    int allyHitCount = 0;
    bool isComplete = false;   // the input log reached the end of the stage
    bool isWallIntact = false; // the first base's wall never had fewer pieces than at the start
};

// Simulates `inputLog` from the start of the stage, so rewound play does not count.
StageSummary summarizeStage(const StageSetup& setup, std::span<const sim::Inputs> inputLog);

} // namespace tankcity::match

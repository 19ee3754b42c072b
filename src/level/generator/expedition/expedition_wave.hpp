#pragma once

#include "region_info.hpp"

namespace tankcity::level::generator {

// A row of the difficulty curve.
struct StageTuning {
    int enemyCount = 0; // on a stage whose wave repeats, the length of the cycle
    int pace = 0;       // the spawn interval is 190 - 4 x pace ticks (E7)
    int atOnce = 0;     // for one player
    int toughPercent = 0;
    int regionalPercent = 0; // the share of the region's own enemies
    int surviveSeconds = 0;
    int depotCount = 0;
    int hazardTurretCount = 0; // under Hazard::Turrets
};

// Returns the stage's row, adjusted for the tier and for Hazard::Swarm.
StageTuning getStageTuning(const ExpeditionStageConfig& config);

// With four players, the wave leaves an enemy slot for each fixture of `mission`.
sim::Wave generateExpeditionWave(const ExpeditionStageConfig& config, const RegionInfo& region,
                                 const sim::MissionConfig& mission, GeneratorRandom& random);

} // namespace tankcity::level::generator

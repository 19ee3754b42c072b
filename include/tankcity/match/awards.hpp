#pragma once

#include "tankcity/match/stage_summary.hpp"

namespace tankcity::match {

// In the order of the frames of the award sprite.
enum class AwardType : std::uint8_t {
    MostKills,
    Accuracy,
    PowerUps,
    Unharmed,
    Guardian,
    Bricks,
    Distance,
    Shots,
    BaseDestroyer,
    Persistence,
};

struct Award {
    AwardType type = AwardType::Persistence;
    int value = 0; // a count, a percentage or a distance in blocks

    friend bool operator==(Award, Award) = default;
};

// Gives each of the first `playerCount` players an award. Only Persistence is given twice (G19).
sim::PerPlayer<Award> selectAwards(const sim::PerPlayer<PlayerStats>& stats, int playerCount);

} // namespace tankcity::match

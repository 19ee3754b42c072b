#pragma once

#include "tankcity/core/random.hpp"
#include "tankcity/sim/expedition_rules.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::level {

inline constexpr int actCount = 3;
inline constexpr int stagesPerAct = 5; // the last has a boss
inline constexpr int expeditionStageCount = actCount * stagesPerAct;
inline constexpr int maxTier = 5;

// Both take a stage number from 1 to expeditionStageCount. Acts are numbered from 1.
constexpr int getActNumber(int stageNumber) {
    return (stageNumber - 1) / stagesPerAct + 1;
}
constexpr bool isBossStage(int stageNumber) {
    return stageNumber % stagesPerAct == 0;
}

enum class Road : std::uint8_t { Safe, Risky };

struct ExpeditionStageConfig {
    Seed runSeed = 0;
    int stageNumber = 1;
    Road road = Road::Safe; // the two roads lead to different maps, and before a boss to the same boss
    int tier = 1;
    sim::Hazards hazards{};
};

// The result is the same on every machine. Its base is on the bottom row, in a whole ring of brick.
sim::Level generateExpeditionStage(const ExpeditionStageConfig& config);

} // namespace tankcity::level

template <>
inline constexpr tankcity::NameArray<2> tankcity::enumNames<tankcity::level::Road>{"safe", "risky"};

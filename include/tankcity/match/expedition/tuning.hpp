#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/match/expedition/tiers.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

// The numbers that balance a run. The waves are the generator's, and the upgrades the simulation's.
namespace tankcity::match::tuning {

template <class Value>
using PerAct = EnumArray<int, Value, level::actCount>; // indexed by the act's number - 1

inline constexpr int startingLives = 7;
inline constexpr int dailyTier = 1;
inline constexpr PerAct<int> bossHitPercents{{180, 480, 760}};
inline constexpr PerAct<int> teamPlatePercents{{50, 100, 150}}; // R9
// On both roads. Without it, a finished build would destroy the last act's enemies as they arrive.
inline constexpr PerAct<std::optional<sim::Hazard>> actHazards{
    {std::nullopt, std::nullopt, sim::Hazard::Tactics}};

// A tier has the hazards of those below it too.
struct Tier {
    TierText text;
    std::optional<sim::Hazard> hazard;
    int bossHitPercent = 100; // scales bossHitPercents
    int livesPerBoss = 1;     // for every player
};

// clang-format off
inline constexpr auto tiers = makeEnumArray<int, Tier>({
    {{markTranslatable("Recruit"), markTranslatable("The standard expedition.")}, {}, 100, 2},
    {{markTranslatable("Regular"), markTranslatable("Every enemy's shots are fast.")}, sim::Hazard::FastShots, 100, 2},
    {{markTranslatable("Veteran"), markTranslatable("Bosses are tougher, and give no extra life.")}, {}, 130, 0},
    {{markTranslatable("Elite"), markTranslatable("Enemies hunt and dig from the first act on.")}, sim::Hazard::Tactics, 130, 0},
    {{markTranslatable("Legend"), markTranslatable("Every second enemy has plates that take a hit.")}, sim::Hazard::Plating, 130, 0},
});
// clang-format on
static_assert(tiers.size() == level::maxTier, "each tier needs a row");

// Offers. An upgrade is drawn with the weight of its rarity.
inline constexpr EnumArray<sim::Rarity, int, 2> rarityWeights{{5, 3}};
// How often one of the three is from a family that the player has.
inline constexpr int collectedFamilyPercent = 85;
// That draw also weighs a family by how many of its upgrades the player has. The last is for a mastered one.
inline constexpr EnumArray<int, int, sim::masteryUpgradeCount + 1> familyWeights{{0, 1, 5, 16, 1}};

// Risky roads.
inline constexpr PerAct<int> roadHazardCounts{{1, 1, 2}};

struct RoadHazard {
    sim::Hazard hazard{};
    int firstAct = 1;
    bool suitsBoss = false;
};

inline constexpr auto roadHazards = std::to_array<RoadHazard>({
    {sim::Hazard::FastShots, 1, true},
    {sim::Hazard::Plating, 1, true},
    {sim::Hazard::Bombardment, 2, true},
    {sim::Hazard::Volatile, 1, true},
    {sim::Hazard::NoDrops, 1, true},
    {sim::Hazard::Tactics, 2, true},
    {sim::Hazard::Swarm, 1, false},
    {sim::Hazard::Blitz, 1, false},
    {sim::Hazard::Demolishers, 2, false},
    {sim::Hazard::Turrets, 1, false},
    {sim::Hazard::BlackIce, 1, false},
});

// Of RareOffer, BonusUpgrade, ExtraLife and Repair, among those that are useful.
inline constexpr EnumArray<PrizeKind, int, 4> prizeWeights{{3, 3, 2, 3}};
inline constexpr int lastStagePrizePoints = 10'000;

// A bot repairs a base that is down to this many hit points, or whose wall has lost this many pieces.
inline constexpr int botRepairHitPoints = 1;
inline constexpr int botRepairLostPieceCount = 24;

} // namespace tankcity::match::tuning

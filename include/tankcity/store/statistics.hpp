#pragma once

#include "tankcity/match/achievements/stage_play.hpp"

#include <map>
#include <string>

namespace tankcity::store {

// How statistics group the stages.
enum class PlayCategory : std::uint8_t { Classic, Story, Expedition, Endless, Versus, Custom };
inline constexpr int playCategoryCount = static_cast<int>(PlayCategory::Custom) + 1;

// Those from Ticks on are kept for each value of an enum.
enum class Statistic : std::uint8_t {
    Shots,
    ShotHits,
    Bricks,
    BlocksDriven,
    Deaths,
    PowerUps,
    RivalKills,
    Bosses,
    OnlineStages,
    ExpeditionRuns,
    ExpeditionWins,
    RiskyRoads,
    Ticks,         // by PlayCategory
    Stages,        // the same
    Wins,          // the same
    Kills,         // by sim::EnemyKind
    WeaponKills,   // by sim::Weapon, in expeditions
    UpgradeStages, // by sim::Upgrade
};

// Totals of the play of the humans at this machine. Each stops at maxCount.
struct Statistics {
    static constexpr std::uint64_t maxCount = 999'999'999'999;

    // By stored name, as in "kills.basic". Names that this release does not know are kept.
    std::map<std::string, std::uint64_t> counts{};

    // `key` is the stored name of the enum's value.
    std::uint64_t getCount(Statistic statistic, std::string_view key = {}) const;
    void addCount(Statistic statistic, int amount, std::string_view key = {});

    void add(const Statistics& other);

    friend bool operator==(const Statistics&, const Statistics&) = default;
};

// Returns nothing if no human at this machine played the stage.
Statistics computeStatistics(const match::FinishedStage& stage);

} // namespace tankcity::store

template <>
inline constexpr tankcity::NameArray<6> tankcity::enumNames<tankcity::store::PlayCategory>{
    "classic", "story", "expedition", "endless", "versus", "custom"};

template <>
inline constexpr tankcity::NameArray<18> tankcity::enumNames<tankcity::store::Statistic>{
    "shots",      "shotHits", "bricks",       "blocksDriven",   "deaths",         "powerUps",
    "rivalKills", "bosses",   "onlineStages", "expeditionRuns", "expeditionWins", "riskyRoads",
    "ticks",      "stages",   "wins",         "kills",          "weaponKills",    "upgradeStages"};

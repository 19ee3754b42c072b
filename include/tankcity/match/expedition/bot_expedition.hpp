#pragma once

#include "tankcity/match/autoplay.hpp"
#include "tankcity/match/game_session.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

// Expeditions that bots play, with the picks and roads of completeChoices().
namespace tankcity::match {

template <class Value>
using PerExpeditionStage = EnumArray<int, Value, level::expeditionStageCount>; // by stage number - 1

struct ExpeditionStageStats {
    std::int64_t reachedCount = 0;
    std::int64_t lostByBaseCount = 0;
    std::int64_t lostByLivesCount = 0;
    std::int64_t lostByAllyCount = 0;
    std::int64_t timedOutCount = 0;
    std::int64_t ticks = 0;
    std::int64_t lostLifeCount = 0;
    std::int64_t baseHitCount = 0;

    ExpeditionStageStats& operator+=(const ExpeditionStageStats& other);
    friend bool operator==(const ExpeditionStageStats&, const ExpeditionStageStats&) = default;
};

struct UpgradeStats {
    PerExpeditionStage<std::int64_t> pickCounts{}; // in the intermission before each stage
    std::int64_t wonCount = 0;                     // of those picks, the ones in a run that was won

    std::int64_t countPicks() const;
    friend bool operator==(const UpgradeStats&, const UpgradeStats&) = default;
};

// Totals over one or more runs.
struct ExpeditionStats {
    std::int64_t wonCount = 0;
    std::int64_t wonTicks = 0; // of the runs that were won
    PerExpeditionStage<ExpeditionStageStats> stages{};
    sim::PerUpgrade<UpgradeStats> upgrades{};

    std::int64_t getRunCount() const { return stages[0].reachedCount; }
    ExpeditionStageStats sumStages() const;

    // Returns the sum, over the picks of `upgrade`, of the win rate of all runs that reached the same
    // intermission.
    double computeExpectedWins(sim::Upgrade upgrade) const;

    ExpeditionStats& operator+=(const ExpeditionStats& other);
    friend bool operator==(const ExpeditionStats&, const ExpeditionStats&) = default;
};

// Called with the session at the start of a stage, and with the stage's final world.
using StageCallback = std::function<void(const GameSession&, const sim::World&)>;

// Bots drive every tank of the expedition `session`, until it is won or lost, or a stage times out.
ExpeditionStats runBotExpedition(GameSession session, bot::SkillLevel skill,
                                 const StageCallback& onStage = {});

// Plays config.seedCount runs, with seeds from `firstSeed`. The result does not depend on config.jobCount.
ExpeditionStats runExpeditionAutoplay(const AutoplayConfig& config, int tier, Seed firstSeed,
                                      const ProgressCallback& onProgress);

} // namespace tankcity::match

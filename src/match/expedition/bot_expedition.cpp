#include "tankcity/match/expedition/bot_expedition.hpp"

#include "tankcity/match/expedition/intermission.hpp"

#include <numeric>

namespace tankcity::match {
namespace {

ExpeditionStageStats createStageStats(const sim::World& world, const sim::StageResult& result,
                                      const bot::BotMatchStats& matchStats) {
    ExpeditionStageStats stats{.reachedCount = 1,
                               .timedOutCount = matchStats.timedOut,
                               .ticks = result.ticks,
                               .lostLifeCount = matchStats.livesLost,
                               .baseHitCount = result.expedition ? result.expedition->baseHitCount : 0};
    if (!world.isLost()) return stats;
    if (!world.bases[sim::TeamId::First].isAlive())
        stats.lostByBaseCount = 1;
    else if (world.mission.isAllyLost())
        stats.lostByAllyCount = 1;
    else
        stats.lostByLivesCount = 1;
    return stats;
}

// Returns `session` after the bots' choices, and counts their picks in `stats`.
GameSession applyBotChoices(const GameSession& session, ExpeditionStats& stats) {
    GameSession next = applyChoices(session, {});
    for (int index = 0; index < session.getPlayerStates().size(); ++index)
        for (const sim::Upgrade upgrade : next.getPlayerStates()[index].loadout.upgrades)
            if (!session.getPlayerStates()[index].loadout.contains(upgrade))
                ++stats.upgrades[upgrade].pickCounts[session.getStageNumber() - 1];
    return next;
}

} // namespace

ExpeditionStageStats& ExpeditionStageStats::operator+=(const ExpeditionStageStats& other) {
    using Self = ExpeditionStageStats;
    for (const auto count :
         {&Self::reachedCount, &Self::lostByBaseCount, &Self::lostByLivesCount, &Self::lostByAllyCount,
          &Self::timedOutCount, &Self::ticks, &Self::lostLifeCount, &Self::baseHitCount})
        this->*count += other.*count;
    return *this;
}

std::int64_t UpgradeStats::countPicks() const {
    return std::reduce(pickCounts.begin(), pickCounts.end());
}

ExpeditionStageStats ExpeditionStats::sumStages() const {
    ExpeditionStageStats sum;
    for (const ExpeditionStageStats& stage : stages) sum += stage;
    return sum;
}

double ExpeditionStats::computeExpectedWins(sim::Upgrade upgrade) const {
    double expectedWins = 0;
    for (int index = 0; index < stages.size(); ++index)
        if (const std::int64_t pickCount = upgrades[upgrade].pickCounts[index]; pickCount > 0)
            expectedWins +=
                static_cast<double>(pickCount * wonCount) / static_cast<double>(stages[index].reachedCount);
    return expectedWins;
}

ExpeditionStats& ExpeditionStats::operator+=(const ExpeditionStats& other) {
    wonCount += other.wonCount;
    wonTicks += other.wonTicks;
    for (int index = 0; index < stages.size(); ++index) stages[index] += other.stages[index];
    for (const sim::Upgrade upgrade : sim::allUpgrades) {
        upgrades[upgrade].wonCount += other.upgrades[upgrade].wonCount;
        for (int index = 0; index < stages.size(); ++index)
            upgrades[upgrade].pickCounts[index] += other.upgrades[upgrade].pickCounts[index];
    }
    return *this;
}

ExpeditionStats runBotExpedition(GameSession session, bot::SkillLevel skill, const StageCallback& onStage) {
    ExpeditionStats stats;
    for (bool isFinished = false; !isFinished;) {
        if (isChoicePending(session)) session = applyBotChoices(session, stats);
        sim::World world = session.createStageSetup().createWorld();
        const bot::BotMatchStats matchStats = bot::runBotMatch(world, skill, session.getSeed());
        const sim::StageResult result{world};
        stats.stages[session.getStageNumber() - 1] = createStageStats(world, result, matchStats);
        if (onStage) onStage(session, world);
        if (world.getOutcome(sim::TeamId::First) != sim::Outcome::Won) return stats;

        StageCompletion completion = session.finishStage(result);
        isFinished = completion.isGameFinished();
        session = std::move(completion.after);
    }
    stats.wonCount = 1;
    stats.wonTicks = stats.sumStages().ticks;
    for (UpgradeStats& upgrade : stats.upgrades.values) upgrade.wonCount = upgrade.countPicks();
    return stats;
}

ExpeditionStats runExpeditionAutoplay(const AutoplayConfig& config, int tier, Seed firstSeed,
                                      const ProgressCallback& onProgress) {
    const Roster roster{.humanCount = 0, .partnerCount = config.botMatch.playerCount};
    ExpeditionStats total;
    runInParallel(config.seedCount, config.jobCount, onProgress, [&](std::int64_t runIndex) {
        MatchConfig matchConfig =
            createMatchConfig(sim::GameMode::Expedition, roster, {}, firstSeed + static_cast<Seed>(runIndex));
        matchConfig.expedition.tier = tier;
        return [&total, stats = runBotExpedition(GameSession{matchConfig}, config.botMatch.skill)] {
            total += stats;
        };
    });
    return total;
}

} // namespace tankcity::match

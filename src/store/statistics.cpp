#include "tankcity/store/statistics.hpp"

namespace tankcity::store {
namespace {

std::string makeCountName(Statistic statistic, std::string_view key) {
    std::string name{toString(statistic)};
    if (!key.empty()) name.append(".").append(key);
    return name;
}

void addClamped(std::uint64_t& count, std::uint64_t amount) {
    count = std::min(count + std::min(amount, Statistics::maxCount), Statistics::maxCount);
}

PlayCategory getPlayCategory(const match::FinishedStage& stage) {
    const sim::GameMode mode = stage.setup.matchInfo.mode;
    if (sim::gameModeDefinitions[mode].isCompetitive()) return PlayCategory::Versus;
    if (mode == sim::GameMode::Expedition) return PlayCategory::Expedition;
    if (mode == sim::GameMode::Endless) return PlayCategory::Endless;
    if (stage.origin == match::LevelOrigin::Custom) return PlayCategory::Custom;
    const bool isStory =
        stage.origin == match::LevelOrigin::Story || stage.origin == match::LevelOrigin::StorySecret;
    return isStory ? PlayCategory::Story : PlayCategory::Classic;
}

void addPlayerCounts(Statistics& statistics, const match::StagePlay& play) {
    statistics.addCount(Statistic::Shots, play.stats.shotCount);
    statistics.addCount(Statistic::ShotHits, play.stats.hitCount);
    statistics.addCount(Statistic::Bricks, play.stats.brickCount);
    statistics.addCount(Statistic::BlocksDriven, play.stats.pixelsDriven / blockSize);
    statistics.addCount(Statistic::Deaths, play.stats.deathCount);
    statistics.addCount(Statistic::PowerUps, play.stats.powerUpCount);
    for (const match::TrackedAction& action : play.actions) {
        if (action.type != match::TrackedActionType::Kill) continue;
        if (action.enemyKind)
            statistics.addCount(Statistic::Kills, 1, toString(*action.enemyKind));
        else
            statistics.addCount(Statistic::RivalKills, 1);
        if (play.getMatchInfo().expedition)
            statistics.addCount(Statistic::WeaponKills, 1, toString(action.weapon));
    }
    for (const sim::Upgrade upgrade :
         play.stage.completion.result.playerStates[play.playerIndex].loadout.upgrades)
        statistics.addCount(Statistic::UpgradeStages, 1, toString(upgrade));
}

} // namespace

std::uint64_t Statistics::getCount(Statistic statistic, std::string_view key) const {
    const auto found = counts.find(makeCountName(statistic, key));
    return found == counts.end() ? 0 : found->second;
}

void Statistics::addCount(Statistic statistic, int amount, std::string_view key) {
    if (amount > 0) addClamped(counts[makeCountName(statistic, key)], static_cast<std::uint64_t>(amount));
}

void Statistics::add(const Statistics& other) {
    for (const auto& [name, amount] : other.counts) addClamped(counts[name], amount);
}

Statistics computeStatistics(const match::FinishedStage& stage) {
    const std::vector<match::StagePlay> plays = listStagePlays(stage);
    Statistics statistics;
    if (plays.empty()) return statistics;
    for (const match::StagePlay& play : plays) addPlayerCounts(statistics, play);

    const match::MatchInfo& info = stage.setup.matchInfo;
    const sim::StageResult& result = stage.completion.result;
    const bool isWon = std::ranges::any_of(plays, [&](const match::StagePlay& play) {
        return result.winningTeam == info.players[play.playerIndex].team;
    });
    const std::string_view category = toString(getPlayCategory(stage));
    statistics.addCount(Statistic::Ticks, result.ticks, category);
    statistics.addCount(Statistic::Stages, 1, category);
    statistics.addCount(Statistic::Wins, int{isWon}, category);
    statistics.addCount(Statistic::Bosses, int{isWon && stage.setup.level.mission.boss});
    statistics.addCount(Statistic::OnlineStages, int{stage.participation.isOnline});
    if (info.expedition) {
        const bool isFinished = stage.completion.isGameFinished();
        const auto& route = info.expedition->route;
        statistics.addCount(Statistic::ExpeditionRuns, int{isFinished});
        statistics.addCount(Statistic::ExpeditionWins, int{isFinished && isWon});
        statistics.addCount(Statistic::RiskyRoads,
                            int{!route.empty() && route[route.size() - 1].road == level::Road::Risky});
    }
    return statistics;
}

} // namespace tankcity::store

#include "tankcity/match/stage_setup.hpp"

#include "tankcity/match/expedition/route.hpp"

#include <algorithm>
#include <functional>

namespace tankcity::match {

int MatchInfo::getRoundNumber() const {
    return std::ranges::fold_left(roundsWon, 1, std::plus{});
}

sim::TeamId MatchInfo::getLeadingTeam() const {
    return std::ranges::max(listTeams(mode), {}, [&](sim::TeamId team) { return roundsWon[team]; });
}

sim::PlayerTeams StageSetup::listPlayerTeams() const {
    sim::PlayerTeams teams = match::listPlayerTeams(matchInfo.players);
    while (teams.size() > playerStates.size()) teams.removeLast();
    return teams;
}

MatchInfo createMatchInfo(const MatchConfig& config) {
    MatchInfo matchInfo{.mode = config.mode, .players = config.players, .options = config.options};
    switch (sim::getStageSource(config.mode)) {
    case sim::StageSource::List: break;
    case sim::StageSource::Rounds: matchInfo.arenaOrder = config.arenaOrder; break;
    case sim::StageSource::Generator: matchInfo.endlessSeed = config.seed; break;
    case sim::StageSource::Route:
        matchInfo.options = expeditionOptions;
        matchInfo.stageCount = level::expeditionStageCount;
        matchInfo.expedition = createExpeditionState(config.expedition, config.seed);
        break;
    }
    return matchInfo;
}

sim::PlayerState createInitialPlayerState(const MatchInfo& matchInfo, int playerIndex) {
    return matchInfo.expedition ? createStartingState(*matchInfo.expedition, playerIndex)
                                : sim::PlayerState{};
}

sim::PlayerStates createInitialPlayerStates(const MatchInfo& matchInfo) {
    sim::PlayerStates playerStates;
    while (playerStates.size() < matchInfo.players.size())
        playerStates.add(createInitialPlayerState(matchInfo, playerStates.size()));
    return playerStates;
}

sim::StageRules createStageRules(const MatchInfo& matchInfo, const sim::Level& level,
                                 sim::FriendlyFire friendlyFire) {
    return matchInfo.expedition ? createExpeditionRules(*matchInfo.expedition)
                                : matchInfo.options.getStageRules(level, friendlyFire);
}

StageSetup createInitialSetup(const sim::Level& level, const MatchConfig& config) {
    const MatchInfo matchInfo = createMatchInfo(config);
    return {level, createStageRules(matchInfo, level), config.seed, createInitialPlayerStates(matchInfo),
            matchInfo};
}

} // namespace tankcity::match

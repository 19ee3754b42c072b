#include "tankcity/match/game_session.hpp"

#include "tankcity/core/unique_id.hpp"
#include "tankcity/match/expedition/route.hpp"
#include "tankcity/match/stage_runner.hpp"

namespace tankcity::match {
namespace {

// The first stage that is played uses the seed unchanged, so that it matches `tankcity sim` with that seed.
SessionState createInitialState(const MatchConfig& config) {
    const SessionId id = generateUniqueId();
    MatchInfo matchInfo = createMatchInfo(config);
    if (matchInfo.expedition) matchInfo.expedition->runId = id;
    return {.matchInfo = matchInfo,
            .seed = matchInfo.expedition ? matchInfo.expedition->seed : config.seed,
            .playerStates = createInitialPlayerStates(matchInfo),
            .stats = {.id = id},
            .stage = {}};
}

// Gives a state to each player who has joined, and removes the last slots while they are leaving.
void applyPlayerChanges(SessionState& state) {
    PlayerSlots& players = state.matchInfo.players;
    const int minPlayers = sim::gameModeDefinitions[state.matchInfo.mode].minPlayers;
    addJoinedPlayerStates(state);
    while (players.size() > minPlayers && players[players.size() - 1].isLeaving) {
        if (const int index = players.size() - 1; state.matchInfo.expedition)
            state.matchInfo.expedition->departedLives[index] = std::clamp(
                state.playerStates[index].lives, sim::joinerLivesRange.min, sim::joinerLivesRange.max);
        players.removeLast();
        state.playerStates.removeLast();
        state.matchInfo.isAssisted = true; // the score is compared with those of fewer tanks
    }
}

} // namespace

GameSession::GameSession(const MatchConfig& config, std::vector<Stage> stages)
    : state_(createInitialState(config)) {
    if (!stages.empty()) state_.contentId = computeContentId(stages);
    appendStages(std::move(stages));
    goToStage(1);
}

void GameSession::goToStage(int stageNumber) {
    const int maxStageNumber = getMatchInfo().expedition ? 1 : getStageCount();
    state_.matchInfo.stageNumber = state_.stats.firstStage = std::clamp(stageNumber, 1, maxStageNumber);
    state_.stage = getProgression(getMode()).loadStage(state_);
}

void GameSession::appendStages(std::vector<Stage> stages) {
    if (stages.empty()) return;
    stages.insert_range(stages.begin(), state_.stages.getStages());
    state_.matchInfo.stageCount = static_cast<int>(stages.size());
    state_.stages = StageSequence{std::move(stages)};
}

void GameSession::setLevel(const sim::Level& level) {
    if (level == getLevel()) return;
    if (state_.contentId) {
        state_.contentId->remove(getLevel());
        state_.contentId->add(level);
    }
    state_.stage.level = std::make_shared<const sim::Level>(level);
}

void GameSession::beginNextAttempt() {
    state_.stats.beginNextAttempt();
    applyPlayerChanges(state_);
}

StageSetup GameSession::createStageSetup(sim::FriendlyFire friendlyFire) const {
    return {getLevel(), createStageRules(getMatchInfo(), getLevel(), friendlyFire), getSeed(),
            getPlayerStates(), getMatchInfo()};
}

StageSetup GameSession::createPlayedSetup(const StageRunner& runner) const {
    return {runner.getLevel(), runner.getWorld().rules, getSeed(), getPlayerStates(), getMatchInfo()};
}

StageCompletion GameSession::finishStage(const sim::StageResult& result) const {
    SessionState next = state_;
    next.playerStates = result.playerStates;
    next.stats.ticks += result.ticks;
    for (int playerIndex = 0; playerIndex < next.playerStates.size(); ++playerIndex)
        next.stats.killCount += result.getTotalKills(playerIndex);
    next.stats.beginNextAttempt();
    ++next.seed;
    addJoinedPlayerStates(next); // who were too late to spawn
    const StageTransition transition = getProgression(getMode()).advance(next, result);
    if (transition == StageTransition::NextStage) {
        // The simulation gives a player who joins no loadout.
        if (next.matchInfo.expedition)
            equipJoiners(*next.matchInfo.expedition, next.playerStates, getPlayerStates().size());
        applyPlayerChanges(next);
    }
    return {*this, GameSession{std::move(next)}, result, transition};
}

StageCompletion GameSession::finishStage(const StageRunner& runner) const {
    GameSession played = *this;
    played.setLevel(runner.getLevel());
    return played.finishStage(sim::StageResult{runner.getWorld()});
}

GameSession GameSession::createRestartedSession(Seed seed) const {
    const MatchInfo& matchInfo = getMatchInfo();
    SessionState current = state_;
    applyPlayerChanges(current);
    return createRestartedSession({matchInfo.mode, current.matchInfo.players, matchInfo.options,
                                   matchInfo.endlessSeed.value_or(seed), matchInfo.arenaOrder,
                                   matchInfo.expedition ? matchInfo.expedition->config : ExpeditionConfig{}});
}

GameSession GameSession::createRestartedSession(const MatchConfig& config) const {
    if (sim::gameModeDefinitions[getMode()].generatesStages()) return GameSession{config};
    SessionState restarted = createInitialState(config);
    restarted.matchInfo.stageNumber = restarted.stats.firstStage = getStageNumber();
    restarted.matchInfo.stageCount = getStageCount();
    restarted.stage = state_.stage;
    restarted.stages = state_.stages;
    restarted.contentId = state_.contentId;
    return GameSession{std::move(restarted)};
}

} // namespace tankcity::match

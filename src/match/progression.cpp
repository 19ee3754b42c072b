#include "tankcity/match/progression.hpp"

#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/match/expedition/route.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::match {
namespace {

Stage loadListedStage(const SessionState& state) {
    return state.stages.getStages()[static_cast<std::size_t>(state.matchInfo.stageNumber - 1)];
}

Stage generateEndlessStage(const SessionState& state) {
    const MatchInfo& matchInfo = state.matchInfo;
    return {std::make_shared<const sim::Level>(
        level::generateStage(matchInfo.endlessSeed.value_or(0), matchInfo.stageNumber))};
}

// G4
StageTransition advanceList(SessionState& state, const sim::StageResult& result) {
    if (!result.winningTeam) return StageTransition::GameOver;
    // A resumed game whose stage list was lost may have fewer or more stages than it was saved with.
    const auto stageCount = static_cast<int>(state.stages.getStages().size());
    if (state.matchInfo.stageNumber >= stageCount) return StageTransition::Ending;
    state.matchInfo.stageCount = stageCount;
    ++state.matchInfo.stageNumber;
    state.stage = loadListedStage(state);
    return StageTransition::NextStage;
}

// U8
StageTransition advanceRounds(SessionState& state, const sim::StageResult& result) {
    for (sim::PlayerState& playerState : state.playerStates) playerState = {.score = playerState.score};
    const sim::TeamId winningTeam = result.winningTeam.value_or(sim::TeamId::First); // no round is a draw
    int& roundsWon = state.matchInfo.roundsWon[winningTeam];
    ++roundsWon;
    // Also after the last round, so that a rematch continues the rotation. A resumed game may have lost its
    // list.
    if (const auto arenaCount = static_cast<int>(state.stages.getStages().size());
        state.matchInfo.isRotation() && arenaCount > 0) {
        state.matchInfo.stageCount = arenaCount;
        state.matchInfo.stageNumber = state.matchInfo.stageNumber % arenaCount + 1;
        state.stage = loadListedStage(state);
    }
    if (roundsWon < sim::roundsToWin) return StageTransition::NextStage;
    return winningTeam == state.matchInfo.players[0].team ? StageTransition::Ending
                                                          : StageTransition::GameOver;
}

// N1
StageTransition advanceGenerator(SessionState& state, const sim::StageResult& result) {
    if (!result.winningTeam) return StageTransition::GameOver;
    state.matchInfo.stageNumber = ++state.matchInfo.stageCount;
    state.stage = generateEndlessStage(state);
    return StageTransition::NextStage;
}

// In the order of StageSource.
constexpr auto progressions = makeEnumArray<sim::StageSource, Progression>({
    {loadListedStage, advanceList},
    {loadListedStage, advanceRounds},
    {generateEndlessStage, advanceGenerator},
    {loadRouteStage, advanceRoute},
});
static_assert(std::ranges::all_of(sim::gameModeDefinitions, [](const sim::GameModeDefinition& definition) {
    return std::to_underlying(definition.stageSource) < progressions.size();
}));

} // namespace

const Progression& getProgression(sim::GameMode mode) {
    return progressions[sim::getStageSource(mode)];
}

void addJoinedPlayerStates(SessionState& state) {
    const int firstJoinerIndex = state.playerStates.size();
    while (state.playerStates.size() < state.matchInfo.players.size())
        state.playerStates.add(createInitialPlayerState(state.matchInfo, state.playerStates.size()));
    if (state.matchInfo.expedition)
        equipJoiners(*state.matchInfo.expedition, state.playerStates, firstJoinerIndex);
}

} // namespace tankcity::match

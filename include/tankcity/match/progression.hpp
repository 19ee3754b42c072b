#pragma once

#include "tankcity/match/session_state.hpp"
#include "tankcity/sim/stage_result.hpp"

namespace tankcity::match {

// Ending and GameOver both end the game: player 1's team has won or lost it.
enum class StageTransition : std::uint8_t { NextStage, Ending, GameOver };

// How a game mode moves from one stage to the next.
struct Progression {
    // Returns the stage with the number in state.matchInfo.
    Stage (*loadStage)(const SessionState& state);

    // Moves `state` past a stage that ended with `result`.
    StageTransition (*advance)(SessionState& state, const sim::StageResult& result);
};

const Progression& getProgression(sim::GameMode mode);

// Gives a state to each player who has a slot but no state, as after joining (G18).
void addJoinedPlayerStates(SessionState& state);

} // namespace tankcity::match

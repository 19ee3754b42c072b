#pragma once

#include "support/catch.hpp"
#include "support/test_sessions.hpp"
#include "tankcity/match/expedition/intermission.hpp"

namespace tankcity::test {

inline match::GameSession createRunSession(Seed seed, const match::ExpeditionConfig& config = {},
                                           const match::Roster& roster = {}) {
    match::MatchConfig matchConfig = match::createMatchConfig(GameMode::Expedition, roster, {}, seed);
    matchConfig.expedition = config;
    return match::GameSession{matchConfig};
}

inline match::ExpeditionState getRunState(const match::GameSession& session) {
    return session.getMatchInfo().expedition.value();
}

// Returns `session` after `change` has been applied to its state and to that of its expedition.
inline match::GameSession changeRunState(const match::GameSession& session, auto change) {
    match::SessionState state = session.getState();
    change(state, state.matchInfo.expedition.value());
    return match::GameSession{std::move(state)};
}

// Returns `session` as if it had won each stage before `stageNumber`, without generating their levels.
inline match::GameSession skipToRunStage(const match::GameSession& session, int stageNumber) {
    return changeRunState(session, [&](match::SessionState& state, match::ExpeditionState& expedition) {
        while (expedition.route.size() < stageNumber) expedition.route.add({});
        state.matchInfo.stageNumber = stageNumber;
        expedition.isChoicePending = false;
    });
}

inline match::GameSession winRunStage(const match::GameSession& session) {
    return finishStage(session, TeamId::First, {{100}}).after;
}

} // namespace tankcity::test

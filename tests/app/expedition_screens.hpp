#pragma once

#include "app/app_driver.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/ui/choice_input.hpp"

namespace tankcity::test {

// Returns a run that has won `wonStageCount` stages on the risky road, and so has a pending choice.
inline match::GameSession createRunAfterWins(AppDriver& game, int wonStageCount,
                                             const match::Roster& roster = {},
                                             const match::ExpeditionConfig& config = {}) {
    match::GameSession session =
        game.setRoster(roster).getApp().getSessions().createExpeditionSession(config, 7);
    for (int count = 0; count < wonStageCount; ++count) {
        if (isChoicePending(session)) session = applyChoices(session, {.votes = {{level::Road::Risky}}});
        session = finishStage(session, TeamId::First).after;
    }
    return session;
}

inline AppDriver& startRun(AppDriver& game, const match::GameSession& session) {
    game.getApp().handleRequest(ui::StartMatch{session});
    return game.runTicks(1);
}

// Runs until the choice scene accepts input.
inline AppDriver& openRunChoices(AppDriver& game, const match::GameSession& session) {
    return startRun(game, session).runTicks(ui::ChoiceInput::idleTicks);
}

// Starts the stage of `session` on a level that holding fire wins, and runs until the players can move.
inline AppDriver& playCorridorStage(AppDriver& game, match::GameSession session) {
    if (isChoicePending(session)) session = applyChoices(session, {});
    session.setLevel(level::readLevel(createCorridorLevel("Lane"), "lane"));
    return startRun(game, session).runTicks(20).confirm().runTicks(16 + 48);
}

inline AppDriver& winLastRunStage(AppDriver& game, const match::Roster& roster = {},
                                  const match::ExpeditionConfig& config = {}) {
    playCorridorStage(game, createRunAfterWins(game, level::expeditionStageCount - 1, roster, config))
        .hold(input::PlayerAction::Fire)
        .runUntilText("EXPEDITION WON!");
    return game.release(input::PlayerAction::Fire).runTicks(1);
}

// The base has one hit point, at the end of the enemy's corridor.
inline AppDriver& loseRun(AppDriver& game, const match::GameSession& session) {
    match::SessionState state = session.getState();
    if (state.matchInfo.expedition) state.matchInfo.expedition->base.hitPoints = 1;
    for (PlayerState& player : state.playerStates) player.loadout = {}; // a twist's gift can defend the base
    match::GameSession exposed{state};
    exposed.setLevel(createLevel("*.@ ..@ ..@ ..@ E.@ ..@ @@@ 1. .. 2", "enemies: 1 basic"));
    startRun(game, exposed).runUntilText("EXPEDITION LOST");
    return game;
}

// Each of `playerCount` keyboard layouts steers `direction`, and then fires.
inline AppDriver& chooseWithKeys(AppDriver& game, input::PlayerAction direction, int playerCount = 1) {
    for (const input::PlayerAction action : {direction, input::PlayerAction::Fire}) {
        for (int index = 0; index < playerCount; ++index) game.hold(action, index).release(action, index);
        game.runTicks(1);
    }
    return game;
}

} // namespace tankcity::test

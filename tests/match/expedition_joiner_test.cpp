#include "match/expedition_fixtures.hpp"
#include "tankcity/match/stage_runner.hpp"

namespace tankcity::test {
namespace {

// Adds a player, whose lives must be `expectedLives` whether it joins during the stage or before it.
void checkJoinerLives(match::GameSession session, int expectedLives) {
    match::PlayerSlots slots = session.getPlayers();
    const int index = addHuman(slots, GameMode::Expedition).value();
    session.setPlayers(slots);

    match::StageRunner runner{session.createStageSetup()};
    Events events;
    runner.advance({}, events);
    REQUIRE(runner.getWorld().players.size() == index + 1);
    CHECK(runner.getWorld().players[index].getPlayerState().lives == expectedLives);

    session.beginNextAttempt();
    CHECK(session.getPlayerStates()[index].lives == expectedLives);
}

} // namespace

TEST_CASE("a player who joins an expedition has the run's starting lives, under every twist", "[G18]") {
    bool hasOneLifeTwist = false;
    for (match::DayNumber date = 2027'01'01; date <= 2027'01'31; ++date) {
        CAPTURE(date);
        const match::GameSession session = createRunSession(1, {.dailyDate = date});
        hasOneLifeTwist |= session.getPlayerStates()[0].lives == 1;
        checkJoinerLives(session, session.getPlayerStates()[0].lives);
    }
    CHECK(hasOneLifeTwist);
}

TEST_CASE("leaving an expedition and joining it again gains no life", "[G18]") {
    const match::GameSession start = createRunSession(1, {}, twoHumans);
    const int startingLives = start.getPlayerStates()[1].lives;
    for (const int lives : {1, 2, startingLives + 200}) {
        CAPTURE(lives);
        match::GameSession session =
            changeRunState(start, [&](match::SessionState& state, match::ExpeditionState& /*expedition*/) {
                state.playerStates[1].lives = lives;
                state.matchInfo.players[1].isLeaving = true;
            });
        StageResult result{session.createStageSetup().createWorld()};
        result.winningTeam = TeamId::First;
        const match::GameSession nextStage = applyChoices(session.finishStage(result).after, {});
        session.beginNextAttempt(); // a restart also removes the slot

        for (const match::GameSession& solo : {session, nextStage}) {
            REQUIRE(solo.getPlayers().size() == 1);
            checkJoinerLives(solo, std::min(lives, startingLives));
        }
    }
}

} // namespace tankcity::test

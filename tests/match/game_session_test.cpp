#include "support/test_sessions.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/match/stage_runner.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::test;

TEST_CASE("score, lives and stars carry to the next stage, and nothing else does", "[G4]") {
    WorldFixture fixture{"1"};
    using enum PowerUpKind;
    for (const PowerUpKind kind : {Star, Tank, Helmet, Clock, Shovel}) fixture.givePowerUp(kind);
    fixture.fire().world.phase = StagePhase::Won;
    const StageCompletion completion = createCampaign(2).finishStage(StageResult{fixture.world});
    REQUIRE(completion.transition == StageTransition::NextStage);

    const World next = completion.after.createStageSetup().createWorld();
    CHECK(completion.before.getStageNumber() == 1);
    CHECK(completion.after.getStageNumber() == 2);
    CHECK(next.players[0].getPlayerState() == PlayerState{.lives = 4, .stars = 1, .score = 2500});
    CHECK(next.players[0].getShieldTicks() + next.clockTicks + next.bases[TeamId::First].getShovelTicks() ==
          0);
    CHECK(next.bullets.empty());
}

TEST_CASE("a campaign starts at any stage, and ends after the last or at a loss", "[D12][G6][G14]") {
    GameSession session = createCampaign(2);
    session.goToStage(0);
    CHECK(session.getStageNumber() == 1);
    session.goToStage(3);
    CHECK(session.getStageNumber() == 2);
    CHECK(session.getLevel().name == "Stage 2");

    WorldFixture fixture{"1"};
    CHECK(session.finishStage(StageResult{fixture.shootBase().runTicks(300).world}).transition ==
          StageTransition::GameOver);
    CHECK(finishStage(session, TeamId::First).transition == StageTransition::Ending);
}

TEST_CASE("a duel ends when a team has won three rounds, and only the scores carry over", "[U8]") {
    const TeamId winningTeam = GENERATE(TeamId::First, TeamId::Second);
    const TeamId losingTeam = winningTeam == TeamId::First ? TeamId::Second : TeamId::First;
    GameSession session = createDuel(twoHumans);
    for (const TeamId team : {winningTeam, losingTeam, winningTeam}) {
        const StageCompletion completion = finishStage(session, team, {{100, 200}});
        REQUIRE(completion.transition == StageTransition::NextStage);
        session = completion.after;
    }
    CHECK(session.getMatchInfo().getRoundNumber() == 4);
    CHECK(session.getLeadingTeam() == winningTeam);
    CHECK(session.getPlayerStates()[1] == PlayerState{.score = 600});
    CHECK(finishStage(session, winningTeam).transition ==
          (winningTeam == TeamId::First ? StageTransition::Ending : StageTransition::GameOver));
}

TEST_CASE("an endless game generates its stages from its seed, and restarts with that seed", "[N1][N4]") {
    const GameSession session = finishStage(createEndlessGame(77), TeamId::First).after;
    CHECK(session.getLevel() == level::generateStage(77, 2));
    CHECK(session.createStageSetup().createWorld().mode == GameMode::Endless);
    CHECK(finishStage(session, std::nullopt).transition == StageTransition::GameOver);

    const GameSession restarted = session.createRestartedSession(5);
    CHECK((restarted.getSeed() == 77 && restarted.getStageNumber() == 1));
}

TEST_CASE("a restarted campaign is a new game at the same stage, and shares the list of stages") {
    GameSession session = finishStage(createCampaign(3), TeamId::First, {{500}}).after;
    session.markAssisted();
    const GameSession restarted =
        session.createRestartedSession(createMatchConfig(GameMode::Campaign, humanWithBot, {}, 9));
    CHECK(restarted.getStats().id != session.getStats().id);
    CHECK(restarted.getStats().firstStage == 2);
    CHECK(restarted.getLevel() == session.getLevel());
    CHECK(restarted.getPlayerStates() == createInitialPlayerStates(2));
    CHECK_FALSE(restarted.getMatchInfo().isAssisted);
    CHECK(&restarted.getStageSequence().getStages() == &session.getStageSequence().getStages());
}

TEST_CASE("a stage is finished with the level that was played, even if setLevel has replaced it since") {
    GameSession session = createCampaign(2);
    const std::string originalKey = session.getContentId().value().toKey();
    const StageRunner runner{session.createStageSetup()};
    session.setLevel(*createStage(30).level);
    session.markAssisted();
    CHECK(session.getContentId().value().toKey() != originalKey);
    CHECK(session.createPlayedSetup(runner).level == runner.getLevel());

    const StageCompletion completion = session.finishStage(runner);
    CHECK(completion.before.getLevel() == runner.getLevel());
    CHECK(completion.after.getContentId().value().toKey() == originalKey);
    CHECK(completion.after.getMatchInfo().isAssisted);
}

#include "support/world_fixture.hpp"
#include "tankcity/sim/stage_result.hpp"

using namespace tankcity;
using namespace tankcity::test;

TEST_CASE("a player with help respawns with no life lost, and a teammate without it does not", "[H8]") {
    WorldFixture game{"1...2", {.lives = 1}};
    game.inputs[0].help = Help::On;
    game.killEnemy(0).killEnemy(1).runTicks(120);
    CHECK(game.count(EventType::PlayerDestroyed) == 2);
    CHECK(game.getPlayer(0).isActive());
    CHECK(game.getPlayer(0).getPlayerState().lives == 1);
    CHECK(game.getPlayer(1).isOut());

    game.inputs[0].help = Help::Off;
    CHECK(game.killEnemy(0).runTicks(120).getPlayer(0).isOut());
}

TEST_CASE("a player with help who is exploding as the stage ends keeps the life", "[H8]") {
    const Help help = GENERATE(Help::Off, Help::On);
    WorldFixture game{"1"};
    game.inputs[0].help = help;
    game.killEnemy(0).world.enterPhase(StagePhase::Cleared);
    game.world.phaseTicks = clearedTicks - 1;
    REQUIRE(game.runTicks(1).world.isOver());
    CHECK(StageResult{game.world}.playerStates[0].lives == (help == Help::On ? 3 : 2));
}

TEST_CASE("the shots of a player with help spare the base and its wall", "[H8]") {
    const bool hasHelp = GENERATE(false, true);
    WorldFixture game{".... #### #E.# #..# #### .... .1"};
    const int brickCount = game.world.map.countBrickPieces();
    game.inputs[0].help = hasHelp ? Help::On : Help::Off;
    for (int shot = 0; shot < 4; ++shot) game.fire().runUntilBulletsStop().runTicks(10);
    CHECK(game.world.bases[TeamId::First].isAlive() == hasHelp);
    CHECK((game.world.map.countBrickPieces() == brickCount) == hasHelp);
}

TEST_CASE("help does not protect the base from enemies", "[H8]") {
    WorldFixture game{"1"};
    game.inputs[0].help = Help::On;
    CHECK(game.shootBase().runTicks(600).world.getOutcome(TeamId::First) == Outcome::Lost);
}

TEST_CASE("a player who is out and is given help returns without borrowing a life", "[H8][D13]") {
    WorldFixture game{"1...2", {.lives = 1}};
    REQUIRE(game.killEnemy(0).runTicks(120).getPlayer(0).isOut());
    game.inputs[0].help = Help::On;
    game.fire(0).runTicks(60);
    CHECK(game.getPlayer(0).isActive());
    CHECK(game.getPlayer(1).getPlayerState().lives == 1);
}

#include "app/app_driver.hpp"
#include "support/catch.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

TEST_CASE("a loss names its cause, and Tab plays the ten seconds before it") {
    AppDriver game;
    game.levels.write("campaign/1", formatLevelText("*.@ ..@ @@@ E. .. 1"));
    game.startGame().runTicks(15 * sim::ticksPerSecond).tap(PlayerAction::Fire);
    const char* heading = GENERATE("STAGE 1 LOST", "Lost on stage 1");
    game.runUntilText(heading);
    CHECK(game.containsText("The base was destroyed by 1P."));
    CHECK(game.containsLabels({"Tab", "watch the last 10 seconds"}));
    CHECK(game.sendAction(UiAction::Secondary).containsText("REPLAY"));
    CHECK(game.containsLabels({"0:05"}));
    CHECK(game.escape().containsText(heading));
}

TEST_CASE("a loss to an enemy names its type") {
    AppDriver game;
    game.levels.write("campaign/1", formatLevelText("*.@ ..@ ..@ ..@ E.@ ..@ @@@", "enemies: 1 power"));
    game.startGame().runUntilText("STAGE 1 LOST");
    CHECK(game.containsText("The base was destroyed by a power tank."));
}

TEST_CASE("a cleared stage offers no replay of its last seconds") {
    AppDriver game;
    CHECK_FALSE(game.startGame().winStage().containsText("watch"));
    CHECK(game.sendAction(UiAction::Secondary).containsText("STAGE 1 CLEAR"));
}

TEST_CASE("a round's result says when a player has destroyed their own base") {
    AppDriver game;
    game.setRoster(twoHumans).dropFile(
        game.levels.write("arena", formatLevelText("E.@2.@ ..@..@ ..@@@@ .. 1. .. .. E")));
    game.skipStageIntroAndSpawn().tap(PlayerAction::Down).tap(PlayerAction::Fire).runUntilText("TO 2P");
    CHECK(game.containsText("1P destroyed their own base."));
}

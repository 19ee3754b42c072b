#include "app/app_driver.hpp"
#include "support/catch.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;
using namespace tankcity::ui;

TEST_CASE("a level or a directory dropped on a menu plays at once, and an invalid one shows its error") {
    AppDriver game;
    TempDirectory dropDirectory;
    game.queueEvent(FileDropEvent{dropDirectory.write("a", "pace: 0")});
    CHECK(game.runTicks(1).containsLabels({"Quit", "This cannot be played"}));
    CHECK(game.containsText("a:1:"));
    const auto file = dropDirectory.write("b", createCorridorLevel("Dropped"));
    game.queueEvent(FileDropEvent{GENERATE(false, true) ? file : dropDirectory.getPath()});
    CHECK(game.runTicks(16).containsLabels({"STAGE 1", "Dropped"}));
}

TEST_CASE("a level dropped on a game in progress is only offered") {
    AppDriver game;
    TempDirectory dropDirectory;
    game.startGame().queueEvent(FileDropEvent{dropDirectory.write("a", createCorridorLevel("Dropped"))});
    CHECK(game.runTicks(200).containsText("Press F5 to put this aside, and play the dropped level"));
    CHECK(game.containsText("Alpha"));
    SECTION("accepted") {
        CHECK(game.sendAction(UiAction::Reload).runTicks(16).containsLabels({"STAGE 1", "Dropped"}));
    }
    SECTION("expired") {
        CHECK(game.runTicks(600)
                  .sendAction(UiAction::Reload)
                  .runTicks(16)
                  .containsLabels({"STAGE", "1", "of 2", "Alpha"}));
    }
}

TEST_CASE("saving the level in play offers a restart with one key, even while paused") {
    AppDriver game;
    game.startGame().sendAction(UiAction::Reload).runTicks(60);
    CHECK_FALSE(game.containsText("F5"));
    const bool isPaused = GENERATE(false, true);
    if (isPaused) game.queueEvent(FocusEvent{false});

    game.levels.write("campaign/1", "pace: 99\n" + createCorridorLevel("Slip"));
    CHECK(game.runUntilText("cannot be played") <= 30);
    CHECK(game.containsText("PAUSED") == isPaused);
    CHECK(game.containsText("1:1:7: error: pace must be") ==
          isPaused); // in play, the toast has only its title
    CHECK_FALSE(game.containsText("F5"));

    game.levels.write("campaign/1", createCorridorLevel("Improved"));
    CHECK(game.runUntilLabels({"F5", "restart with your changes"}) <= 30);
    CHECK(game.containsText("Alpha"));
    CHECK_FALSE(game.containsText("error"));
    CHECK(game.sendAction(UiAction::Reload)
              .skipStageIntro()
              .containsLabels({"STAGE", "1", "of 2", "Improved"}));
}

TEST_CASE("a later stage is reloaded when it starts, and keeps its level if its file is missing") {
    AppDriver game;
    game.startGame();
    const bool isRemoved = GENERATE(false, true);
    const auto file = game.levels.write("campaign/2", createCorridorLevel("Gamma"));
    if (isRemoved) std::filesystem::remove(file);
    CHECK(game.finishStage().runTicks(16).containsLabels({"STAGE 2", isRemoved ? "Beta" : "Gamma"}));
}

TEST_CASE("an invalid level file is reported once for each change, not at each restart") {
    AppDriver game;
    game.startGame().escape();
    game.levels.write("campaign/1", "pace: 99");
    game.runUntilText("cannot be played");
    CHECK_FALSE(game.runTicks(8 * sim::ticksPerSecond).containsText("cannot be played"));

    CHECK(game.sendAction(UiAction::Down).confirm().runTicks(16).containsLabels({"STAGE 1", "Alpha"}));
    CHECK_FALSE(game.containsText("cannot be played"));

    game.levels.write("campaign/1", "pace: 999");
    CHECK(game.skipStageIntro().runTicks(30).containsText("cannot be played"));
}

#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/test_paths.hpp"
#include "tankcity/core/format.hpp"

using namespace tankcity::input;
using namespace tankcity::render;
using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::ui;

namespace {

AppDriver& winCampaign(AppDriver& game) {
    return game.startGame().finishStage().skipStageIntro().finishStage().confirmAfterLockout().confirm();
}

} // namespace

TEST_CASE("a game resumes at the same tick, even when its level files are missing") {
    AppDriver game;
    AppDriver reference;
    for (AppDriver* driver : {&game, &reference})
        driver->startGame(twoHumans)
            .hold(PlayerAction::Up, 1)
            .runTicks(90)
            .release(PlayerAction::Up, 1)
            .runTicks(30);
    if (GENERATE(false, true)) game.escape().runTicks(30).tap(PlayerAction::Up).confirm();
    std::filesystem::remove_all(game.levels.getPath() / "campaign");

    CHECK(game.relaunch().containsText("CONTINUE"));
    CHECK(game.confirm().containsText("PAUSED"));
    CHECK(listTankSprites(game.escape().runTicks(40)) == listTankSprites(reference.runTicks(40)));
    CHECK(game.finishStage().runTicks(16).containsLabels({"STAGE 2", "Beta"}));
}

TEST_CASE("a killed game resumes from the start of its stage, with its score") {
    AppDriver game;
    game.startGame().winStage();
    if (GENERATE(false, true)) game.confirmAfterLockout().confirm().runTicks(200);
    game.getStores().queue.waitUntilIdle();
    AppDriver afterKill;
    afterKill.terminate();
    std::filesystem::copy(game.data.getPath() / "runs", afterKill.data.getPath() / "runs");
    CHECK(afterKill.relaunch().confirm().skipStageIntro().containsLabels({"STAGE", "2", "of 2", "Beta"}));
    CHECK(afterKill.containsLabels({"1P", "000100"}));
}

TEST_CASE("a resumed stage is as it was saved, and a change to its file since is offered") {
    AppDriver game;
    game.startGame().runTicks(60).relaunch().levels.write("campaign/1", createCorridorLevel("Changed"));
    CHECK(game.confirm().runUntilText("restart with your changes") <= 30);
    CHECK(game.containsText("Alpha"));
}

TEST_CASE("starting another game keeps the first, until the player deletes it") {
    AppDriver game;
    game.startGame().runTicks(60).relaunch().startGame(humanWithBot).runTicks(60).relaunch().confirm();
    CHECK(game.containsText("1 player + computer"));
    CHECK(game.sendAction(UiAction::Secondary).containsText("Delete 'Classic 1/2: Alpha' for good?"));
    CHECK(loadSaveGames(game.confirm().getStores()).size() == 2); // the default choice keeps it
    game.sendAction(UiAction::Secondary).sendAction(UiAction::Down).confirm();
    CHECK(game.relaunch().confirm().containsText("PAUSED"));
}

TEST_CASE("a finished game is no longer offered, and its stages are marked with their best scores") {
    AppDriver game;
    CHECK_FALSE(winCampaign(game).relaunch().containsText("CONTINUE"));
    CHECK(countSprites(game.openCampaignPack().getFrame().backgroundLayer, getSprite(SpriteId::Medal)) == 2);
    CHECK(game.sendAction(UiAction::Down).confirm().runTicks(16).containsLabels({"STAGE 2", "Beta"}));
    CHECK(game.containsText("best 100"));
}

TEST_CASE("the browser's details show the record of the chosen players") {
    AppDriver game;
    const std::string text = GENERATE(formatLevelText(""), createCorridorLevel("Sealed"));
    const sim::Level level = *store::loadLevel(game.levels.write("campaign/1", text));
    game.getStores().scores.update([key = level::ContentId{level}.toKey()](store::Progress& progress) {
        progress.recordStage(key, {sim::RuleSet::Classic}, match::PlayerConfig::Solo, {{100}, true});
    });
    CHECK(game.openCampaignPack().containsText("best 100"));
    CHECK(game.containsText("cleared") != game.containsText("warning"));
    CHECK_FALSE(game.sendAction(UiAction::Right).containsText("best"));
}

TEST_CASE("the name entry takes initials from the keys, a gamepad or the mouse, and remembers them") {
    AppDriver game;
    winCampaign(game).runTicks(InputState::inputLockoutTicks);
    SECTION("typed") {
        game.typeText("aя x\bba");
    }
    SECTION("with a gamepad") {
        game.queueEvent(GamepadConnectEvent{0, "Pad"});
        using enum input::GamepadButton;
        for (const GamepadButton button : {Up, input::GamepadButton::A, Up, Up, Right, Up})
            game.tapButton(button);
    }
    SECTION("clicked") {
        for (const int x : {287, 317, 317, 347}) game.click({x, 133});
    }
    CHECK(
        game.relaunch().selectTitleEntry(TitleEntry::HighScores).containsLabels({"1", "ABA", "200", "won"}));
    CHECK(game.sendAction(UiAction::Right).containsText("No scores yet"));
    CHECK(winCampaign(game.relaunch()).containsLabels({"1", "ABA", "200", "won", "2", "ABA", "200", "won"}));
}

TEST_CASE("a game that starts past the first stage is in no score table") {
    AppDriver game;
    game.confirm().selectStageRow().tap(PlayerAction::Right).confirm().skipStageIntro();
    CHECK(game.finishStage().confirmAfterLockout().confirm().isTitleShown());
    CHECK(game.getStores().scores.getProgress().tables.empty());
}

TEST_CASE("after a game over one press starts a new game at the same stage") {
    AppDriver game;
    game.levels.write("campaign/2", formatLevelText("E. .. 1", "name: Trap"));
    game.relaunch().startGame().finishStage().skipStageIntroAndSpawn().confirm().runUntilText(
        "Lost on stage 2");
    CHECK(game.containsText("SIGN THE TOP TEN"));
    CHECK(game.confirmAfterLockout().skipStageIntro().containsLabels({"STAGE", "2", "of 2", "Trap"}));
    CHECK(game.containsLabels({"1P", "000000", "Spare", "2"}));
    CHECK(game.getStores().scores.getProgress().tables.at(0).scores.at(0).score.points == 100);
}

TEST_CASE("each corrupt file is reported in turn, and the game starts") {
    AppDriver game;
    game.terminate();
    for (const char* name : {"settings.json", "progress.json", "runs/run-000000000001.json"})
        game.data.write(name, "{");
    CHECK_FALSE(game.relaunch().containsText("CONTINUE"));
    for (const char* name :
         {"settings.json.set-aside-1", "progress.json.set-aside-1", "run-000000000001.json.set-aside-1"})
        CHECK(game.runUntilText(name) <= 7 * 60);
}

TEST_CASE("a single saved game can be deleted from the title") {
    AppDriver game;
    CHECK(game.startGame().runTicks(60).relaunch().containsLabels({"Tab", "all saves"}));
    game.sendAction(UiAction::Secondary)
        .sendAction(UiAction::Secondary)
        .sendAction(UiAction::Down)
        .confirm()
        .runTicks(1);
    CHECK(game.isTitleShown());
    CHECK_FALSE(game.containsText("CONTINUE"));
    CHECK_FALSE(game.relaunch().containsText("CONTINUE"));
}

TEST_CASE("a warning stays visible when a scene dismisses its own toasts") {
    AppDriver game;
    SECTION("a resumed game checks its level file") {
        game.startGame().runTicks(60).relaunch().confirm().getApp().getToast().showWarning(
            "Not saved", "The disk is full");
    }
    SECTION("the editor opens") {
        game.getApp().getToast().showWarning("Not saved", "The disk is full");
        game.selectTitleEntry(TitleEntry::Editor);
    }
    CHECK(game.runTicks(90).containsText("The disk is full"));
}

TEST_CASE("a long list of saved games scrolls to its end, past any that cannot be read") {
    AppDriver game;
    game.startGame().relaunch();
    const std::filesystem::path firstFile =
        io::listFiles(game.data.getPath() / "runs").at(0).replace_extension(".json");
    const std::string bytes = io::readFile(firstFile, 1 << 20);
    for (int number = 1; number <= 40; ++number)
        game.data.write(formatText("runs/run-{:012x}.json", number), number % 4 == 0 ? bytes : "{");
    game.confirm();
    for (int row = 0; row < 10; ++row) game.sendAction(UiAction::Down);
    CHECK(game.getStores().saves.listIds().size() == 11);
    CHECK(game.containsText("was set aside"));
    while (game.getStores().queue.pollError()) continue; // shutDown() would print every pending error
    CHECK(game.sendAction(UiAction::Last)
              .confirm()
              .skipStageIntro()
              .containsLabels({"STAGE", "1", "of 2", "Alpha"}));
}

TEST_CASE("the title names a saved pack by its directory") {
    AppDriver game;
    TempDirectory elsewhere;
    TempDirectory& root = GENERATE(false, true) ? game.data : elsewhere;
    root.write("levels/mine/1", createCorridorLevel("One"));
    game.dropFile(root.write("levels/mine/2", createCorridorLevel("Two")).parent_path());
    CHECK(game.skipStageIntro().winStage().relaunch().containsLabels({"mine 2/2: Two"}));
}

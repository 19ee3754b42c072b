#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/string_utils.hpp"
#include "tankcity/render/sprites.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::render;
using namespace tankcity::test;
using namespace tankcity::ui;

TEST_CASE("the title has its entries, and Esc selects Quit without quitting", "[G16]") {
    AppDriver game;
    for (const char* label : {"CLASSIC", "ENDLESS", "VERSUS", "LEVELS"}) CHECK(game.containsLabels({label}));
    CHECK(game.containsLabels({"Editor", "Records", "Replays", "Help", "Options", "Quit"}));
    CHECK(game.output.audio.newTrack == MusicTrack::Title);
    CHECK_FALSE(game.escape().escape().runTicks(1).getApp().shouldQuit());
    CHECK(game.confirm().runTicks(1).getApp().shouldQuit());
}

TEST_CASE("with no campaign the title says so, and offers no unusable entry") {
    AppDriver game;
    std::filesystem::remove_all(game.levels.getPath() / "campaign");
    game.selectTitleEntry(TitleEntry::Levels).escape();
    CHECK(game.containsText("No stages"));
    CHECK_FALSE(game.containsText("CLASSIC"));
}

TEST_CASE("the setup scene waits, and selects the stage without wrapping", "[G6][D12]") {
    AppDriver game;
    CHECK(game.confirm()
              .selectStageRow()
              .runTicks(600)
              .tap(PlayerAction::Left)
              .containsLabels({"Stage", "1 OF 2"}));
    CHECK(game.containsText("Alpha"));
    CHECK(game.tap(PlayerAction::Right).tap(PlayerAction::Right).containsLabels({"Stage", "2 OF 2"}));
    CHECK(game.containsText("Beta"));
    CHECK(game.confirm().output.audio.newTrack == MusicTrack::StageStart);
    CHECK(game.runTicks(200).containsLabels({"STAGE", "2", "of 2", "Beta"}));
    CHECK(game.getFrame().playfield.has_value());
}

TEST_CASE("the stage intro closes in 16 ticks, shows the stage for 80, and opens in 16", "[G5][S4]") {
    AppDriver game;
    game.startGame().finishStage();
    CHECK(game.output.audio.newTrack == MusicTrack::StageStart);
    CHECK(game.runUntilLabels({"STAGE 2", "Beta"}) == 16);
    CHECK(game.runUntilText("ENEMIES") == 80);
    CHECK_FALSE(game.runTicks(16).output.audio.loops[LoopedSound::EnemyEngine]);
    CHECK(game.runTicks(1).output.audio.loops[LoopedSound::EnemyEngine]);
}

TEST_CASE("battle music plays unless the game is paused or set to engines, and a win has a fanfare",
          "[S24]") {
    AppDriver game;
    CHECK(game.startGame().output.audio.battleMusic.has_value());
    CHECK_FALSE(game.escape().runTicks(1).output.audio.battleMusic.has_value());
    CHECK(game.escape().runTicks(1).output.audio.battleMusic.has_value());

    game.getSettings().battleMusic = false;
    CHECK_FALSE(game.runTicks(1).output.audio.battleMusic.has_value());
    CHECK(game.output.audio.loops[LoopedSound::EnemyEngine]);
    CHECK(game.winStage().countPlays(MusicTrack::StageClear) == 1);
}

TEST_CASE("a stage intro can be skipped, or paused", "[D12]") {
    AppDriver game;
    game.confirm().confirm().runTicks(16);
    SECTION("skipped") {
        CHECK(game.confirm().runTicks(17).output.audio.loops[LoopedSound::EnemyEngine]);
    }
    SECTION("paused") {
        CHECK(game.escape().containsText("PAUSED"));
    }
}

TEST_CASE("keys that are pressed during the setup or the stage intro are held when play begins") {
    AppDriver game;
    game.confirm();
    if (GENERATE(false, true)) game.confirm();
    game.hold(PlayerAction::Fire);
    game.hold(PlayerAction::Left);
    CHECK(game.runTicks(180).countPlays(SoundEffect::Shot) > 0);
    CHECK(game.output.audio.loops[LoopedSound::PlayerEngine]);
}

TEST_CASE("a campaign goes from stage to stage, with keys held, to an ending and the title",
          "[D12][G4][G14]") {
    AppDriver game;
    game.startGame();
    game.hold(PlayerAction::Fire);
    game.hold(PlayerAction::Up, 1);
    game.runUntilText("STAGE 1 CLEAR");
    game.runUntilLabels({"STAGE 2", "Beta"});
    game.runUntilLabels({"1P", "000100"});
    game.runUntilText("STAGE 2 CLEAR");
    game.runUntilLabels({"Enter", "skip"});
    CHECK(game.countPlays(MusicTrack::Ending) == 1);
    game.runUntilText("The beacon burned all night");
    CHECK(game.runTicks(3000).containsLabels({"VICTORY!", "Thank you for playing!", "1P", "200"}));
    CHECK(game.containsText("2 kills in"));
    CHECK(game.escape().escape().isTitleShown());
}

TEST_CASE("the stage results count each kill, give the bonus, and wait", "[G11][G12][S18][S20]") {
    AppDriver game;
    game.startGame(twoHumans).winStage().audioLog.clear();
    CHECK_FALSE(game.runTicks(38).output.audio.isPlaying(SoundEffect::TallyTick));
    CHECK(game.runTicks(1).output.audio.isPlaying(SoundEffect::TallyTick));
    CHECK(game.runUntilText("+1000") == 3 * 30 + 40 + 15);
    CHECK(game.output.audio.isPlaying(SoundEffect::KillBonus));
    CHECK(game.containsLabels(
        {"1P", "points", "1", "100", "0", "0", "0", "0", "0", "0", "1", "100", "+1000", "1100"}));
    CHECK(game.runTicks(301).output.audio.newTrack == MusicTrack::StageStart);
    CHECK(game.countPlays(SoundEffect::TallyTick) == 1);
}

TEST_CASE("skipping the stage results keeps the bonus", "[D12]") {
    AppDriver game;
    CHECK(game.startGame(twoHumans).winStage().confirmAfterLockout().containsText("+1000"));
    CHECK(game.confirm().containsText("STAGE 1 CLEAR")); // the other player may still be firing
    CHECK(game.runTicks(100).confirm().runTicks(120).containsLabels({"1P", "001100"}));
}

TEST_CASE("losing the base leads through the stage results and a game-over screen to the title",
          "[G9][S19]") {
    AppDriver game;
    game.levels.write("campaign/1", formatLevelText("E. .. 1"));
    game.startGame().runTicks(40).confirm();
    for (const char* text : {"GAME OVER", "STAGE 1 LOST", "Lost on stage 1"}) game.runUntilText(text);
    CHECK(game.output.audio.newTrack == MusicTrack::GameOver);
    CHECK(game.runTicks(1000).escape().isTitleShown());
    CHECK_FALSE(game.containsText("CONTINUE"));
}

TEST_CASE("a new best score is announced when the game ends, and the next game shows it", "[G13][S19]") {
    AppDriver game;
    // Each enemy appears behind water, in the line of fire, and cannot leave it.
    game.levels.write(
        "a", formatLevelText("*.@ ..@ ~~@ 1.@ ..@ @@@", "enemies: 70 power\ncarriers: none\npace: 35"));
    game.openBrowser().confirm().runTicks(120);
    CHECK_FALSE(game.containsText("best"));
    for (int tickCount = 0; !game.containsText("TOTAL") && tickCount < 20'000; tickCount += 2)
        game.confirm().runTicks(1);
    game.confirmAfterLockout().confirm();
    REQUIRE(game.containsText("VICTORY!"));
    CHECK(game.confirmAfterLockout().containsText("NEW BEST SCORE"));
    CHECK(game.output.audio.newTrack == MusicTrack::HighScore);
    CHECK(game.confirm().confirm().runTicks(120).containsLabels({"best 21000"}));
}

TEST_CASE("a pause freezes play and is silent, except for the pause sound", "[G15][Q2][S3]") {
    AppDriver paused;
    AppDriver unpaused;
    paused.startGame().runTicks(70).escape();
    CHECK(paused.output.audio.isPlaying(SoundEffect::Pause));
    CHECK(paused.runTicks(1001).containsLabels(
        {"PAUSED", "RESUME", "RESTART STAGE", "PLAYERS", "OPTIONS", "HOW TO PLAY", "SAVE AND QUIT"}));
    CHECK(paused.getFrame().playfield.has_value());
    CHECK(paused.output.audio.isPaused);
    CHECK(paused.output.audio.loops.values == std::array{false, false, false});
    CHECK(paused.escape().runTicks(50).getFrame().entityLayer ==
          unpaused.startGame().runTicks(120).getFrame().entityLayer);
    CHECK(paused.countPlays(SoundEffect::Pause) == 1);
}

TEST_CASE("the press that resumes does not fire, and a key released while paused stays released") {
    AppDriver game;
    game.startGame().runTicks(40).hold(PlayerAction::Left);
    game.runTicks(1).escape().release(PlayerAction::Left);
    game.hold(PlayerAction::Fire);
    CHECK_FALSE(game.runTicks(60).containsText("PAUSED"));
    CHECK_FALSE(game.output.audio.loops[LoopedSound::PlayerEngine]);
    CHECK(game.countPlays(SoundEffect::Shot) == 0);
}

TEST_CASE("a partner who is still driving or firing does not operate the pause menu") {
    AppDriver game;
    game.startGame(twoHumans).hold(GENERATE(PlayerAction::Left, PlayerAction::Fire), 1);
    game.runTicks(100).escape();
    for (int repetition = 0; repetition < 5; ++repetition)
        game.runTicks(8).tap(PlayerAction::Up, 1).runTicks(8).tap(PlayerAction::Fire, 1);
    CHECK(game.containsText("PAUSED"));
    CHECK_FALSE(game.confirmAfterLockout().containsText("PAUSED"));
}

TEST_CASE("tapping fire as a stage ends skips neither the stage results nor the ending") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Classic).selectStageRow().tap(PlayerAction::Right).confirm();
    const auto tapFireUntil = [&](std::string_view text) {
        int tickCount = 0;
        for (; !game.containsText(text) && tickCount < 2000; tickCount += 8)
            game.tap(PlayerAction::Fire).runTicks(7);
        return tickCount;
    };
    tapFireUntil("CLEAR");
    CHECK(tapFireUntil("The last") > 280);
    CHECK(tapFireUntil("Quit") == 2000);
}

TEST_CASE("losing the focus pauses, now or as soon as play begins") {
    AppDriver game;
    game.startGame();
    if (GENERATE(false, true)) game.winStage();
    game.queueEvent(FocusEvent{false});
    CHECK(game.runTicks(1000).containsText("PAUSED"));
    game.queueEvent(FocusEvent{true});
    CHECK(game.runTicks(10).containsText("PAUSED"));
    CHECK_FALSE(game.confirm().runTicks(10).containsText("PAUSED"));
}

TEST_CASE("restarting a stage restores the lives, stars and score that it began with") {
    AppDriver game;
    game.startGame().finishStage().skipStageIntro().hold(PlayerAction::Fire);
    game.runUntilLabels({"1P", "000200"});
    CHECK(game.escape()
              .tap(PlayerAction::Down)
              .confirm()
              .skipStageIntro()
              .containsLabels({"STAGE", "2", "of 2", "Beta"}));
    CHECK(game.containsLabels({"1P", "000100", "assisted", "Spare", "2"}));
    CHECK(game.escape().tap(PlayerAction::Up).confirm().runTicks(1).isTitleShown());
}

TEST_CASE("a key pressed before a tick shows in that tick's frame", "[D2]") {
    AppDriver game;
    game.startGame().runTicks(40 + GENERATE(0, 1, 2, 3)).tap(PlayerAction::Left);
    CHECK(countSprites(game.getFrame().entityLayer, getPlayerSprite(0, 0, {Direction::Left, 0})) +
              countSprites(game.getFrame().entityLayer, getPlayerSprite(0, 0, {Direction::Left, 1})) ==
          1);
}

TEST_CASE("the mouse alone starts a game, and resumes it") {
    AppDriver game;
    game.click({190, 106}).runTicks(16).click({370, 78}).click({60, 110}).click({240, 60});
    CHECK(game.containsLabels({"Stage", "2 OF 2"}));
    CHECK(game.clickText("start").runTicks(120).containsText("2P"));
    CHECK_FALSE(game.escape().clickText("RESUME").containsText("PAUSED"));
}

TEST_CASE("the bot plays as player 2, while both key layouts control player 1") {
    AppDriver game;
    game.levels.write("a", formatLevelText(""));
    game.openBrowser()
        .sendAction(UiAction::Right)
        .sendAction(UiAction::Right)
        .confirm()
        .skipStageIntroAndSpawn()
        .tap(PlayerAction::Left, 1);
    CHECK(countSprites(game.getFrame().entityLayer, getPlayerSprite(0, 0, {Direction::Left, 0})) +
              countSprites(game.getFrame().entityLayer, getPlayerSprite(0, 0, {Direction::Left, 1})) ==
          1);
    CHECK(game.containsLabels({"CPU", "000000"}));
    game.runUntilLabels({"CPU", "000100"});
}

TEST_CASE("after 640 idle ticks the title starts attract mode, with no score, sound or replay", "[G17]") {
    AppDriver game;
    game.runTicks(300).tap(PlayerAction::Down);
    CHECK(game.runUntilText("DEMO") == 640);
    game.audioLog.clear();
    const DrawList initialEntities = game.runTicks(45).getFrame().entityLayer;
    CHECK(game.runTicks(300).getFrame().entityLayer != initialEntities);
    CHECK_FALSE(game.containsText("000000"));
    CHECK(std::ranges::all_of(game.audioLog, [](const AudioCommands& audio) {
        return audio.effects.none() && !audio.loops[LoopedSound::EnemyEngine];
    }));
    CHECK(game.confirm().selectTitleEntry(TitleEntry::Replays).containsText("No replays yet"));
}

TEST_CASE("F3 shows hitboxes, and steps a paused game without changing it") {
    AppDriver game;
    AppDriver reference;
    const auto hasPlayerHitbox = [&] {
        return std::ranges::any_of(game.getFrame().entityLayer.getCommands(), [](const DrawCommand& command) {
            return command.getIf<SolidFill>() != nullptr && command.color == colors::mint &&
                   command.destination.width == blockSize;
        });
    };
    game.startGame().runTicks(98);
    CHECK_FALSE(hasPlayerHitbox());
    CHECK(game.tapKey("f3").containsText("tick 100  frame"));
    CHECK(hasPlayerHitbox());
    CHECK(game.escape().tapKey("f3").tapKey("f3").containsText("tick 102"));
    CHECK_FALSE(game.containsText("PAUSED"));
    CHECK(game.escape().containsText("tick 100"));
    CHECK(listTankSprites(game.escape().tapKey("f3").runTicks(29)) ==
          listTankSprites(reference.startGame().runTicks(129)));
    CHECK_FALSE(game.containsText("assisted"));
}

TEST_CASE("a scene fades in, and accepts input meanwhile") {
    AppDriver game;
    const auto isFading = [&] {
        return game.getFrame().overlayLayer.getCommands().back().destination == virtualScreen;
    };
    CHECK(game.selectTitleEntry(TitleEntry::HowToPlay).sendAction(UiAction::Right).containsText("TERRAIN"));
    CHECK(isFading());
    game.runTicks(8);
    CHECK_FALSE(isFading());
}

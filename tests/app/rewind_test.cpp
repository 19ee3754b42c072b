#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "tankcity/render/hud_layout.hpp"
#include "tankcity/render/sprites.hpp"

using namespace tankcity::input;
using namespace tankcity::match;
using namespace tankcity::render;
using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::ui;

namespace {

AppDriver& holdRewind(AppDriver& game, int tickCount, int layoutIndex = 0) {
    game.hold(PlayerAction::Rewind, layoutIndex);
    game.runTicks(tickCount).release(PlayerAction::Rewind, layoutIndex);
    return game;
}

} // namespace

TEST_CASE("either rewind key does nothing for a quarter of a second, and then runs the game backwards") {
    const int layoutIndex = GENERATE(0, 1);
    AppDriver game;
    AppDriver reference;
    holdRewind(game.startGame().runTicks(100), 15, layoutIndex);
    CHECK_FALSE(game.runTicks(1).containsText("assisted"));

    holdRewind(game, 15 + 40, layoutIndex);
    CHECK(game.containsText("REWIND"));
    CHECK(game.output.audio.loops.values == std::array{false, false, true});
    CHECK(listTankSprites(game) == listTankSprites(reference.startGame().runTicks(100 + 16 + 15 - 40)));
    CHECK(listTankSprites(game.runTicks(20)) == listTankSprites(reference.runTicks(20)));
    CHECK_FALSE(game.containsText("REWIND"));
}

TEST_CASE("after the base falls the game offers rewind, up to the last moment, and play resumes from there") {
    AppDriver game;
    game.levels.write("a", formatLevelText("E. .. 1", "enemies: 1 basic"));
    game.openBrowser().confirm().skipStageIntroAndSpawn().confirm().runTicks(5);
    CHECK(game.containsLabels({"R", "Backspace", "hold to rewind"}));
    game.runTicks(GENERATE(0, 288));
    holdRewind(game, 15 + 200).runTicks(2);
    CHECK(countSprites(game.getFrame().entityLayer, getSprite(SpriteId::Base, 0)) == 1);
    CHECK_FALSE(game.containsText("hold to rewind"));
    CHECK_FALSE(game.containsText("GAME OVER"));
}

TEST_CASE("after a death the game offers rewind") {
    AppDriver game;
    game.startGame();
    CHECK(game.runUntilText("hold to rewind") > 180);
    CHECK(game.runTicks(32).containsLabels({"Spare", "1"}));
    CHECK(holdRewind(game, 15 + 40).containsLabels({"Spare", "2"}));
}

TEST_CASE("in the HUD's bar, the rewind prompt covers no player's lives") {
    const int playerCount = GENERATE(1, 2, 3, 4);
    CAPTURE(playerCount);
    AppDriver game;
    std::string level = "size: 46x26\nenemies: 1 basic\n";
    for (const std::string_view row : {"*.@", "..@", "..@", "..@", "..@", "1.@", "..@", "@@@.E...2"})
        level += std::string{row} + std::string(46 - row.size(), '.') + '\n';
    for (int row = 8; row < 26; ++row) level += std::string(46, '.') + '\n';
    game.levels.write("campaign/1", level);
    game.relaunch().startGame({.humanCount = playerCount}).runUntilText("hold to rewind");

    const ui::SceneFrame& frame = game.getFrame();
    const render::HudLayout layout = computeHudLayout(frame, {46 * cellSize, 26 * cellSize}, playerCount);
    REQUIRE(layout.isBar());
    const std::vector<RenderedText> texts = listRenderedText(frame);
    const auto prompt = std::ranges::find(texts, "hold to rewind", &RenderedText::text);
    REQUIRE(prompt != texts.end());
    CHECK(layout.prompt.contains(prompt->rect));
    for (const Rect& segment : layout.playerPanels) CHECK_FALSE(segment.overlaps(layout.prompt));
}

TEST_CASE("a game that used rewind is marked wherever its score shows, and its replays verify") {
    AppDriver game;
    holdRewind(game.startGame().runTicks(50), 30);
    CHECK(game.containsLabels({"000000", "assisted"}));
    CHECK(game.winStage().containsLabels({"SCORE", "AWARD", "assisted"}));
    CHECK(game.confirmAfterLockout().confirm().skipStageIntro().containsLabels({"000100", "assisted"}));
    CHECK(game.finishStage().confirmAfterLockout().containsText("VICTORY!"));
    CHECK(game.containsText("assisted"));
    CHECK(game.confirm().containsLabels({"1", "---", "200", "won", "assisted"}));
    CHECK(game.confirmAfterLockout()
              .selectTitleEntry(TitleEntry::Replays)
              .containsLabels({"Stage 2: Beta", "200", "WON"}));
    CHECK(game.containsText("1 player  record"));
    CHECK(game.containsText("assisted"));
    CHECK(game.confirm().containsLabels({"000100", "assisted"}));

    const auto replays = game.getStores().replays.listReplays();
    CHECK(replays.size() == 2);
    for (const store::ReplayEntry& replay : replays)
        CHECK_FALSE(findFirstDifference(store::loadReplay(replay.file)).has_value());
}

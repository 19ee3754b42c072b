#include "app/app_driver.hpp"
#include "support/level_text.hpp"
#include "support/string_utils.hpp"
#include "support/wait_until.hpp"
#include "tankcity/render/text.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::render;
using namespace tankcity::test;
using namespace tankcity::ui;

namespace {

void writePack(AppDriver& game, int levelCount) {
    for (int number = 1; number <= levelCount; ++number)
        game.data.write("levels/pack/" + std::to_string(number),
                        createCorridorLevel("Map" + std::to_string(number) + '!'));
}

} // namespace

TEST_CASE("the browser shows an invalid file's error with its position marked, and plays a valid one") {
    AppDriver game;
    game.levels.write("a.txt", createEmptyRows(8) + ".............o............\n" + createEmptyRows(17));
    game.data.write("levels/b.txt", "author: Ada\n" + createCorridorLevel("100% {Mine}"));
    CHECK(game.openBrowser().confirm().containsText(
        "a.txt:9:14: error: unknown symbol 'o' (use . # @ % ~ - E 1 2 3 4 *)"));
    CHECK(game.containsLabels({"9", ".............o............", "10"}));
    const auto& commands = game.getFrame().backgroundLayer.getCommands();
    const auto highlight = std::ranges::find(commands, colors::red, &DrawCommand::color);
    const std::vector<RenderedText> labels = listRenderedText(game.getFrame());
    const auto row = std::ranges::find(labels, ".............o............", &RenderedText::text);
    REQUIRE(highlight != commands.end());
    REQUIRE(row != labels.end());
    CHECK(highlight->destination.contains(
        {row->rect.x + measureText("............."), row->rect.y, measureText("o"), row->rect.height}));

    CHECK(game.sendAction(UiAction::Down).containsLabels({"100% {Mine}", "26x26", "1 enemy", "1", "by Ada"}));
    CHECK(game.sendAction(UiAction::Right).confirm().skipStageIntro().containsText("2P"));
    CHECK(game.finishStage().escape().containsLabels({"26x26", "1 enemy"}));
    CHECK(game.containsText("2 players"));
}

TEST_CASE("the browser shows each of a level's warnings in turn") {
    AppDriver game;
    game.levels.write("a", formatLevelText("*.@*.@ ..@..@ @@@@@@ ... ... ... *"));
    CHECK(game.openBrowser().containsText("warning 1 of 2: no shot can reach the entry at row 1, column 1"));
    CHECK(game.runUntilText("warning 2 of 2: no shot can reach the entry at row 1, column 4") <= 240);
}

TEST_CASE("the browser says how to add a level, opens the directory, and tracks changes to its files") {
    AppDriver game;
    CHECK(game.openBrowser().containsText("save it in this folder"));
    REQUIRE(game.sendAction(UiAction::Secondary).output.requests.size() == 1);
    CHECK(std::get<app::OpenDirectoryRequest>(game.output.requests[0]).directory ==
          game.data.getPath() / "levels");
    const auto file = game.data.write("levels/new", createCorridorLevel("Fresh"));
    waitUntil([&] { return game.runTicks(30).containsText("Fresh"); });
    CHECK(game.containsText("save it in this folder")); // the cursor stays on its row
    game.data.write("levels/new", createCorridorLevel("Renamed"));
    waitUntil([&] { return game.runTicks(30).containsText("Renamed"); });
    std::filesystem::remove(file);
    waitUntil([&] { return !game.runTicks(30).containsText("Renamed"); });
}

TEST_CASE("a pack opens, scrolls, and plays from the selected level, skipping an invalid one") {
    AppDriver game;
    writePack(game, 12);
    game.data.write("levels/pack/11", "torn");
    CHECK(game.openBrowser().containsText("pack of 12"));
    CHECK(game.confirm().sendAction(UiAction::Last).containsText("Map12!"));
    CHECK_FALSE(game.containsText("Map1!"));
    for (int count = 0; count < 3; ++count) game.sendAction(UiAction::Up); // the last row edits the pack
    game.confirm().skipStageIntro();
    CHECK(game.finishStage().runTicks(16).containsLabels({"STAGE 11", "Map12!"}));
}

TEST_CASE("a pack that is removed while it is open leaves the browser working") {
    AppDriver game;
    writePack(game, 12);
    game.openBrowser().confirm().sendAction(UiAction::Last);
    std::filesystem::remove_all(game.data.getPath() / "levels" / "pack");
    waitUntil([&] { return game.runTicks(30).containsLabels({"LEVELS"}); });
    CHECK(game.escape().isTitleShown());
}

TEST_CASE("typing finds a level in any pack, with the letters that would otherwise move the cursor") {
    AppDriver game;
    writePack(game, 300);
    game.selectTitleEntry(TitleEntry::Levels).tap(PlayerAction::Down).tap(PlayerAction::SecondFire);
    CHECK(game.containsLabels({"Classic", "pack of 2"}));
    CHECK(game.typeText("MAP29x").containsText("Nothing found"));
    CHECK(game.typeText("\b9").runTicks(4).containsLabels({"Map299!", "26x26"}));
    CHECK_FALSE(game.containsText("Map29!"));
    SECTION("Enter plays it") {
        CHECK(game.confirm().runTicks(16).containsText("STAGE 299"));
        CHECK_FALSE(game.getInput().mode == InputMode::Typing);
    }
    SECTION("Esc ends the search, and then the browser") {
        CHECK(game.escape().containsText("pack of 300"));
        CHECK(game.escape().isTitleShown());
    }
}

TEST_CASE("the browser works with the mouse alone") {
    AppDriver game;
    writePack(game, 40);
    constexpr Point secondRow{100, 82};
    CHECK(game.clickText("LEVELS").click(secondRow).click(secondRow).containsLabels({"Map1!", "26x26"}));
    CHECK(game.sendEvent(MouseWheelEvent{3}).click(secondRow).containsLabels({"Map5!", "26x26"}));
    CHECK(game.click({180, 186}).containsText("Map40!"));
    CHECK(game.click({370, 184}).containsText("2 players"));
    CHECK(game.clickText("back").containsText("pack of 40"));
}

TEST_CASE("on an arena, each press of left or right changes the player configuration") {
    AppDriver game;
    game.levels.write("a", formatLevelText("E.2. .. 1.E"));
    const UiAction action = GENERATE(UiAction::Left, UiAction::Right);
    game.openBrowser();
    std::set<std::string> screens;
    for (int pressCount = 0; pressCount < sim::maxPlayers; ++pressCount)
        screens.insert(game.sendAction(action).describeScreen());
    CHECK(screens.size() == 4);
    CHECK(game.containsText("1P against CPU"));
    CHECK(game.sendAction(UiAction::Up).containsLabels({"1 player"}));
    CHECK_FALSE(game.containsText("computer"));
}

TEST_CASE("Tab and F5 open the setup of the selected level") {
    AppDriver game;
    CHECK(game.openCampaignPack().containsLabels({"Tab", "set up"}));
    CHECK(game.sendAction(GENERATE(UiAction::Secondary, UiAction::Reload)).containsText("Difficulty"));
}

#include "app/pack_screens.hpp"
#include "support/author_runs.hpp"
#include "support/catch.hpp"
#include "support/digit_grid.hpp"
#include "tankcity/ui/legend_text.hpp"

namespace tankcity::test {

TEST_CASE("a saved game is named after the title of its pack") {
    AppDriver game;
    std::filesystem::path pack;
    SECTION("a directory") {
        pack = writeGiftPack(game, {"One", "Two"});
    }
    SECTION("a zip") {
        pack = writeGiftZip(game, "1", "levels");
    }
    SECTION("a directory with a levels subdirectory") {
        game.data.write("levels/gift/levels/1.txt", createCorridorLevel("One"));
        game.data.write("levels/gift/levels/2.txt", createCorridorLevel("Two"));
        pack = writeGiftPack(game, {});
    }
    game.getApp().handleRequest(
        ui::StartMatch{game.getApp().getSessions().loadSession(pack, game.getApp().getToast()).value()});
    CHECK(game.skipStageIntro().runTicks(60).relaunch().containsText("Gift 1/2"));
    CHECK(game.sendAction(input::UiAction::Secondary).containsLabels({"CONTINUE"}));
    CHECK(game.containsText("Gift 1/2"));
    std::filesystem::remove_all(pack);
    CHECK(game.relaunch().containsText("1/2"));
}

TEST_CASE("the author's run has the skin source of its level") {
    AppDriver game;
    const auto file = game.data.write("levels/race.txt", addAuthorTime(createCorridorLevel("Race"), 0));
    game.openBrowser().sendAction(input::UiAction::Menu).clickText("Watch the author").runTicks(2);
    REQUIRE(game.containsText("REPLAY"));
    CHECK(game.getApp().getTopScene().getSkinSource() == file);
}

TEST_CASE("the legend screen's warnings about the base have no cell position") {
    const bool hasBase = GENERATE(false, true);
    std::vector<std::string> rows = getSampleRows();
    rows[11] = ".............";
    rows[12] = hasBase ? "......E......" : ".............";
    const level::ParsedLevel parsed = level::parseLevel(
        formatSampleGrid({.header = "legend: " + getDigitLegend() + '\n'}, getSampleDigits(), rows), "grid");
    CHECK(ui::describeLegendWarning(parsed) == "The base has no wall. The editor can add one.");
}

} // namespace tankcity::test

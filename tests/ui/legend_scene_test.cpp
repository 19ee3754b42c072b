#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/digit_grid.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/ui/legend_form.hpp"
#include "tankcity/ui/legend_palette.hpp"
#include "tankcity/ui/scenes/legend.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::UiAction;

namespace {

std::string readLegendTestFile(const std::filesystem::path& file) {
    return io::readFile(file, level::maxLevelBytes);
}

// Answers the sample's symbols with the palette's first row, from left to right.
void answerSampleLegend(AppDriver& game) {
    game.sendAction(UiAction::Confirm);
    for (std::size_t index = 1; index < getSampleDigits().size(); ++index)
        game.sendAction(UiAction::Right).sendAction(UiAction::Confirm);
}

ui::LegendForm createAnsweredForm(const std::filesystem::path& file, const store::GamePaths& paths) {
    store::LevelFile levelFile{{file}};
    levelFile.read();
    ui::LegendForm form{ui::findLegendRequest(levelFile).value(), paths};
    for (std::size_t index = 0; index < sampleSymbols.size(); ++index)
        form.setSymbol(index, static_cast<char32_t>(sampleSymbols[index]));
    return form;
}

} // namespace

TEST_CASE("the legend palette has every name of a legend", "[legend]") {
    for (const level::SymbolDefinition& definition : level::listSymbolDefinitions())
        CHECK_FALSE(ui::getLegendItemName(definition.canonicalSymbol).empty());
}

TEST_CASE("the legend screen asks for each symbol, saves the answer in the file, and plays it", "[legend]") {
    AppDriver game;
    const std::string grid = formatSampleGrid({.cellSeparator = ","});
    const auto file = game.data.write("levels/digits.txt", grid);
    game.openBrowser().confirm();
    CHECK(game.containsText("What is '0'? The grid has it 121 times."));
    CHECK(game.containsLabels({"0", "?"}));
    answerSampleLegend(game);
    CHECK(readLegendTestFile(file) == grid);
    REQUIRE(game.containsText("In this file"));
    CHECK_FALSE(game.containsText("For the pack"));
    game.sendAction(UiAction::Confirm);
    CHECK(readLegendTestFile(file) == "legend: " + getDigitLegend() + '\n' + grid);
    game.runUntilText("1P");
}

TEST_CASE("a double click on the last answer does not save the legend", "[legend]") {
    AppDriver game;
    const auto file = game.data.write("levels/digits.txt", formatSampleGrid());
    game.openBrowser().confirm();
    for (int column = 0; column < 7; ++column) game.click({265 + 17 * column, 49});
    game.click({367, 49}).runTicks(30);
    CHECK(readLegendTestFile(file) == formatSampleGrid());
    game.clickText("In this file");
    CHECK(readLegendTestFile(file) == "legend: " + getDigitLegend() + '\n' + formatSampleGrid());
}

TEST_CASE("the legend screen says what stops the answers from being a level", "[legend]") {
    AppDriver game;
    game.data.write("levels/digits.txt", formatSampleGrid());
    game.openBrowser().confirm().sendAction(UiAction::PageUp);
    CHECK(game.containsText("7 questions have no answer yet."));
    game.sendAction(UiAction::PageDown).sendAction(UiAction::Confirm);
    for (int index = 0; index < 6; ++index) game.sendAction(UiAction::Right);
    for (std::size_t index = 0; index < getSampleDigits().size(); ++index) game.sendAction(UiAction::Confirm);
    CHECK(game.containsText("This is not a level yet: '0' (the base) is one too many"));
}

TEST_CASE("a legend in the manifest reads the other grids of the pack", "[legend]") {
    TempDirectory data;
    const store::GamePaths paths{data.getPath() / "game", data.getPath()};
    const auto first = data.write("levels/pack/1.txt", formatSampleGrid());
    const auto second = data.write("levels/pack/2.json", formatSampleGrid({"[", "[", ",", "]", ",", "]"}));
    ui::LegendForm form = createAnsweredForm(first, paths);
    using enum store::LegendDestination;
    REQUIRE(form.getDestinations() == std::vector{LevelFile, Manifest});
    CHECK(form.save(Manifest) == first);
    CHECK(readLegendTestFile(first) == formatSampleGrid());
    CHECK(store::loadLevel(second)->map == form.getResult().value().level.map);
}

TEST_CASE("a legend for a file that must not change is saved in a copy", "[legend]") {
    TempDirectory data;
    const store::GamePaths paths{data.getPath() / "game", data.getPath()};
    const auto file = data.write(GENERATE("downloads/old.txt", "levels/old.txt"), formatSampleGrid());
    if (file.parent_path() == paths.getUserLevelDirectory())
        std::filesystem::permissions(file, std::filesystem::perms::owner_read);
    ui::LegendForm form = createAnsweredForm(file, paths);
    REQUIRE(form.getDestinations() == std::vector{store::LegendDestination::Copy});
    const std::filesystem::path copy = form.save(store::LegendDestination::Copy);
    CHECK(copy.parent_path() == paths.getUserLevelDirectory());
    CHECK(store::loadLevel(copy)->map == form.getResult().value().level.map);
    CHECK(readLegendTestFile(file) == formatSampleGrid());
}

TEST_CASE("a legend does not overwrite a file that has changed meanwhile", "[legend]") {
    TempDirectory data;
    const auto file = data.write("levels/old.txt", formatSampleGrid());
    ui::LegendForm form = createAnsweredForm(file, {data.getPath() / "game", data.getPath()});
    data.write("levels/old.txt", "edited");
    CHECK_THROWS_AS(form.save(store::LegendDestination::LevelFile), FileError);
    CHECK(readLegendTestFile(file) == "edited");
    CHECK(form.getDestinations().back() == store::LegendDestination::Copy);
}

TEST_CASE("a pasted grid needs a legend only if it is no level", "[legend]") {
    CHECK_FALSE(ui::findPastedLegendRequest(formatNativeSample()));
    CHECK_FALSE(ui::findPastedLegendRequest("Hello there"));
    const std::string text = ui::findPastedLegendRequest("Ada: look\n" + formatSampleGrid()).value().text;
    CHECK(level::readLevel("legend: " + getDigitLegend() + '\n' + text, "file") ==
          level::readLevel(formatNativeSample(), "file"));
}

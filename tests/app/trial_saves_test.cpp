#include "app/open_field.hpp"
#include "tankcity/core/format.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

namespace {

AppDriver& startTrial(AppDriver& game, const std::string& name) {
    const std::filesystem::path file = game.levels.write(name, "name: " + name + '\n' + formatOpenField());
    return game.relaunch().dropFile(file).skipStageIntroAndSpawn();
}

// Returns the level names of the saved games, sorted and separated by spaces.
std::string listSavedLevels(AppDriver& game) {
    std::vector<std::string> names;
    for (const store::SaveGamePtr& saved : loadSaveGames(game.relaunch().getStores()))
        names.push_back(saved->setup.level.name);
    std::ranges::sort(names);
    return joinText(names, " ");
}

} // namespace

TEST_CASE("a trial replaces the previous trial, and never a permanent save") {
    AppDriver game;
    game.startGame().runTicks(60);
    for (const char* name : {"First", "Second", "Third"}) {
        CHECK(listSavedLevels(startTrial(game, name)) == std::string{"Alpha "} + name);
    }
    game.openBrowser().confirm().skipStageIntro().escape().clickText("QUIT");
    CHECK(listSavedLevels(game) == "Alpha First");
}

TEST_CASE("a trial becomes permanent after SAVE AND QUIT, a finished stage, or three minutes") {
    AppDriver game;
    std::string expectedLevels = "First Next";
    SECTION("SAVE AND QUIT") {
        startTrial(game, "First").escape().clickText("SAVE AND QUIT").runTicks(2);
    }
    SECTION("a finished stage") {
        game.openCampaignPack().confirm().skipStageIntro().finishStage().skipStageIntro();
        expectedLevels = "Beta Next";
    }
    SECTION("three minutes") {
        startTrial(game, "First").runTicks(3 * 60 * sim::ticksPerSecond);
    }
    SECTION("but not by continuing it") {
        CHECK(startTrial(game, "First").relaunch().containsText("Last tried: First"));
        game.confirm().escape().runTicks(60);
        expectedLevels = "Next";
    }
    CHECK(listSavedLevels(startTrial(game, "Next")) == expectedLevels);
}

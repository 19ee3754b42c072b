#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/operating_system.hpp"
#include "support/storage_faults.hpp"
#include "support/test_paths.hpp"
#include "support/wait_until.hpp"
#include "tankcity/core/format.hpp"

using namespace tankcity::input;
using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::ui;

namespace {

std::vector<std::filesystem::path> listSaveFiles(const AppDriver& game, std::string_view extension) {
    std::vector<std::filesystem::path> files = io::listFiles(game.data.getPath() / "runs");
    std::erase_if(files, [&](const std::filesystem::path& file) { return file.extension() != extension; });
    return files;
}

// Reads the file, which is all that remains if the process is killed.
int readSavedTick(const AppDriver& game) {
    const std::vector<std::filesystem::path> files = listSaveFiles(game, ".json");
    REQUIRE(files.size() == 1);
    const store::SaveGame saved = io::parseFile(files[0], store::maxSaveGameBytes, store::readSaveGame);
    return saved.stageProgress.world ? saved.stageProgress.world->tick : 0;
}

AppDriver& selectSaveAndQuit(AppDriver& game) {
    return game.escape().runTicks(InputState::inputLockoutTicks).tap(PlayerAction::Up).confirm().runTicks(1);
}

} // namespace

TEST_CASE("play is saved every 5 seconds of real time") {
    AppDriver game;
    game.levels.write("campaign/1", formatLevelText("*.@ ..@ @@@"));
    const int speed = GENERATE(100, 50);
    game.getSettings().speed = speed;
    const int intervalTicks = 300 * speed / 100;
    game.startGame();
    for (int saveCount = 1; saveCount <= 3; ++saveCount)
        CHECK(readSavedTick(game.runTicks(intervalTicks)) == saveCount * intervalTicks);
}

TEST_CASE("a failed save on quitting or closing is shown every time, and can be retried") {
    AppDriver game;
    game.startGame().runTicks(59);
    std::optional<FullDisk> fullDisk{std::in_place};
    const bool isClosing = GENERATE(false, true);
    const auto quitGame = [&] -> AppDriver& {
        return isClosing ? game.closeWindow() : selectSaveAndQuit(game);
    };

    const char* cause = isWindows ? "No space left on device" : "File too large";
    CHECK(quitGame().containsLabels(
        {formatText("The game was not saved (cannot write it: {}).", cause), "TRY AGAIN"}));
    CHECK(game.confirm().runTicks(2).containsText("TRY AGAIN"));
    CHECK(game.escape().runTicks(1).containsText("PAUSED"));
    CHECK_FALSE(game.containsText("TRY AGAIN"));
    game.escape();
    CHECK(quitGame().containsText("TRY AGAIN"));
    CHECK_FALSE(game.getApp().shouldQuit());

    SECTION("with space freed") {
        fullDisk.reset();
        game.confirm().runTicks(2);
        CHECK(game.getApp().shouldQuit() == isClosing);
        CHECK(game.getApp().shutDown());
        CHECK(readSavedTick(game) == 60);
        CHECK(game.getStores().replays.listReplays().size() == 1);
    }
    SECTION("without saving") {
        game.tap(PlayerAction::Up).confirm().runTicks(1);
        CHECK(game.getApp().shouldQuit() == isClosing);
        CHECK(game.containsText("CONTINUE") != isClosing);
        CHECK_FALSE(game.getApp().shutDown());
    }
}

TEST_CASE("a second press of the close button exits, saved or not") {
    AppDriver game;
    game.startGame();
    const FullDisk fullDisk;
    CHECK_FALSE(game.closeWindow().getApp().shouldQuit());
    CHECK(game.closeWindow().getApp().shouldQuit());
    CHECK_FALSE(game.getApp().shutDown());
}

TEST_CASE("a stage has one save and one replay, however often it is resumed") {
    AppDriver game;
    game.startGame().runTicks(20);
    const std::vector<std::filesystem::path> saveFiles = listSaveFiles(game, ".json");
    selectSaveAndQuit(game).confirm().escape().runTicks(20).relaunch().confirm().escape().runTicks(20);
    CHECK(listSaveFiles(game, ".json") == saveFiles);

    const std::vector<store::ReplayEntry> replays = game.winStage().getStores().replays.listReplays();
    REQUIRE(replays.size() == 1);
    CHECK(replays[0].header.value().outcome == sim::Outcome::Won);
    CHECK(game.relaunch().selectTitleEntry(TitleEntry::Replays).containsText("1 player  record"));
}

TEST_CASE("a save has the size of one stage, and the pack's levels are written once and are removed with the "
          "game") {
    AppDriver game;
    const auto getSaveSize = [&] { return std::filesystem::file_size(listSaveFiles(game, ".json").at(0)); };
    const std::uintmax_t smallPackSize = (game.startGame().runTicks(9).escape(), getSaveSize());
    game.relaunch()
        .sendAction(UiAction::Secondary)
        .sendAction(UiAction::Secondary)
        .sendAction(UiAction::Down)
        .confirm()
        .runTicks(1);
    CHECK(io::listFiles(game.data.getPath() / "runs").empty());

    for (int number = 3; number <= 200; ++number)
        game.levels.write(formatText("campaign/{}", number), formatLevelText(""));
    game.startGame();
    const io::FileMetadata stageList = io::readFileMetadata(listSaveFiles(game, ".stages").at(0));
    game.runTicks(9).escape();
    CHECK(getSaveSize() < smallPackSize + 100);
    game.relaunch().confirm().escape().finishStage().skipStageIntro();
    CHECK(game.containsLabels({"STAGE", "2", "of 200"}));
    CHECK_FALSE(io::hasChanged(stageList));
}

#ifndef _WIN32 // its names are UTF-16
TEST_CASE("a resumed game finds its files in a directory whose name is not UTF-8") {
    AppDriver game;
    const std::filesystem::path directory =
        game.levels.write("caf\xE9/1", createCorridorLevel("Alpha")).parent_path();
    game.levels.write(directory / "2", createCorridorLevel("Beta"));
    game.queueEvent(FileDropEvent{directory});
    game.skipStageIntro().runTicks(1).relaunch().levels.write(directory / "2", createCorridorLevel("Gamma"));
    CHECK(game.confirm().escape().finishStage().skipStageIntro().containsLabels(
        {"STAGE", "2", "of 2", "Gamma"}));
}
#endif

TEST_CASE(
    "a resumed game takes a stage that has not begun from its file, or from the save if that is missing "
    "or invalid") {
    AppDriver game;
    game.startGame();
    const bool isSavedBetweenStages = GENERATE(false, true);
    if (isSavedBetweenStages) game.winStage();
    game.terminate();

    std::string expectedName = "Beta";
    SECTION("changed") {
        expectedName = "Gamma";
        game.levels.write("campaign/2", createCorridorLevel(expectedName));
    }
    SECTION("missing") {
        std::filesystem::remove(game.levels.getPath() / "campaign" / "2");
    }
    SECTION("invalid") {
        game.levels.write("campaign/2", "pace: 0");
    }
    SECTION("the save's copy is missing") {
        std::filesystem::remove(listSaveFiles(game, ".stages").at(0));
    }
    game.relaunch().confirm();
    if (!isSavedBetweenStages) game.escape().finishStage();
    CHECK(game.skipStageIntro().containsLabels({"STAGE", "2", "of 2", expectedName}));
}

TEST_CASE("a long list of replays is read in the background, and is then complete") {
    AppDriver game;
    for (int number = 100; number <= 300; ++number)
        game.data.write(formatText("replays/{}.tankreplay", number), "");
    game.getApp().handleRequest(OpenScreen{ScreenId::ReplayList});
    CHECK_FALSE(game.runTicks(0).containsText("300.tankreplay"));
    waitUntil([&] { return game.runTicks(1).containsText("300.tankreplay"); });
    CHECK(game.sendAction(UiAction::Last).containsText("100.tankreplay"));
}

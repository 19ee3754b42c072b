#include "app/lobby_fixtures.hpp"
#include "app/pack_screens.hpp"
#include "support/author_runs.hpp"
#include "support/level_text.hpp"
#include "support/operating_system.hpp"
#include "support/pack_archives.hpp"
#include "tankcity/ui/archive_picker.hpp"
#include "tankcity/ui/pack_loader.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

namespace {

LevelNames readInstalledNames(const AppDriver& game) {
    return readValidLevelNames(game.data.getPath() / "levels");
}

bool isStageStarting(AppDriver& game, std::string_view levelName) {
    return waitForJob(game).runTicks(16).containsLabels({"STAGE 1", levelName});
}

} // namespace

TEST_CASE("a dropped zip is described, and installed only on request") {
    AppDriver game;
    CHECK(game.dropFile(writeGiftZip(game, "1"))
              .containsLabels({"Gift", "2 levels", "version 1, by Ada", "For you."}));
    SECTION("install") {
        CHECK(isStageStarting(game.confirm(), "Edition 1"));
        CHECK(readInstalledNames(game) == LevelNames{"Edition 1", "Last"});
        CHECK(game.relaunch().dropFile(writeGiftZip(game, "1")).containsText("already installed"));
    }
    SECTION("only play") {
        CHECK(isStageStarting(game.clickText("PLAY WITHOUT INSTALLING"), "Edition 1"));
        CHECK(readInstalledNames(game).empty());
    }
    SECTION("cancel") {
        CHECK(game.escape().isTitleShown());
        CHECK(readInstalledNames(game).empty());
    }
}

TEST_CASE("only a newer version replaces the installed one by default") {
    const auto [version, question, expectedName] = GENERATE(table<std::string, std::string, std::string>(
        {{"10", "keeps your records and saved games", "Edition 10"},
         {"2.0", "You already have version 2", "Edition 2"},
         {"1", "older than the version that you have, 2", "Edition 2"}}));
    AppDriver game;
    writeGiftZip(game, "2", "levels");
    CHECK(game.dropFile(writeGiftZip(game, version)).containsText(question));
    CHECK(isStageStarting(game.confirm(), expectedName));
    CHECK(readInstalledNames(game) == LevelNames{expectedName, "Last"});
}

TEST_CASE("an older version replaces the installed one on request") {
    AppDriver game;
    writeGiftZip(game, "2", "levels");
    waitForJob(game.dropFile(writeGiftZip(game, "1")).clickText("REPLACE IT ANYWAY"));
    CHECK(readInstalledNames(game) == LevelNames{"Edition 1", "Last"});
}

TEST_CASE("an update from the command line starts at the requested stage") {
    AppDriver game;
    writeGiftZip(game, "1", "levels");
    game.getApp().handleRequest(ui::OpenInstallOffer{writeGiftZip(game, "2"), 2});
    CHECK(waitForJob(game.confirm()).runTicks(16).containsLabels({"STAGE 2", "Last"}));
}

TEST_CASE("a file that is no zip is refused with a warning") {
    AppDriver game;
    CHECK(game.dropFile(game.data.write("torn.zip", "PK torn")).containsText("This cannot be played"));
    CHECK(game.isTitleShown());
}

TEST_CASE("a zip that is dropped during a match waits for the player's answer") {
    AppDriver game;
    CHECK_FALSE(game.startGame().dropFile(writeGiftZip(game, "1")).containsText("INSTALL AND PLAY"));
    CHECK(isStageStarting(game.sendAction(UiAction::Reload).clickText("INSTALL AND PLAY"), "Edition 1"));
}

TEST_CASE("in a room, only the host can offer a dropped zip, which is named by its title") {
    AppDriver host;
    AppDriver guest{host.network};
    joinLobby(guest, hostLobby(host));
    CHECK(guest.dropFile(writeGiftZip(guest, "1")).containsText("Leave the online game first"));
    host.dropFile(writeGiftZip(host, "1")).clickText("PLAY WITHOUT INSTALLING");
    guest.runTicks(500).runUntilText("Gift");
    CHECK(readInstalledNames(guest).empty());
}

TEST_CASE("the list offers once to replace the older of two versions, and its menu still can") {
    AppDriver game;
    writeGiftZip(game, "1", "levels");
    writeGiftZip(game, "2", "levels");
    REQUIRE(game.selectTitleEntry(TitleEntry::Levels).runTicks(1).containsText("newer than your version 1"));
    SECTION("declined") {
        CHECK_FALSE(game.clickText("KEEP BOTH").runTicks(2).containsText("KEEP BOTH"));
        CHECK_FALSE(game.relaunch().openBrowser().runTicks(2).containsText("KEEP BOTH"));
        game.sendAction(UiAction::Down).sendAction(UiAction::Menu).clickText("Replace older version");
    }
    SECTION("accepted") {}
    waitForJob(game.clickText("UPDATE"));
    CHECK(readInstalledNames(game) == LevelNames{"Edition 2", "Last"});
}

TEST_CASE("a zip is installed without a drop") {
    AppDriver game;
    const std::filesystem::path file = writeGiftZip(game, "1", GENERATE("Downloads", "exports"));
    game.openBrowser();
    SECTION("from the list of zips") {
        CHECK(game.sendAction(UiAction::Last).confirm().containsText("gift 1.zip"));
        game.confirm();
    }
    SECTION("from its pasted path") {
        game.paste(pathToUtf8(file));
    }
    waitForJob(game.clickText("INSTALL AND PLAY"));
    CHECK(readInstalledNames(game) == LevelNames{"Edition 1", "Last"});
}

TEST_CASE("a pasted path is read as terminals and file managers write it") {
    const std::string root = getRootName();
    const std::string uriRoot = isWindows ? "/" + root : "";
    const std::string path = root + "/a b/é%.zip";
    for (const std::string& text :
         {path, " '" + path + "'\n", '"' + path + '"', "file://" + uriRoot + "/a%20b/%C3%A9%25.zip\r\n",
          "copy\nfile://localhost" + uriRoot + "/a%20b/%c3%a9%.zip"})
        CHECK(ui::parsePastedPath(text) == pathFromUtf8(path));
    for (const char* text : {"", "\n''\n", "pack.zip", "file://", "see\n/a.zip"})
        CHECK_FALSE(ui::parsePastedPath(text).has_value());
}

TEST_CASE("the list shows a zip's manifest, and makes an editable copy of it") {
    AppDriver game;
    writeGiftZip(game, "3", "levels");
    CHECK(game.openBrowser().containsLabels({"ZIP", "Gift", "version 3, by Ada", "For you."}));
    game.confirm().sendAction(UiAction::Menu).clickText("Delete");
    CHECK(readInstalledNames(game) == LevelNames{"Edition 3", "Last"});
    CHECK(
        waitForJob(enterText(game.clickText("Make an editable copy"), "Mine")).containsText("1. Edition 3"));
    CHECK(readValidLevelNames(game.data.getPath() / "levels" / "mine") == LevelNames{"Edition 3", "Last"});
}

TEST_CASE("the list shows an empty pack and a manifest's error") {
    AppDriver game;
    game.data.write("levels/a/pack.txt", "title: Empty\n");
    game.data.write("levels/b/pack.txt", "legend: nonsense\n");
    CHECK(game.openBrowser().containsLabels({"Empty", "no levels yet"}));
    CHECK(game.containsText("pack.txt:1:"));
    CHECK(game.confirm().containsText("Edit this pack"));
}

TEST_CASE("no frame of the list shows a pack's note") {
    AppDriver game;
    for (int index = 0; index < 20; ++index)
        game.data.write(formatText("levels/gift/0-note-{}.txt", index), "Thanks for playing.\n");
    writeGiftPack(game);
    CHECK(game.openBrowser().containsText("pack of 3"));
    CHECK_FALSE(game.confirm().containsText("note"));
    CHECK(game.containsText("Three"));
}

TEST_CASE("a code goes from one list to another, with its author's time") {
    AppDriver sender;
    sender.data.write("levels/race", addAuthorTime(createCorridorLevel("Race"), 0));
    SECTION("with Ctrl+C") {
        sender.openBrowser().tapKey("c", {.control = true});
    }
    SECTION("with a gamepad") {
        sender.connectGamepads(1).openBrowser().tapButton(GamepadButton::Y).tapButton(GamepadButton::A);
    }
    AppDriver receiver;
    receiver.clipboard.text = "try this: " + sender.clipboard.text;
    CHECK(receiver.openBrowser()
              .sendAction(UiAction::Menu)
              .clickText("Paste a code")
              .runTicks(16)
              .containsText("Race"));
    CHECK(receiver.relaunch().openBrowser().containsText("author 0:"));
    CHECK(receiver.sendAction(UiAction::Menu).clickText("Watch the author").containsText("REPLAY"));
}

TEST_CASE("a grid without a legend opens the legend screen, however it arrives") {
    AppDriver game;
    const std::filesystem::path file = game.data.write("levels/grid.txt", createDigitGrid());
    SECTION("from the list") {
        CHECK(game.openBrowser().containsText("This grid needs a legend"));
        game.confirm();
    }
    SECTION("dropped") {
        game.dropFile(file);
    }
    SECTION("pasted") {
        game.openBrowser().paste(createDigitGrid());
    }
    SECTION("from the command line") {
        game.getApp().handleRequest(ui::OpenLegend{file});
    }
    CHECK(game.runTicks(1).containsLabels({"LEGEND"}));
}

TEST_CASE("a pasted level that begins with a comment is not taken for a path") {
    AppDriver game;
    game.openBrowser().paste("// " + std::string(5000, 'x') + '\n' +
                             formatLevelText("E. .. 1", "name: Sent"));
    CHECK(readInstalledNames(game) == LevelNames{"Sent"});
}

TEST_CASE("a failed installation is reported, and returns to the scene below") {
    AppDriver game;
    const std::filesystem::path file = writeGiftZip(game, "1");
    game.dropFile(file);
    game.data.write("levels", "a file where the directory belongs");
    CHECK(waitForJob(game.confirm()).containsText("The pack cannot be installed"));
    CHECK(game.isTitleShown());
}

TEST_CASE("while a room is open, no command of the list changes a level or a pack") {
    AppDriver game;
    writeGiftPack(game);
    hostLobby(game).getApp().handleRequest(ui::OpenScreen{ui::ScreenId::CustomLevels});
    const auto checkRefused = [&](std::string_view label) {
        CAPTURE(label);
        game.getApp().getToast().dismiss();
        CHECK(game.sendAction(UiAction::Menu).clickText(label).containsText("Leave the online game first"));
    };
    game.runTicks(1).sendAction(UiAction::Down);
    for (const char* label : {"Edit this pack", "Delete the pack", "Deleted items"}) checkRefused(label);
    game.confirm();
    for (const char* label : {"Copy to a pack", "Move to a pack", "Rename", "Duplicate", "Delete"})
        checkRefused(label);
    game.paste(createCorridorLevel("Sent"));
    CHECK(readValidLevelNames(game.data.getPath() / "levels" / "gift") == LevelNames{"One", "Two", "Three"});
}

TEST_CASE("an update continues the pack's saved game by default") {
    AppDriver game;
    game.dropFile(writeGiftZip(game, "1")).clickText("INSTALL AND PLAY");
    waitForJob(game).skipStageIntro().finishStage();
    SECTION("after a restart") {
        game.relaunch().dropFile(writeGiftZip(game, "2"));
    }
    SECTION("during that game") {
        game.skipStageIntro().dropFile(writeGiftZip(game, "2")).sendAction(UiAction::Reload);
    }
    REQUIRE(game.containsText("UPDATE AND CONTINUE"));
    waitForJob(game.confirm()).runTicks(16);
    CHECK(readInstalledNames(game) == LevelNames{"Edition 2", "Last"});
    CHECK(game.containsText("Last"));
}

TEST_CASE("an update does not offer to continue a saved game of another pack") {
    AppDriver game;
    writeGiftZip(game, "1", "levels");
    game.startGame().finishStage().relaunch();
    CHECK(game.dropFile(writeGiftZip(game, "2")).containsText("UPDATE AND PLAY"));
}

TEST_CASE("a pasted path can start at the home directory") {
    const char* home = std::getenv("HOME");
    const std::optional<std::filesystem::path> expected =
        home != nullptr ? std::optional{std::filesystem::path{home} / "a b.zip"} : std::nullopt;
    CHECK(ui::parsePastedPath("~/a b.zip") == expected);
}

TEST_CASE("a pack with many unread levels is read by a job, which then starts it") {
    AppDriver game;
    LevelNames names;
    while (names.size() < 2 * ui::maxSynchronousFileCount)
        names.push_back(formatText("Lane {}", names.size() + 1));
    const std::filesystem::path directory = writeGiftPack(game, names);
    const auto expectJobAndStage = [&](std::string_view stageLabel, std::string_view levelName) {
        CHECK(dynamic_cast<const ui::JobScene*>(&game.getApp().getTopScene()) != nullptr);
        CHECK(waitForJob(game).runTicks(16).containsLabels({stageLabel, levelName}));
    };
    game.getApp().handleRequest(ui::ReturnToMenu{ui::BrowserLocation{directory / "2.txt"}});
    game.sendAction(UiAction::Confirm);
    expectJobAndStage("STAGE 2", "Lane 2");
    game.relaunch().queueEvent(FileDropEvent{directory}).runTicks(0);
    expectJobAndStage("STAGE 1", "Lane 1");
    game.relaunch().dropFile(game.data.write("Downloads/gift.zip", archiveDirectory(directory).bytes));
    REQUIRE(game.sendAction(UiAction::Down).containsText("PLAY WITHOUT INSTALLING"));
    game.confirm();
    expectJobAndStage("STAGE 1", "Lane 1");
}

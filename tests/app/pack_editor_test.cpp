#include "app/pack_screens.hpp"
#include "support/digit_grid.hpp"
#include "support/level_text.hpp"
#include "support/wait_until.hpp"
#include "tankcity/level/share_code.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

namespace {

struct GiftEditor {
    AppDriver game;
    const std::filesystem::path directory = game.data.getPath() / "levels" / "gift";
    const LevelNames originalNames{"One", "Two", "Three"};

    GiftEditor() { openGiftEditor(game); }

    LevelNames readNames() const { return readValidLevelNames(directory); }
    AppDriver& undo() { return game.tapKey("z", {.control = true}); }
    AppDriver& openLevelMenu() { return game.sendAction(UiAction::Menu); }

    static Point getRowCenter(int rowIndex) { return {120, 52 + 30 * rowIndex}; }
};

} // namespace

TEST_CASE("a new pack has the remembered author, and takes a level that is drawn in it") {
    AppDriver game;
    game.getSettings().authorName = "Ada";
    game.openBrowser().sendAction(UiAction::Down).confirm();
    CHECK(enterText(game, "For {Bo}/..").containsLabels({"For {Bo}/..", "version 1, by Ada"}));
    CHECK(game.containsText("This pack has no levels yet"));
    game.clickText("Draw a new level").tapKey("b").tapKey("space").tapKey("s", {.control = true});
    const std::vector<store::LevelFile> files = store::readLevelFiles(game.data.getPath() / "levels");
    REQUIRE(files.size() == 1);
    CHECK(files[0].pack->getTitle() == "For {Bo}/..");
}

TEST_CASE_METHOD(GiftEditor, "each field of the manifest is saved when it is entered, and can be undone") {
    game.clickText("Title and details");
    for (const char* text : {"Present", "Bo", "2.5", "Line: one"})
        enterText(game.sendAction(UiAction::Confirm), text).sendAction(UiAction::Down);
    CHECK(game.escape().containsLabels({"Present", "version 2.5, by Bo"}));
    CHECK(store::readPack(directory).manifest.description == "Line: one");
    CHECK(game.getSettings().authorName == "Bo");
    CHECK(undo().containsText(R"(Changing "For you." to "Line: one")"));
    CHECK(store::readPack(directory).manifest.description == "For you.");
}

TEST_CASE_METHOD(GiftEditor, "a level is reordered with each device, and the move can be undone") {
    SECTION("keys") {
        game.sendAction(UiAction::Secondary).sendAction(UiAction::Last).sendAction(UiAction::Confirm);
    }
    SECTION("a drag") {
        game.drag(getRowCenter(0), getRowCenter(2));
    }
    SECTION("a drag past the end of the list") {
        game.drag(getRowCenter(0), {300, 214});
    }
    SECTION("clicks") {
        game.click(getRowCenter(0)).clickText("Move up or down").click(getRowCenter(2));
    }
    SECTION("a gamepad") {
        game.connectGamepads(1);
        for (const auto button :
             {GamepadButton::Y, GamepadButton::Down, GamepadButton::Down, GamepadButton::A})
            game.tapButton(button);
    }
    CHECK(readNames() == LevelNames{"Two", "Three", "One"});
    CHECK(game.containsText("3. One"));
    CHECK(undo().containsText("1. One"));
    CHECK(readNames() == originalNames);
}

TEST_CASE_METHOD(GiftEditor, "a cancelled move and a click change nothing") {
    CHECK(game.sendAction(UiAction::Secondary).sendAction(UiAction::Down).containsText("2. One"));
    CHECK(game.escape().containsText("1. One"));
    CHECK_FALSE(game.click(getRowCenter(1)).containsText("Rename"));
    CHECK(game.click(getRowCenter(1)).containsText("Rename"));
    CHECK(readNames() == originalNames);
}

TEST_CASE("a drag that is held below the list scrolls it") {
    AppDriver game;
    openGiftEditor(game, {"A", "B", "C", "D", "E", "F", "G", "H"});
    game.sendEvent(MouseButtonEvent{ButtonPhase::Press, MouseButton::Left, {{120, 52}, {}}});
    game.sendEvent(MouseMoveEvent{{{120, 200}, {}}, true}).runUntilText("8. A");
    game.sendEvent(MouseButtonEvent{ButtonPhase::Release, MouseButton::Left, {{120, 200}, {}}});
    CHECK(readValidLevelNames(game.data.getPath() / "levels" / "gift").back() == "A");
}

TEST_CASE_METHOD(GiftEditor, "each change to a level is shown at once, and can be undone") {
    LevelNames expectedNames;
    game.sendAction(UiAction::Left).sendAction(UiAction::Down);
    SECTION("rename") {
        enterText(openLevelMenu().clickText("Rename"), "Deux");
        expectedNames = {"One", "Deux", "Three"};
    }
    SECTION("duplicate") {
        openLevelMenu().clickText("Duplicate");
        expectedNames = {"One", "Two", "Two (2)", "Three"};
    }
    SECTION("delete") {
        game.sendAction(UiAction::Delete);
        expectedNames = {"One", "Three"};
    }
    SECTION("drop") {
        game.dropFile(game.levels.getPath() / "campaign" / "2");
        expectedNames = {"One", "Two", "Three", "Beta"};
    }
    SECTION("paste") {
        game.paste(createCorridorLevel("Sent"));
        expectedNames = {"One", "Two", "Three", "Sent"};
    }
    SECTION("paste a grid") {
        game.paste(formatSampleGrid()).sendAction(UiAction::Confirm);
        for (std::size_t index = 1; index < getSampleDigits().size(); ++index)
            game.sendAction(UiAction::Right).sendAction(UiAction::Confirm);
        CHECK_FALSE(game.containsText("save and play"));
        game.clickText("save");
        expectedNames = {"One", "Two", "Three", "Pasted level"};
    }
    SECTION("move to a new pack") {
        openLevelMenu().clickText("Move to a pack").sendAction(UiAction::Confirm);
        enterText(game, "Other");
        CHECK(readValidLevelNames(game.data.getPath() / "levels" / "other") == LevelNames{"Two"});
        expectedNames = {"One", "Three"};
    }
    CHECK(readNames() == expectedNames);
    for (int number = 1; const std::string& name : expectedNames)
        CHECK(game.containsText(formatText("{}. {}", number++, name)));
    undo();
    CHECK(readValidLevelNames(game.data.getPath() / "levels") == originalNames);
}

TEST_CASE_METHOD(GiftEditor, "a pasted code becomes the pack's last level") {
    game.paste(level::encodeShareCode(level::readLevel(formatLevelText("E. .. 1", "name: Sent"), "")));
    CHECK(game.containsText("4. Sent"));
}

TEST_CASE_METHOD(GiftEditor, "existing levels are copied once each, and only the player's own are moved") {
    game.data.write("levels/loose.txt", createCorridorLevel("Loose"));
    game.clickText("Add existing levels").confirm().sendAction(UiAction::Secondary);
    CHECK(readNames() == originalNames);
    game.confirm().confirm().escape().sendAction(UiAction::Last).sendAction(UiAction::Secondary);
    CHECK(game.containsText("2 added to Gift"));
    CHECK(game.clickText("done").containsText("5. Loose"));
    CHECK(readValidLevelNames(game.data.getPath() / "levels") ==
          LevelNames{"One", "Two", "Three", "Alpha", "Loose"});
    CHECK(readValidLevelNames(game.levels.getPath()) == LevelNames{"Alpha", "Beta"});
}

TEST_CASE_METHOD(GiftEditor, "a deleted level and a deleted pack are restored after a restart") {
    game.sendAction(UiAction::Left).sendAction(UiAction::Delete).clickText("Delete the pack");
    CHECK(game.clickText("DELETE THE PACK").runTicks(1).containsLabels({"LEVELS"}));
    CHECK_FALSE(std::filesystem::exists(directory));
    game.relaunch().selectTitleEntry(TitleEntry::Levels);
    for (const char* name : {"Gift", "One"}) {
        CHECK(game.sendAction(UiAction::Menu).clickText("Deleted items").containsLabels({name}));
        game.sendAction(UiAction::Confirm);
    }
    CHECK(readNames() == originalNames);
}

TEST_CASE_METHOD(GiftEditor, "the list undoes the deletion of a pack") {
    game.clickText("Delete the pack").clickText("DELETE THE PACK").runTicks(1);
    CHECK(undo().containsText("pack of 3, by Ada"));
    CHECK(readNames() == originalNames);
}

TEST_CASE_METHOD(GiftEditor, "playing a level returns to the pack editor") {
    game.sendAction(UiAction::Left).sendAction(UiAction::Last).sendAction(UiAction::Reload);
    CHECK(game.runTicks(16).containsLabels({"STAGE 3", "Three"}));
    game.skipStageIntro().finishStage();
    for (int count = 0; count < 5 && !game.runTicks(80).containsText("Export as a zip"); ++count)
        game.escape();
    CHECK(game.sendAction(UiAction::Menu).containsLabels({"Three", "Edit"}));
}

TEST_CASE("sorting rates every level, puts the easiest first and an arena last, and can be undone") {
    AppDriver game;
    game.data.write("levels/gift/0.txt", formatLevelText("E.2. .. 1.E", "name: Arena"));
    openGiftEditor(game, {"Easy"}).clickText("Sort by difficulty");
    waitUntil([&] { return game.runTicks(1).containsText("Sorted"); });
    CHECK(game.containsText("trivial"));
    const std::filesystem::path directory = game.data.getPath() / "levels" / "gift";
    CHECK(readValidLevelNames(directory) == LevelNames{"Easy", "Arena"});
    game.clickText("Undo sort");
    CHECK(readValidLevelNames(directory) == LevelNames{"Arena", "Easy"});
    CHECK(game.runTicks(130).clickText("Test all").runTicks(2).containsText("The test is finished"));
    CHECK(openGiftEditor(game, {"Easy"}).containsText("trivial"));
    CHECK_FALSE(openGiftEditor(game.relaunch(), {"Easy"}).containsText("trivial"));
}

TEST_CASE_METHOD(GiftEditor,
                 "an export says where the zip is, names an omitted file, and opens the directory") {
    game.data.write("levels/gift/sketch.png", "image");
    CHECK(waitForJob(game.clickText("Export as a zip")).containsText("gift-1.zip (version 1)"));
    CHECK(game.containsText("1 file was left out: sketch.png"));
    REQUIRE(game.clickText("OPEN ITS FOLDER").output.requests.size() == 1);
    const std::filesystem::path exports =
        std::get<app::OpenDirectoryRequest>(game.output.requests[0]).directory;
    CHECK(readValidLevelNames(exports / "gift-1.zip") == originalNames);
    CHECK(game.runTicks(1).sendAction(UiAction::Menu).containsText("Rename"));
}

TEST_CASE_METHOD(GiftEditor, "an export names and selects a broken level") {
    game.data.write("levels/gift/2.txt", createCorridorLevel("Two") + "pace: 0\n");
    CHECK(waitForJob(game.clickText("Export as a zip")).containsText("CANNOT BE EXPORTED"));
    CHECK(game.getStores().achievements.getLog().records.empty());
    CHECK(game.containsText("2.txt:"));
    CHECK(game.escape().sendAction(UiAction::Menu).containsLabels({"2.txt", "Edit"}));
}

TEST_CASE_METHOD(GiftEditor, "a change that an invalid manifest prevents is reported, and is not shown") {
    game.data.write("levels/gift/pack.txt", "legend: nonsense\n");
    game.drag(getRowCenter(0), getRowCenter(2));
    CHECK(game.containsText("The order cannot be saved"));
    CHECK(game.containsText("1. One"));
}

TEST_CASE("the list copies a built-in level to a pack, and opens that pack's editor from its heading") {
    AppDriver game;
    writeGiftPack(game, {"One"});
    game.openCampaignPack().sendAction(UiAction::Menu).clickText("Copy to a pack").confirm();
    CHECK(game.containsLabels({"Alpha", "26x26"}));
    CHECK_FALSE(game.containsText("edit pack"));
    CHECK(game.escape().sendAction(UiAction::Down).confirm().clickText("edit pack").containsText("2. Alpha"));
}

TEST_CASE_METHOD(GiftEditor, "the skin screen opens for the pack, and returns to its editor") {
    CHECK_FALSE(game.clickText("Skin and music").containsText("Export as a zip"));
    CHECK(game.containsText("Gift"));
    CHECK(game.escape().containsText("Export as a zip"));
}

TEST_CASE("the list changes a loose level without making a pack of its directory") {
    AppDriver game;
    const std::filesystem::path directory =
        game.data.write("levels/a.txt", createCorridorLevel("Mine")).parent_path();
    game.openBrowser().sendAction(UiAction::Menu).clickText("Duplicate");
    CHECK(enterText(game.sendAction(UiAction::Menu).clickText("Rename"), "Yours")
              .containsLabels({"Yours", "26x26"}));
    game.sendAction(UiAction::Menu).clickText("Delete");
    CHECK(readValidLevelNames(directory) == LevelNames{"Mine"});
    CHECK(game.sendAction(UiAction::Menu).clickText("Undo delete").containsLabels({"Yours", "26x26"}));
    CHECK_FALSE(store::readPack(directory).hasManifestFile);
}

TEST_CASE("a pack is among the deleted items wherever it was") {
    AppDriver game;
    TempDirectory& root = GENERATE(true, false) ? game.data : game.levels;
    const std::filesystem::path file = root.write("levels/sets/deep/1.txt", createCorridorLevel("Deep"));
    game.openBrowser().sendAction(UiAction::Menu).clickText("Delete the pack").clickText("DELETE THE PACK");
    CHECK_FALSE(std::filesystem::exists(file));
    game.sendAction(UiAction::Menu).clickText("Deleted items").confirm();
    CHECK(std::filesystem::exists(file));
}

TEST_CASE("the list shows a new pack's levels as soon as its editor is closed") {
    AppDriver game;
    enterText(game.openBrowser().sendAction(UiAction::Down).confirm(), "New");
    CHECK(game.dropFile(game.levels.getPath() / "campaign" / "1")
              .escape()
              .containsLabels({"New", "pack of 1"}));
}

TEST_CASE("a move in a pack that is not yet read does not put a note in the order") {
    AppDriver game;
    game.data.write("levels/gift/thanks.txt", "Thanks for playing.\n");
    openGiftEditor(game, LevelNames(300, "Same"));
    game.sendAction(UiAction::Secondary).sendAction(UiAction::Down).sendAction(UiAction::Confirm);
    const std::vector<std::string> order =
        store::readPack(game.data.getPath() / "levels" / "gift").manifest.order;
    CHECK(order.size() == 300);
}

TEST_CASE_METHOD(GiftEditor, "undo is refused for a level that has been edited since the change") {
    std::filesystem::path editedFile;
    SECTION("duplicate") {
        openLevelMenu().clickText("Duplicate");
        editedFile = directory / "one-2.txt";
    }
    SECTION("rename") {
        enterText(openLevelMenu().clickText("Rename"), "Un");
        editedFile = directory / "1.txt";
    }
    SECTION("paste") {
        game.paste(createCorridorLevel("Sent"));
        editedFile = directory / "sent.txt";
    }
    SECTION("move") {
        enterText(openLevelMenu().clickText("Move to a pack").sendAction(UiAction::Confirm), "Other");
        editedFile = directory.parent_path() / "other" / "one.txt";
    }
    REQUIRE(std::filesystem::exists(editedFile));
    game.data.write(editedFile, createCorridorLevel("Edited"));
    CHECK(undo().containsText("This cannot be undone"));
    CHECK(readValidLevelNames(editedFile) == LevelNames{"Edited"});
}

TEST_CASE_METHOD(GiftEditor, "successive changes to one level are all undone") {
    openLevelMenu().clickText("Duplicate");
    enterText(openLevelMenu().clickText("Rename"), "Four");
    openLevelMenu().clickText("Delete");
    for (int stepCount = 0; stepCount < 3; ++stepCount) undo();
    CHECK(readNames() == originalNames);
}

TEST_CASE("Ctrl+Z in the list undoes the later of a search edit and a file operation") {
    AppDriver game;
    const std::filesystem::path file = game.data.write("levels/a.txt", createCorridorLevel("Mine"));
    game.openBrowser().sendAction(UiAction::Menu).clickText("Duplicate");
    LevelNames expectedNames{"Mine", "Mine (2)"};
    SECTION("typed text") {
        CHECK_FALSE(game.typeText("qq").tapKey("z", {.control = true}).containsText("qq"));
    }
    SECTION("erased text") {
        game.typeText("qq").tapKey("a", {.control = true}).tapKey("delete");
        CHECK(game.tapKey("z", {.control = true}).containsText("qq"));
    }
    SECTION("a dismissed search") {
        game.typeText("qq").escape().tapKey("z", {.control = true});
        expectedNames = {"Mine"};
    }
    SECTION("a deletion during a search") {
        game.typeText("(2)").sendAction(UiAction::Menu).clickText("Delete");
        CHECK(readValidLevelNames(file.parent_path()) == LevelNames{"Mine"});
        game.tapKey("z", {.control = true});
    }
    CHECK(readValidLevelNames(file.parent_path()) == expectedNames);
}

TEST_CASE_METHOD(GiftEditor, "an export is complete after an exit during it") {
    game.clickText("Export as a zip").terminate();
    CHECK(readValidLevelNames(game.data.getPath() / "exports" / "gift-1.zip") == originalNames);
}

TEST_CASE_METHOD(GiftEditor, "an export ignores Back and a dropped file") {
    game.clickText("Export as a zip");
    SECTION("Back") {
        game.escape();
    }
    SECTION("a dropped file") {
        game.dropFile(game.levels.getPath() / "campaign" / "1");
    }
    CHECK(waitForJob(game).containsText("EXPORTED"));
    CHECK(game.getStores().achievements.getLog().findTimestamp(
        getAchievementInfo(match::Achievement::ExportPack)));
}

TEST_CASE_METHOD(GiftEditor, "a change from before the level editor was opened is not undone") {
    game.sendAction(UiAction::Left).sendAction(UiAction::Delete).sendAction(UiAction::Edit);
    game.escape().sendAction(UiAction::Last).sendAction(UiAction::Confirm).runUntilText("Export as a zip");
    undo();
    CHECK(readNames() == LevelNames{"Two", "Three"});
}

TEST_CASE_METHOD(GiftEditor, "an export says that it has raised the version, which the heading shows") {
    CHECK_FALSE(waitForJob(game.clickText("Export as a zip")).containsText("was raised"));
    game.data.write("levels/gift/2.txt", createCorridorLevel("Deux"));
    CHECK(waitForJob(game.escape().clickText("Export as a zip")).runTicks(1).containsText("was raised"));
    CHECK(game.containsText("version 2, by Ada"));
}

TEST_CASE("the list's heading has buttons that make and install a pack") {
    AppDriver game;
    CHECK(game.openBrowser().clickText("make a pack").containsText("The new pack's title"));
    CHECK(game.escape().clickText("install a pack").containsText("INSTALL A PACK"));
}

TEST_CASE("a search lists a pack by its title or author, with its version, and opens it") {
    AppDriver game;
    writeGiftPack(game);
    CHECK(game.openBrowser()
              .typeText(GENERATE("gIf", "ada gift"))
              .containsLabels({"v1", "Gift", "pack of 3, by Ada"}));
    CHECK(game.confirm().containsText("edit pack"));
}

#include "editor/editor_driver.hpp"
#include "support/wait_until.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::ButtonPhase;
using input::GamepadButton;
using input::MouseButton;
using input::UiAction;
namespace fs = std::filesystem;

TEST_CASE("an uncommitted paste is saved as it is previewed") {
    EditorDriver editor{formatLevelText("~~ ~~")};
    editor.tapKeys({"s"}).drag({0, 0}, {0, 0}).tapKeys({"x", "v"}, withControl).tapKey("right");
    CHECK(editor.saveAndReload() == createLevel("..~~ ..~~", "name: mine"));
}

TEST_CASE("the editor asks before it overwrites a file that changed on disk") {
    EditorDriver editor;
    editor.drag({2, 4}, {2, 4}).data.write("levels/mine.txt", "theirs");
    CHECK(editor.tapKeys({"s"}, withControl).containsText("Something else has written mine.txt"));
    const bool overwrites = GENERATE(false, true);
    if (overwrites) editor.sendAction(UiAction::Down);
    CHECK(editor.confirm().containsText("Saved"));
    CHECK((editor.readFileText() == "theirs") == !overwrites);
    CHECK(fs::exists(editor.data.getPath() / "levels" / "mine-2.txt") == !overwrites);
}

TEST_CASE("a failed save reports the cause, and keeps the work") {
    EditorDriver editor;
    fs::remove_all(editor.data.getPath() / "levels");
    CHECK(editor.drag({2, 4}, {2, 4})
              .tapKeys({"s"}, withControl)
              .containsText("its file: cannot write it: No such file"));
    CHECK(editor.sendAction(UiAction::Down).confirm().containsText("Saved"));
    CHECK(store::loadLevel(editor.file)->map.countBrickPieces() == 16);
}

TEST_CASE("the editor asks before unsaved work is discarded, on every way of leaving") {
    EditorDriver editor;
    editor.drag({2, 4}, {2, 4});
    SECTION("a new level") {
        editor.tapKeys({"n"}, withControl);
    }
    SECTION("its menu") {
        editor.tapKeys({"escape"}).sendAction(UiAction::Up).confirm().runTicks(1);
    }
    SECTION("the window's close button, in another editor scene") {
        editor.tapKey("e").sendEvent(input::CloseRequestEvent{});
        CHECK_FALSE(editor.getApp().shouldQuit());
    }
    CHECK(editor.containsText("changes that are not saved"));
    CHECK_FALSE(editor.sendAction(UiAction::Down).confirm().runTicks(1).relaunch().containsText("unsaved"));
    CHECK(editor.readFileText() == createEmptyRows(26));
}

TEST_CASE("after a kill the last autosave is offered, and saves to its own file") {
    EditorDriver editor{"// mine\n" + createEmptyRows(26)};
    editor.drag({2, 4}, {2, 4}).runTicks(120);
    fs::remove_all(editor.data.getPath() / "drafts");
    editor.runTicks(120);
    AppDriver afterKill;

    fs::copy(editor.data.getPath() / "drafts", afterKill.data.getPath() / "drafts");
    CHECK(afterKill.relaunch().containsText("The editor has kept your unsaved level"));
    CHECK(afterKill.selectTitleEntry(TitleEntry::Editor).runTicks(1).containsText("was never saved: mine"));
    afterKill.confirm().tapKey("s", withControl);
    CHECK_FALSE(afterKill.relaunch().containsText("unsaved"));
    CHECK(editor.readFileText().starts_with("// mine\n"));
    CHECK(store::loadLevel(editor.file)->map.countBrickPieces() == 16);
}

TEST_CASE("a running editor's autosave is not offered, and two editors' work is all recoverable") {
    AppDriver first;
    std::optional<app::App> second;
    const auto editAndAutosave = [](app::App& application, Cell cell) {
        application.handleRequest(ui::OpenEditor{});
        for (const ButtonPhase phase : {ButtonPhase::Press, ButtonPhase::Release}) {
            const input::InputEvent event =
                input::MouseButtonEvent{phase, MouseButton::Left, toPointerPosition(cell)};
            application.update({&event, 1});
        }
        for (int tick = 0; tick < 130; ++tick) application.update({});
        application.getStores().queue.waitUntilIdle();
    };
    editAndAutosave(first.getApp(), {5, 5});

    second.emplace(first.getStores().paths, 2, first.clipboard, first.machine);
    CHECK_FALSE(second->getStores().autosaves.findLatest().has_value());
    editAndAutosave(*second, {10, 10});
    CHECK_FALSE(first.getStores().autosaves.findLatest().has_value());

    second.reset();
    store::AutosaveStore& autosaves = first.relaunch().getStores().autosaves;
    const std::vector ids = autosaves.listIds();
    REQUIRE(ids.size() == 2);
    CHECK(requireNonNull(autosaves.load(ids[0])).level != requireNonNull(autosaves.load(ids[1])).level);
}

TEST_CASE("a failed clipboard write is reported") {
    EditorDriver editor;
    editor.clipboard.writeError = "no selection owner";
    CHECK(editor.tapKey("c", withControl).containsLabels({"The level was not copied", "no selection owner"}));
}

TEST_CASE("a level dropped on unsaved work is only offered, and the work is kept") {
    EditorDriver editor;
    editor.drag({2, 4}, {2, 4}).dropFile(editor.data.write("other", createCorridorLevel("Dropped")));
    CHECK(editor.runTicks(20).containsText("not saved"));
    CHECK(editor.tapKey("f5").runTicks(16).containsLabels({"STAGE 1", "Dropped"}));
    CHECK(editor.relaunch().containsText("The editor has kept your unsaved level"));
}

TEST_CASE("a whole level is copied and pasted through the clipboard") {
    EditorDriver source{"name: Shared\n" + formatLevelText("~~ %%")};
    EditorDriver target;
    target.clipboard.text = "Hello";
    CHECK(target.tapKeys({"v"}, withControl).containsText("The clipboard holds neither a level"));
    target.clipboard.text =
        "Ada: try this\n" + source.tapKeys({"c"}, withControl).clipboard.text + "Good luck!";
    CHECK(target.tapKeys({"v"}, withControl).containsText("Pasted as a new level"));
    target.tapKeys({"s"}, withControl);
    CHECK(*store::loadLevel(target.data.getPath() / "levels" / "shared.txt") == source.saveAndReload());
    CHECK(target.readFileText() == createEmptyRows(26));
}

TEST_CASE("pasting a whole level asks about unsaved work, and is unsaved itself") {
    EditorDriver editor;
    editor.clipboard.text = "name: Shared\n" + createEmptyRows(26);
    CHECK(editor.drag({2, 4}, {2, 4}).tapKeys({"v"}, withControl).containsText("changes that are not saved"));
    editor.confirm().runTicks(1);
    CHECK(store::loadLevel(editor.file)->map.countBrickPieces() == 16);
    CHECK(editor.tapKeys({"n"}, withControl).containsText("changes that are not saved"));
}

TEST_CASE("the editor says when it saves to a new file, and when part-bricked cells became whole") {
    SECTION("a cell in a grid of blocks") {
        EditorDriver editor{createEmptyRows(13, 13)};
        CHECK(editor.tapKeys({"tab"})
                  .drag({3, 5}, {3, 5})
                  .tapKeys({"s"}, withControl)
                  .containsText("Saved as a new level, mine-2.txt"));
        CHECK(editor.readFileText() == createEmptyRows(13, 13));
    }
    SECTION("another clone's file") {
        const std::string json =
            R"({"terrain": {"regions": [{"type": "brick", "x": 64, "y": 64, "width": 16, "height": 32}]}})";
        EditorDriver editor{json};
        CHECK(
            editor.containsLabels({"Part-bricked cells became whole", "1 in all. Saving makes a new file."}));
        CHECK(editor.tapKeys({"s"}, withControl).containsText("Saved a copy: "));
        CHECK(editor.readFileText() == json);
    }
}

TEST_CASE("a level whose file is deleted or overwritten is unsaved") {
    EditorDriver editor{GENERATE(createEmptyRows(26), std::string{R"({"terrain": {}})"})};
    if (GENERATE(false, true))
        fs::remove(editor.file);
    else
        editor.data.write("levels/mine.txt", "theirs");
    SECTION("the status says so, and it is autosaved") {
        CHECK(editor.runTicks(30).containsText("not saved"));
        CHECK(editor.relaunch().containsText("The editor has kept your unsaved level"));
    }
    SECTION("a new level asks at once") {
        CHECK(editor.tapKeys({"n"}, withControl).containsText("file was deleted or overwritten"));
    }
    SECTION("closing the window asks at once") {
        CHECK(editor.closeWindow().containsText("file was deleted or overwritten"));
    }
}

TEST_CASE("the offer of a dropped level names a key that accepts it, also after a gamepad was used") {
    EditorDriver editor;
    editor.drag({2, 4}, {20, 4}).queueEvent(input::GamepadConnectEvent{0, "Pad"});
    editor.tapButton(GamepadButton::Right).dropFile(editor.levels.getPath() / "campaign" / "2");
    CHECK(editor.runTicks(1).containsText("Press F5 to put this aside"));
    CHECK(editor.tapKey("f5").runTicks(16).containsText("Beta"));
}

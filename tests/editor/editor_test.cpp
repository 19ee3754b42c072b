#include "editor/editor_driver.hpp"
#include "support/string_utils.hpp"
#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/render/sprites.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::ButtonPhase;
using input::GamepadButton;
using input::MouseButton;
using input::UiAction;

TEST_CASE("the editor opens from the title and from the browser") {
    AppDriver game;
    CHECK(game.selectTitleEntry(TitleEntry::Editor).containsText("Brick"));
    CHECK(game.relaunch()
              .selectTitleEntry(TitleEntry::Levels)
              .confirm()
              .sendAction(UiAction::Edit)
              .containsLabels({"Alpha", "no file yet"}));
}

TEST_CASE("a tool's name and key are in its tooltip, and in the list of controls") {
    EditorDriver editor;
    CHECK(editor.sendEvent(input::MouseMoveEvent{{{50, 155}, {-1, -1}}}).containsLabels({"Rectangle", "R"}));
    CHECK(editor.tapKeys({"f"}).containsLabels({"Fill", "F"}));
    CHECK(
        editor.tapKeys({"f1"}).containsLabels({"Brush", "B", "Line", "L", "Rectangle", "R", "Outline", "O"}));
    CHECK(editor.queueEvent(input::GamepadConnectEvent{0, "Pad"})
              .tapButton(GamepadButton::Down)
              .containsLabels({"Rotate selection", "Y"}));
}

TEST_CASE("the mouse, the keyboard and a gamepad each rotate and flip a selection") {
    EditorDriver editor{formatLevelText(".. .. ..~~%% ..~~%% ..@@.. ..@@..")};
    editor.tapKeys({"s"}).drag({2, 2}, {4, 4});
    SECTION("mouse") {
        editor.click({32, 202}).click({68, 202});
    }
    SECTION("keys") {
        editor.tapKeys({"z", "y"});
    }
    SECTION("gamepad") {
        editor.queueEvent(input::GamepadConnectEvent{0, "Pad"});
        editor.tapButton(GamepadButton::Y).tapButton(GamepadButton::RightShoulder);
    }
    CHECK(editor.saveAndReload() == createLevel(".. .. ....%% ....%% ..@@~~ ..@@~~", "name: mine"));
}

TEST_CASE("a fast stroke leaves no gaps, the right button erases, and each stroke is one step to undo") {
    EditorDriver editor;
    CHECK(editor.drag({2, 4}, {20, 4}).drag({6, 4}, {8, 4}, MouseButton::Right).containsText("not saved"));
    CHECK(editor.saveAndReload().map.countBrickPieces() == 8 * 16);
    CHECK(editor.tapKeys({"z"}, withControl).saveAndReload().map.countBrickPieces() == 10 * 16);
    CHECK(editor.tapKeys({"z", "z", "y"}, withControl).saveAndReload().map.countBrickPieces() == 10 * 16);
    CHECK(editor.tapKeys({"z"}, {.control = true, .shift = true}).saveAndReload().map.countBrickPieces() ==
          8 * 16);
}

TEST_CASE("the mouse, the keyboard and a gamepad each draw the same rectangle of steel") {
    EditorDriver editor;
    using enum input::ButtonPhase;
    SECTION("mouse") {
        editor.click({50, 14}).click({50, 155});
        editor.drag({12, 12}, {16, 14});
    }
    SECTION("keys") {
        editor.tapKeys({"3", "r"})
            .queueKey(Press, "space")
            .tapKeys({"right", "right", "down"})
            .queueKey(Release, "space");
    }
    SECTION("gamepad") {
        editor.queueEvent(input::GamepadConnectEvent{0, "Pad"});
        editor.tapButton(GamepadButton::RightShoulder)
            .tapButton(GamepadButton::X)
            .tapButton(GamepadButton::X);
        editor.sendEvent(input::GamepadButtonEvent{Press, 0, GamepadButton::A});
        editor.tapButton(GamepadButton::Right).tapButton(GamepadButton::Right).tapButton(GamepadButton::Down);
        editor.sendEvent(input::GamepadButtonEvent{Release, 0, GamepadButton::A});
        editor.tapButton(GamepadButton::Start).tapButton(GamepadButton::Down).tapButton(GamepadButton::A);
        CHECK(editor.runTicks(1).containsText("Saved"));
    }
    Level expected = level::readLevel(createEmptyRows(26), "mine");
    expected.map.fill({96, 96, 48, 32}, Terrain::Steel);
    CHECK(editor.saveAndReload() == expected);
}

TEST_CASE("a selection is moved, copied and erased, and the eyedropper selects a terrain") {
    EditorDriver editor{formatLevelText(".. .. ~~%% ~~%%")};
    const auto createExpectedLevel = [](std::string_view pattern) {
        return createLevel(pattern, "name: mine");
    };
    CHECK(editor.tapKeys({"s"}).drag({0, 2}, {2, 2}).drag({0, 2}, {2, 0}).saveAndReload() ==
          createExpectedLevel("..~~%% ..~~%%"));
    CHECK(editor.tapKeys({"c", "v"}, withControl).drag({0, 2}, {0, 2}).saveAndReload() ==
          createExpectedLevel("..~~%% ..~~%% ~~%% ~~%%"));
    CHECK(editor.tapKeys({"delete", "i"}).drag({4, 0}, {4, 0}).drag({0, 0}, {0, 0}).saveAndReload() ==
          createExpectedLevel("%%~~%% %%~~%%"));
}

TEST_CASE("markers are dragged, added and removed, and the warnings are updated") {
    EditorDriver editor;
    const Level level = editor.drag({12, 24}, {12, 10})
                            .drag({8, 25}, {2, 21})
                            .tapKeys({"n"})
                            .drag({6, 6}, {6, 6})
                            .drag({0, 0}, {0, 0}, MouseButton::Right)
                            .saveAndReload();
    CHECK(level.layout.bases[0] == Cell{12, 10});
    CHECK(level.layout.playerSpawnPoints[0] == Cell{2, 20});
    CHECK(std::ranges::equal(level.layout.enemySpawnPoints, std::array<Cell, 3>{{{12, 0}, {24, 0}, {6, 6}}}));

    CHECK(editor.tapKeys({"3", "o"}).drag({4, 4}, {8, 8}).containsText("No shot can reach a marked entry"));
    CHECK(std::ranges::any_of(
        editor.getFrame().entityLayer.getCommands(), [](const render::DrawCommand& command) {
            const auto* sprite = command.getIf<render::Sprite>();
            return sprite != nullptr && *sprite == getIconSprite(render::Icon::Warning) &&
                   command.destination.getCenter() == Cell{6, 6}.getBlockRect().getCenter();
        }));
    CHECK_FALSE(editor.tapKeys({"z"}, withControl).containsText("No shot"));
}

TEST_CASE("the settings and the enemies are edited, and undone") {
    EditorDriver editor;
    const Level start = editor.saveAndReload();

    editor.tapKeys({"e"})
        .typeText("\b\b\b\bБрод ")
        .sendAction(UiAction::Down)
        .typeText("Ada")
        .sendAction(UiAction::Down);
    editor.sendActions(
        {UiAction::Left, UiAction::Left, UiAction::Right, UiAction::Right, UiAction::Right}); // width
    editor.sendActions({UiAction::Down, UiAction::Down, UiAction::Right});                    // theme
    editor.sendActions({UiAction::Down, UiAction::Down, UiAction::Down, UiAction::Right});    // rules
    editor.sendActions({UiAction::Secondary, UiAction::Secondary, UiAction::Right});          // pace
    editor.sendActions({UiAction::Down, UiAction::Left});                                     // enemy limit
    editor.sendActions({UiAction::Last, UiAction::Confirm});                                  // enemy list
    editor.sendActions(
        {UiAction::Secondary, UiAction::Confirm, UiAction::Down, UiAction::Confirm}); // two fast enemies
    editor.sendActions({UiAction::PageUp, UiAction::PageUp, UiAction::PageUp, UiAction::Left,
                        UiAction::Confirm}); // a carrier
    editor.sendActions({UiAction::Back, UiAction::Back});
    const Level level = editor.saveAndReload();
    CHECK(contains(editor.readFileText(),
                   "name: Брод\nauthor: Ada\nsize: 27x26\ntheme: river\nrules: 1990\npace: 11\nenemies: 1 "
                   "fast, 6 basic, "
                   "4 fast, 7 power, 2 armour, 2 fast\ncarriers: 4, 11, 18, 22\nat-once: 3, 6\n"));
    CHECK(level.layout.bases[0] == Cell{12, 24});
    for (int step = 0; step < 10; ++step) editor.tapKeys({"z"}, withControl);
    CHECK(editor.saveAndReload() == start);
}

TEST_CASE("a brush stroke paints nothing while the pointer is outside the playfield") {
    EditorDriver editor;
    using enum input::ButtonPhase;
    const Cell outside = GENERATE(Cell{-1, 4}, Cell{-9, 4});
    editor.queueMouseButton(Press, {2, 4})
        .queueMouseMove(outside)
        .queueMouseMove({outside.column, 16})
        .queueMouseMove({2, 16})
        .queueMouseButton(Release, {2, 16})
        .runTicks(1);
    Level expected = level::readLevel(createEmptyRows(26), "mine");
    for (const int y : {32, 128}) expected.map.fill({0, y, 32, 16}, Terrain::Brick);
    CHECK(editor.saveAndReload() == expected);
}

TEST_CASE("the editor starts from a generated stage, and makes and plays an arena") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Endless).typeText("42").sendAction(UiAction::Edit);
    game.tapKey("e");
    for (int row = 0; row < 5; ++row) game.sendAction(UiAction::Down);
    game.sendAction(UiAction::Right)
        .sendAction(UiAction::Down)
        .sendAction(UiAction::Down)
        .sendAction(UiAction::Right)
        .escape();
    game.tapKey("s", withControl);
    const std::vector<store::LevelFile> saved = store::readLevelFiles(game.data.getPath() / "levels");
    const Level& level = *saved.at(0).level;
    CHECK(level.name == level::generateStage(42, 1).name);
    CHECK((level.layout.bases.size() == 2 && level.layout.bases[1] == Cell{12, 0} &&
           level.ruleSet == RuleSet::Tank1990));

    game.tapKey("p");
    CHECK(game.containsText("ROUND"));
    game.escape();
    game.tapKey("g", withControl);
    game.tapKey("s", withControl);
    CHECK(store::readLevelFiles(game.data.getPath() / "levels").size() == 2);
}

TEST_CASE("a key without a shortcut performs no action") {
    EditorDriver editor;
    editor.drag({2, 4}, {20, 4}).tapKeys({"left ctrl", "unknown"}).tapKey("unknown", withControl);
    CHECK(store::readLevelFiles(editor.file.parent_path()).size() == 1);
    CHECK(editor.containsText("not saved"));
}

TEST_CASE("a key release ends the stroke whichever modifiers are held") {
    EditorDriver editor;
    editor.queueKey(ButtonPhase::Press, "space").tapKey("right");
    editor.sendEvent(input::KeyEvent{ButtonPhase::Release, "space", std::nullopt, withControl})
        .tapKey("right");
    CHECK(editor.saveAndReload().map.countBrickPieces() == 2 * 16);
}

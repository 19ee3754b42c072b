#include "editor/editor_driver.hpp"
#include "tankcity/editor/piece.hpp"

using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::ui::editor;
using input::GamepadButton;
using input::MouseButton;
using input::UiAction;

TEST_CASE("the mouse, the keyboard and a gamepad each place, move and erase pieces") {
    EditorDriver editor; // the cursor starts in the block at (12, 12)
    using enum input::ButtonPhase;
    SECTION("mouse") {
        editor.click({50, 32});
        editor.clickCell({12, 12}).click({50, 68});
        editor.clickCell({14, 12})
            .drag({14, 12}, {14, 14})
            .clickCell({16, 14})
            .clickCell({16, 14}, MouseButton::Right);
    }
    SECTION("keys") {
        editor.tapKeys({"pagedown", "]", "space", "pagedown", "pagedown", "right", "space"})
            .queueKey(Press, "space")
            .tapKeys({"down"});
        editor.queueKey(Release, "space").tapKeys({"right", "space", "delete"});
    }
    SECTION("gamepad") {
        using enum GamepadButton;
        editor.queueEvent(input::GamepadConnectEvent{0, "Pad"});
        for (int count = 0; count < 5; ++count) editor.tapButton(RightShoulder);
        editor.tapButton(A);
        for (int count = 0; count < 8; ++count) editor.tapButton(RightShoulder);
        editor.tapButton(GamepadButton::Right).tapButton(A);
        editor.sendEvent(input::GamepadButtonEvent{Press, 0, A}).tapButton(GamepadButton::Down);
        editor.sendEvent(input::GamepadButtonEvent{Release, 0, A});
        editor.tapButton(GamepadButton::Right).tapButton(A).tapButton(B);
    }
    CHECK(editor.containsText("Depot"));
    Level expected = level::readLevel(createEmptyRows(26), "mine");
    expected.map.fill(Cell{12, 12}.getBlockRect(), Terrain::Barrel);
    expected.mission.targets = {Cell{14, 14}};
    CHECK(editor.saveAndReload() == expected);
}

TEST_CASE("a held shoulder button steps through the palette until its release") {
    EditorDriver editor;
    editor.queueEvent(input::GamepadConnectEvent{0, "Pad"});
    editor.sendEvent(input::GamepadButtonEvent{input::ButtonPhase::Press, 0, GamepadButton::RightShoulder});
    CHECK(editor.runTicks(10).containsText("Steel"));
    editor.runUntilText("Depot");
    editor.sendEvent(input::GamepadButtonEvent{input::ButtonPhase::Release, 0, GamepadButton::RightShoulder});
    CHECK(editor.runTicks(60).containsText("Depot"));
}

TEST_CASE("the eyedropper selects a piece, and a shape tool returns to the terrain") {
    EditorDriver editor;
    editor.tapKeys({"0", "]"}).clickCell({4, 4}).tapKeys({"3", "i"}).clickCell({4, 4}).clickCell({8, 4});
    const Level level = editor.tapKeys({"r"}).clickCell({12, 4}).saveAndReload();
    CHECK(listPieces(level.mission) ==
          std::vector<Piece>{{PowerUpKind::Grenade, {4, 4}}, {PowerUpKind::Grenade, {8, 4}}});
    CHECK(level.map[{12, 4}] == Tile{Terrain::Steel});
}

TEST_CASE("the settings refuse a second objective, and give the reason") {
    EditorDriver editor;
    const Level raid = editor.tapKeys({"8"}).clickCell({4, 4}).saveAndReload();
    editor.tapKeys({"e"}).sendActions({UiAction::Secondary, UiAction::Down, UiAction::Right});
    CHECK(editor.containsText("A level has one objective"));
    CHECK(editor.sendActions({UiAction::Back}).saveAndReload() == raid);
}

TEST_CASE("the mission page edits the description, the survive time, the starting state and the challenge") {
    EditorDriver editor;
    editor.tapKeys({"e"}).clickText("Mission").typeText("Hold on.");
    editor.sendActions({UiAction::Down, UiAction::Right, UiAction::Right}); // survive
    editor.sendActions({UiAction::Down, UiAction::Right, UiAction::Right}); // lives
    editor.sendActions({UiAction::Down, UiAction::Right});                  // stars
    editor.sendActions(
        {UiAction::Down, UiAction::Right, UiAction::Down, UiAction::Left}); // challenge and amount
    CHECK(editor.containsText("Objective: survive for 0:10."));
    const Level level = editor.sendActions({UiAction::Back}).saveAndReload();
    CHECK(level.description == "Hold on.");
    MissionConfig expected;
    expected.surviveSeconds = 10;
    expected.startingLives = 2;
    expected.startingStars = 0;
    expected.challenge = Challenge{ChallengeKind::TimeLimit, 85};
    CHECK(level.mission == expected);
}

TEST_CASE("the challenge to collect power-ups is available only in a level that has one") {
    EditorDriver editor;
    const bool hasPowerUp = GENERATE(false, true);
    if (hasPowerUp) editor.tapKeys({"0"}).clickCell({4, 4});
    editor.tapKeys({"e"}).clickText("Mission").clickText("Challenge");
    for (int count = 0; count < 6; ++count) editor.sendAction(UiAction::Right);
    CHECK(editor.sendActions({UiAction::Back}).saveAndReload().mission.challenge ==
          Challenge{hasPowerUp ? ChallengeKind::AllPowerUps : ChallengeKind::IntactWall});
}

TEST_CASE("the schedule splits a run and sets its count, entry and start time, which the enemy list keeps") {
    EditorDriver editor{formatLevelText("", "enemies: 4 basic, 2 fast")};
    editor.tapKeys({"e"}).sendActions({UiAction::Up, UiAction::Up, UiAction::Confirm, UiAction::Secondary});
    SECTION("keys") {
        editor.sendActions({UiAction::Right, UiAction::Right, UiAction::Confirm, UiAction::Right,
                            UiAction::Confirm, UiAction::Right});
    }
    SECTION("mouse") {
        editor.click({176, 70}).click({176, 70}).click({232, 70}).click({128, 70});
    }
    editor.sendActions({UiAction::Back, UiAction::Down, UiAction::Confirm, UiAction::Right, UiAction::Right});
    CHECK(editor.containsText("Number 3, from entry 2, after 0:05."));
    editor.sendActions({UiAction::PageUp, UiAction::PageUp, UiAction::PageUp});
    CHECK(editor.containsText("mortar"));
    editor.sendActions({UiAction::Confirm, UiAction::Back, UiAction::Back}).saveAndReload();
    CHECK(contains(editor.readFileText(), "2 basic, 1 mortar from 2 at 5s, 2 basic from 2 at 5s, 2 fast"));
}

TEST_CASE("erasing an entry that enemies use is reported, and undo restores their entry") {
    EditorDriver editor{formatLevelText("", "enemies: 4 basic from 1, 2 fast from 3")};
    const Level initialLevel = editor.saveAndReload();
    CHECK(editor.clickCell({0, 0}, MouseButton::Right).containsText("4 enemies lose their entry"));
    editor.saveAndReload();
    CHECK(contains(editor.readFileText(), "4 basic, 2 fast from 2"));
    CHECK(editor.tapKeys({"z"}, withControl).saveAndReload() == initialLevel);
}

TEST_CASE("converting to an arena reports the removal of the mission, and converting back on that row "
          "restores it") {
    EditorDriver editor{formatLevelText("", "enemies: 4 basic from 1 at 9s\nlives: 2")};
    const Level initialLevel = editor.tapKeys({"8"}).clickCell({4, 4}).saveAndReload();
    editor.tapKeys({"e"}).clickText("Game").sendAction(UiAction::Right);
    CHECK(editor.containsText("This removes the mission, and the enemies' entries."));
    CHECK(editor.sendActions({UiAction::Left, UiAction::Back}).saveAndReload() == initialLevel);

    editor.tapKeys({"e"}).clickText("Game").sendAction(UiAction::Right).escape();
    const Level arena = editor.saveAndReload();
    CHECK(arena.mission == MissionConfig{});
    CHECK(arena.wave.arrivals[0] == Arrival{.startSecond = 9});
}

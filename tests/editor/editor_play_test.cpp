#include "editor/editor_driver.hpp"
#include "support/wait_until.hpp"
#include "tankcity/render/sprites.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::ButtonPhase;
using input::GamepadButton;

TEST_CASE("one key plays the unsaved level, and Esc returns with the undo history") {
    EditorDriver editor;
    CHECK(editor.drag({2, 4}, {2, 4}).tapKeys({"p"}).runTicks(60).containsLabels({"Esc", "edit"}));
    CHECK(editor.output.audio.loops[render::LoopedSound::EnemyEngine]);
    CHECK(editor.escape().containsText("not saved"));
    CHECK_FALSE(editor.tapKeys({"z"}, withControl).containsText("not saved"));
    CHECK(editor.getStores().saves.listIds().empty());
}

TEST_CASE("a playtest can be cancelled, shows a report, and replays its runs") {
    EditorDriver editor{createCorridorLevel("Range")};
    CHECK(
        editor.queueKey(ButtonPhase::Press, "t").tapKeys({"t"}).runTicks(100).containsLabels({"T", "Test"}));
    editor.tapKeys({"t"});
    waitUntil([&] { return editor.runTicks(1).containsText("This level's rating"); });
    CHECK(editor.tapKeys({"w"}).containsText("100%"));
    CHECK(editor.confirm().containsText("REPLAY"));
    CHECK(editor.escape().escape().containsLabels({"W", "Report", "H", "Heat map"}));
}

TEST_CASE("play from the cursor starts player 1 on the nearest free block, and leaves the level unchanged") {
    EditorDriver editor;
    const Level level = editor.tapKeys({"3", "r"}).drag({4, 8}, {12, 12}).saveAndReload();
    Cell expectedStart{20, 10};
    SECTION("the key, on open ground") {
        editor.queueMouseMove({20, 10}).tapKeys({"c"});
    }
    SECTION("the key, on steel") {
        editor.queueMouseMove({4, 10}).tapKeys({"c"});
        expectedStart = {2, 10};
    }
    SECTION("the mouse") {
        editor.clickText("Play here");
        editor.clickCell({20, 10});
    }
    SECTION("a gamepad") {
        editor.queueMouseMove({20, 10}).queueEvent(input::GamepadConnectEvent{0, "Pad"});
        editor.tapButton(GamepadButton::Start);
        for (int count = 0; count < 5; ++count) editor.tapButton(GamepadButton::Down);
        editor.tapButton(GamepadButton::A);
    }
    CHECK(std::ranges::contains(listTankSprites(editor.runTicks(60)), expectedStart.getBlockRect(),
                                &render::DrawCommand::destination));
    CHECK_FALSE(editor.escape().containsText("not saved"));
    CHECK(editor.saveAndReload() == level);
}

TEST_CASE("disconnecting a gamepad ends play in the editor") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Editor).queueEvent(input::GamepadConnectEvent{0, "Pad"});
    CHECK(game.tapButton(GamepadButton::Select).containsText("ENEMIES"));
    game.queueEvent(input::GamepadDisconnectEvent{0});
    CHECK_FALSE(game.runTicks(1).containsText("ENEMIES"));
}

TEST_CASE("the editor marks the spawn points of players 3 and 4, and makes and plays a free-for-all",
          "[F15][U1]") {
    EditorDriver editor;
    const auto increaseSetting = [&](int rowIndex) -> EditorDriver& {
        editor.tapKey("e");
        for (int index = 0; index < rowIndex; ++index) editor.sendAction(input::UiAction::Down);
        editor.sendAction(input::UiAction::Right).escape();
        return editor;
    };
    constexpr int gameRowIndex = 5;
    CHECK(editor.saveAndReload().layout.extraSpawnPoints == ExtraSpawnPoints{});
    CHECK(increaseSetting(gameRowIndex + 1).saveAndReload().layout.extraSpawnPoints != ExtraSpawnPoints{});
    CHECK(increaseSetting(gameRowIndex).saveAndReload().getMode() == GameMode::Duel);
    CHECK(increaseSetting(gameRowIndex).saveAndReload().getMode() == GameMode::FreeForAll);
    CHECK(editor.tapKey("p").containsText("CPU4"));
}

#include "editor/editor_driver.hpp"
#include "support/catch.hpp"

namespace tankcity::test {

TEST_CASE("fire presses that continue after a win in the editor do not draw") {
    const std::string_view control = GENERATE("space", "return", "gamepad");
    const int intervalTicks = GENERATE(8, 50);
    CAPTURE(control, intervalTicks);
    EditorDriver editor{createCorridorLevel("Range")};
    const sim::Level original = *store::loadLevel(editor.file);
    const auto tapControl = [&] {
        if (control == "gamepad")
            editor.tapButton(input::GamepadButton::A);
        else
            editor.tapKey(control);
    };
    editor.queueEvent(input::GamepadConnectEvent{0, "Pad"});
    editor.tapKey("3").tapKey("p").runTicks(1).hold(input::PlayerAction::Fire);
    for (int tick = 0; tick < 2000 && editor.getInput().mode == input::InputMode::Play; tick += 10)
        editor.runTicks(10);
    editor.release(input::PlayerAction::Fire).runTicks(1);
    for (int count = 0; count < 4; ++count) {
        tapControl();
        editor.runTicks(intervalTicks);
    }
    CHECK(editor.saveAndReload().map == original.map);
    CHECK(store::parseLevelFile(editor.file).authorTime.has_value());

    editor.runTicks(input::InputState::confirmLockoutTicks);
    tapControl();
    CHECK(editor.saveAndReload().map != original.map);
}

} // namespace tankcity::test

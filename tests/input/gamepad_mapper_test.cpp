#include "support/world_fixture.hpp"
#include "tankcity/input/gamepad_mapper.hpp"
#include "tankcity/store/settings.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

namespace {

std::optional<Direction> getDirectionAt(int xPercent, int yPercent, std::optional<Direction> previous = {}) {
    return getStickDirection({maxAxisValue * xPercent / 100, maxAxisValue * yPercent / 100}, previous);
}

} // namespace

TEST_CASE("a stick has a dead zone, follows its stronger axis, and does not jitter on a diagonal") {
    CHECK(getDirectionAt(25, -25) == std::nullopt);
    CHECK(getDirectionAt(35, 0) == std::nullopt);
    CHECK(getDirectionAt(35, 0, Right) == Right);
    CHECK(getDirectionAt(25, 0, Right) == std::nullopt);
    CHECK(getDirectionAt(60, -70) == Up);
    CHECK(getDirectionAt(60, -70, Right) == Right);
    CHECK(getDirectionAt(50, -80, Right) == Up);
    CHECK(getDirectionAt(-100, 0, Right) == Left);
}

TEST_CASE("each gamepad controls one player, by its index or by the device setting") {
    using enum InputDevice;
    const auto [first, second, expectedOwners] =
        GENERATE(table<InputDevice, InputDevice, std::array<int, 2>>({
            {Automatic, Automatic, {0, 1}},
            {Keyboard, Automatic, {1, -1}},
            {Keyboard, Pad2, {-1, 1}},
            {Pad2, Automatic, {1, 0}},
        }));
    store::Settings settings;
    settings.players[0].device = first;
    settings.players[1].device = second;
    InputState state;
    GamepadMapper gamepads{settings.buttons, state};
    for (const int gamepadIndex : {0, 1}) {
        gamepads.handleEvent(GamepadConnectEvent{gamepadIndex, "Pad"});
        gamepads.handleEvent(
            GamepadStickEvent{gamepadIndex, {gamepadIndex == 0 ? -maxAxisValue : maxAxisValue, 0}});
    }
    gamepads.update();
    const HumanPlayers humans{0, 1};
    state.assignment.update(state.buttons, humans, settings.players);
    for (int gamepadIndex = 0; const int expectedOwner : expectedOwners) {
        CHECK(state.assignment.findOwner({DeviceType::Gamepad, gamepadIndex}).value_or(-1) == expectedOwner);
        if (expectedOwner >= 0)
            CHECK(state.assignment.getInput(expectedOwner, state.buttons, humans) ==
                  Input{gamepadIndex == 0 ? Left : Right, Trigger::Released});
        ++gamepadIndex;
    }
}

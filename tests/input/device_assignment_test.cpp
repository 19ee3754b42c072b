#include "support/world_fixture.hpp"
#include "tankcity/input/device_assignment.hpp"
#include "tankcity/store/settings.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

namespace {

constexpr DeviceId firstKeys{DeviceType::Keyboard, 0};
constexpr DeviceId secondKeys{DeviceType::Keyboard, 1};
constexpr DeviceId firstPad{DeviceType::Gamepad, 0};
constexpr DeviceId secondPad{DeviceType::Gamepad, 1};

struct AssignmentFixture {
    HumanPlayers humans;
    PlayerSettingsList settings = store::Settings{}.players;
    DeviceAssignment assignment{};
    Inputs inputs{}; // of the latest tick

    // Runs a tick on which only that button is pressed. Returns the device that asks to join.
    std::optional<DeviceId> tapButton(DeviceId device, PlayerAction action) {
        HeldButtons buttons;
        buttons.press(
            {{device.isKeyboard() ? ButtonSet::Type::KeyboardLayout : ButtonSet::Type::GamepadButtons,
              device.index},
             action});
        const std::optional<DeviceId> joiningDevice = assignment.update(buttons, humans, settings);
        inputs = {};
        for (const int index : humans) inputs[index] = assignment.getInput(index, buttons, humans);
        return joiningDevice;
    }
};

} // namespace

TEST_CASE("each keyboard layout takes the human of its index, in any order of use", "[G18]") {
    AssignmentFixture game{{0, 1, 2, 3}};
    for (const int index : {2, 0, 3, 1}) {
        CHECK_FALSE(game.tapButton({DeviceType::Keyboard, index}, PlayerAction::Fire));
        Inputs expected{};
        expected[index].trigger = Trigger::Pressed;
        CHECK(game.inputs == expected);
    }
}

TEST_CASE("a device takes its preferred tank, or else a free one, and never a bot's", "[G18]") {
    AssignmentFixture game{{0, 2, 3}};
    game.assignment.setPreferredPlayer(secondPad, 3);
    for (const DeviceId device : {firstKeys, firstPad, secondPad}) game.tapButton(device, PlayerAction::Up);
    CHECK(game.assignment.findDevice(0) == firstKeys);
    CHECK_FALSE(game.assignment.findDevice(1));
    CHECK(game.assignment.findDevice(2) == firstPad);
    CHECK(game.assignment.findDevice(3) == secondPad);

    game.assignment.releaseAll();
    CHECK_FALSE(game.assignment.findOwner(firstKeys));
    game.tapButton(secondPad, PlayerAction::Up);
    CHECK(game.assignment.findOwner(secondPad) == 3);
}

TEST_CASE("fire on a spare device asks to join once every tank has a device", "[G18]") {
    AssignmentFixture game{{0, 1}};
    CHECK_FALSE(game.tapButton(firstKeys, PlayerAction::Fire));
    CHECK_FALSE(game.tapButton(firstPad, PlayerAction::Fire));
    CHECK_FALSE(game.tapButton(secondPad, PlayerAction::Left));
    CHECK(game.inputs == Inputs{});
    CHECK(game.tapButton(secondPad, PlayerAction::Fire) == secondPad);
    CHECK(game.inputs == Inputs{});

    game.assignment.releaseDevice(firstPad);
    CHECK_FALSE(game.tapButton(secondPad, PlayerAction::Fire));
    CHECK(game.assignment.findOwner(secondPad) == 1);
}

TEST_CASE("a lone player may change to another device before steering, with no join", "[G18]") {
    AssignmentFixture game{{0}};
    game.tapButton(firstKeys, PlayerAction::Fire);
    CHECK_FALSE(game.tapButton(firstPad, PlayerAction::Fire));
    CHECK(game.inputs[0].trigger == Trigger::Pressed);
    game.tapButton(firstPad, PlayerAction::Up);
    CHECK(game.tapButton(firstKeys, PlayerAction::Fire) == firstKeys);
}

TEST_CASE("a lone player may steer with one keyboard layout and fire with another", "[G18][D1]") {
    AssignmentFixture game{{0}};
    for (int repetition = 0; repetition < 3; ++repetition) {
        CHECK_FALSE(game.tapButton(secondKeys, PlayerAction::Left));
        CHECK(game.inputs[0].getDirection() == Left);
        CHECK_FALSE(game.tapButton(firstKeys, PlayerAction::Fire));
        CHECK(game.inputs[0].trigger == Trigger::Pressed);
    }
}

TEST_CASE("a second keyboard layout joins once the first has steered and fired", "[G18]") {
    AssignmentFixture game{{0}};
    for (const PlayerAction action : {PlayerAction::Up, PlayerAction::Fire}) {
        CHECK_FALSE(game.assignment.canJoin(secondKeys, game.humans));
        game.tapButton(firstKeys, action);
    }
    CHECK(game.tapButton(secondKeys, PlayerAction::Fire) == secondKeys);
}

TEST_CASE("a player who has selected a gamepad in the options also keeps the keys", "[G18]") {
    AssignmentFixture game{{0, 1}};
    game.settings[1].device = InputDevice::Pad1;
    for (const DeviceId device : {firstPad, secondKeys}) {
        CHECK_FALSE(game.tapButton(device, PlayerAction::Fire));
        CHECK(game.inputs == Inputs{{Input{}, Input{std::nullopt, Trigger::Pressed}}});
    }
}

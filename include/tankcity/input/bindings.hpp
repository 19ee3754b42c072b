#pragma once

#include "tankcity/core/enum_names.hpp"

#include <cstdint>
#include <string>

namespace tankcity::input {

// The function of a bound key or gamepad button.
enum class PlayerAction : std::uint8_t { Up, Right, Down, Left, Fire, SecondFire, Rewind, Order };

inline constexpr std::array allPlayerActions{
    PlayerAction::Up,   PlayerAction::Right,      PlayerAction::Down,   PlayerAction::Left,
    PlayerAction::Fire, PlayerAction::SecondFire, PlayerAction::Rewind, PlayerAction::Order};

template <class Row>
using PerAction = EnumArray<PlayerAction, Row, allPlayerActions.size()>;

// Named as on an Xbox gamepad.
enum class GamepadButton : std::uint8_t {
    Up,
    Right,
    Down,
    Left,
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Select,
    Start
};

inline constexpr std::size_t gamepadButtonCount = 16;
inline constexpr int maxGamepads = 4;

// Start and Select have fixed functions, and cannot be bound.
constexpr bool isReserved(GamepadButton button) {
    return button >= GamepadButton::Select;
}

// The gamepad that a player uses. The player's keys work with any value, so that nobody is locked out.
enum class InputDevice : std::uint8_t { Automatic, Keyboard, Pad1, Pad2, Pad3, Pad4 };

} // namespace tankcity::input

namespace tankcity {

// clang-format off
template <> inline constexpr NameArray<8> enumNames<input::PlayerAction>{"up", "right", "down", "left", "fire", "secondFire", "rewind", "order"};
template <> inline constexpr NameArray<6> enumNames<input::InputDevice>{"automatic", "keyboard", "pad1", "pad2", "pad3", "pad4"};
template <> inline constexpr NameArray<input::gamepadButtonCount> enumNames<input::GamepadButton>{"up", "right", "down", "left", "a", "b", "x", "y",
    "leftShoulder", "rightShoulder", "leftTrigger", "rightTrigger", "leftStick", "rightStick", "select", "start"};
// clang-format on

} // namespace tankcity

namespace tankcity::input {

template <class Input>
struct Bindings {
    PerAction<Input> inputs;

    Input& operator[](PlayerAction action) { return inputs[action]; }
    const Input& operator[](PlayerAction action) const { return inputs[action]; }

    friend bool operator==(const Bindings&, const Bindings&) = default;

    static void visitFields(auto& self, auto& visit) {
        for (const PlayerAction action : allPlayerActions) visit(toString(action), self.inputs[action]);
    }
};

struct PlayerSettings {
    Bindings<std::string> keys; // scancode names; empty if unbound
    InputDevice device = InputDevice::Automatic;
    bool turbo = false;

    friend bool operator==(const PlayerSettings&, const PlayerSettings&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("keys", self.keys);
        visit("device", self.device);
        visit("turbo", self.turbo);
    }
};

// The number of players who can share the keyboard. settings.json has one PlayerSettings for each.
inline constexpr int keyboardLayoutCount = 4;

// The first layouts, which also operate menus, and whose keys other than Order are always bound.
inline constexpr int primaryLayoutCount = 2;

using PlayerSettingsList = EnumArray<int, PlayerSettings, keyboardLayoutCount>;
using GamepadBindings = Bindings<GamepadButton>;

} // namespace tankcity::input

#pragma once

#include "tankcity/input/input_state.hpp"

#include <bitset>
#include <string>
#include <string_view>

namespace tankcity::input {

// Returns the direction of a stick. A dead zone and hysteresis around `previous` keep it from drifting, and
// from jittering on a diagonal.
std::optional<Direction> getStickDirection(Point axisValues, std::optional<Direction> previous);

// Returns the gamepad that `device` selects, if it selects one.
std::optional<int> toGamepadIndex(InputDevice device);

std::string_view getButtonLabel(GamepadButton button);

// Returns an empty string if no button sends `action`.
std::string_view getButtonLabel(UiAction action);

// Maps gamepad events to held buttons and UI actions.
class GamepadMapper {
public:
    GamepadMapper(const GamepadBindings& bindings, InputState& state) : bindings_(bindings), state_(state) {}

    void handleEvent(const GamepadConnectEvent& event);
    void handleEvent(const GamepadDisconnectEvent& event);
    void handleEvent(const GamepadButtonEvent& event);
    void handleEvent(const GamepadStickEvent& event);

    // Call once on each tick. Repeats a held action, as a keyboard does.
    void update();

    // Returns nullopt if the gamepad is not connected.
    const std::optional<std::string>& getName(int gamepadIndex) const { return gamepads_[gamepadIndex].name; }

private:
    struct Gamepad {
        std::optional<std::string> name;
        std::bitset<gamepadButtonCount> heldButtons;
        std::optional<Direction> stickDirection;
    };

    std::optional<UiAction> findAction(GamepadButton button) const;
    void handlePress(int gamepadIndex, GamepadButton button);
    void handleRelease(int gamepadIndex, GamepadButton button);
    void beginAction(int gamepadIndex, std::optional<UiAction> action);

    const GamepadBindings& bindings_;
    InputState& state_;
    EnumArray<int, Gamepad, maxGamepads> gamepads_{};
    std::optional<UiAction> heldAction_;
    int heldTicks_ = 0;
};

} // namespace tankcity::input

#pragma once

#include "tankcity/input/bindings.hpp"
#include "tankcity/input/device_id.hpp"
#include "tankcity/sim/input.hpp"

#include <cstdint>
#include <optional>

namespace tankcity::input {

// One independent set of bound buttons.
struct ButtonSet {
    enum class Type : std::uint8_t { KeyboardLayout, GamepadButtons, GamepadStick };

    Type type = Type::KeyboardLayout;
    int index = 0; // of the keyboard layout or the gamepad

    DeviceId getDevice() const {
        return {type == Type::KeyboardLayout ? DeviceType::Keyboard : DeviceType::Gamepad, index};
    }
};

struct BoundAction {
    ButtonSet set;
    PlayerAction action = PlayerAction::Up;
};

inline constexpr EnumArray<Direction, PlayerAction, 4> movementActions{
    {PlayerAction::Up, PlayerAction::Right, PlayerAction::Down, PlayerAction::Left}};

constexpr bool isFireAction(PlayerAction action) {
    return action == PlayerAction::Fire || action == PlayerAction::SecondFire;
}

// The state of every bound key and button. Presses are latched, so a tap between two ticks counts (D2).
class HeldButtons {
public:
    void press(BoundAction button);
    void release(BoundAction button) { getState(button).isDown = false; }
    void releaseAll() { states_ = {}; }

    // Keeps the press that closes a menu from also firing a shot.
    void releaseFire();

    // Merges the buttons of `devices`.
    sim::Input getInput(DeviceSet devices) const;

    // Since the last tick.
    bool wasPressed(DeviceId device, PlayerAction action) const;
    bool isRewindHeld() const;

    void endTick();

private:
    struct ButtonState {
        bool isDown = false;
        bool wasPressed = false;      // since the last tick
        std::uint64_t pressOrder = 0; // of its latest press, among all presses
    };

    static constexpr int setCount = keyboardLayoutCount + 2 * maxGamepads;

    static int toSetIndex(ButtonSet set);
    ButtonState& getState(BoundAction button) { return states_[toSetIndex(button.set)][button.action]; }

    EnumArray<int, PerAction<ButtonState>, setCount> states_{};
    std::uint64_t pressCount_ = 0;
};

} // namespace tankcity::input

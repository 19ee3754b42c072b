#include "tankcity/input/held_buttons.hpp"

#include <algorithm>

namespace tankcity::input {

int HeldButtons::toSetIndex(ButtonSet set) {
    if (set.type == ButtonSet::Type::KeyboardLayout) return set.index;
    return keyboardLayoutCount + 2 * set.index + (set.type == ButtonSet::Type::GamepadStick ? 1 : 0);
}

void HeldButtons::press(BoundAction button) {
    getState(button) = {.isDown = true, .wasPressed = true, .pressOrder = ++pressCount_};
}

void HeldButtons::releaseFire() {
    for (PerAction<ButtonState>& set : states_.values)
        set[PlayerAction::Fire] = set[PlayerAction::SecondFire] = {};
}

sim::Input HeldButtons::getInput(DeviceSet devices) const {
    std::optional<Direction> newestDirection; // D1
    std::uint64_t newestOrder = 0;
    sim::Trigger trigger = sim::Trigger::Released;
    const auto merge = [&](ButtonSet set) {
        if (!devices[set.getDevice().toOrdinal()]) return;
        const PerAction<ButtonState>& states = states_[toSetIndex(set)];
        for (const Direction direction : allDirections) {
            const ButtonState& state = states[movementActions[direction]];
            if (!(state.isDown || state.wasPressed) || state.pressOrder < newestOrder) continue;
            newestDirection = direction;
            newestOrder = state.pressOrder;
        }
        for (const PlayerAction action : {PlayerAction::Fire, PlayerAction::SecondFire}) {
            if (states[action].isDown && trigger == sim::Trigger::Released) trigger = sim::Trigger::Held;
            if (states[action].wasPressed) trigger = sim::Trigger::Pressed;
        }
    };
    for (int index = 0; index < keyboardLayoutCount; ++index) merge({ButtonSet::Type::KeyboardLayout, index});
    for (int index = 0; index < maxGamepads; ++index) {
        merge({ButtonSet::Type::GamepadButtons, index});
        merge({ButtonSet::Type::GamepadStick, index});
    }
    return {newestDirection, trigger};
}

bool HeldButtons::wasPressed(DeviceId device, PlayerAction action) const {
    const auto type = device.isKeyboard() ? ButtonSet::Type::KeyboardLayout : ButtonSet::Type::GamepadButtons;
    return states_[toSetIndex({type, device.index})][action].wasPressed;
}

bool HeldButtons::isRewindHeld() const {
    return std::ranges::any_of(states_, [](const auto& set) { return set[PlayerAction::Rewind].isDown; });
}

void HeldButtons::endTick() {
    for (PerAction<ButtonState>& set : states_.values)
        for (ButtonState& state : set.values) state.wasPressed = false;
}

} // namespace tankcity::input

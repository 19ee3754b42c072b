#pragma once

#include "tankcity/input/input_state.hpp"

namespace tankcity::test {

// Returns the input of each keyboard layout for the current tick.
inline sim::Inputs getLocalInputs(const input::InputState& state) {
    sim::Inputs inputs{};
    for (int index = 0; index < input::keyboardLayoutCount; ++index)
        inputs[index] = state.buttons.getInput(
            input::DeviceSet{}.set(input::DeviceId{input::DeviceType::Keyboard, index}.toOrdinal()));
    return inputs;
}

} // namespace tankcity::test

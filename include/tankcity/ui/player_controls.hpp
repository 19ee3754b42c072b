#pragma once

#include "tankcity/input/input_state.hpp"
#include "tankcity/render/rumble.hpp"
#include "tankcity/store/settings.hpp"

namespace tankcity::ui {

using GamepadRumbles = EnumArray<int, render::Rumble, input::maxGamepads>;

// Reads the devices of the people at this machine during a stage. Each `humans` holds the indices that own
// devices and select the options of a player.
class PlayerControls {
public:
    PlayerControls(input::InputState& input, const store::Settings& settings,
                   const input::HumanPlayers& humans);

    // Call it once per tick of play. Assigns devices, and returns one that asks to join.
    std::optional<input::DeviceId> update(const input::HumanPlayers& humans);
    // Call it when the player continues after a menu.
    void resume(const input::HumanPlayers& humans);
    // Presses that were meant for the previous screen must not add a player, so this ignores them briefly.
    void lockJoining();

    sim::Inputs getInputs(const input::HumanPlayers& humans) const;
    // Returns those of `humans` who have pressed `action` since the last tick.
    input::HumanPlayers listPressing(input::PlayerAction action, const input::HumanPlayers& humans) const;

    // Gives each gamepad getRumble(index of its owner), if rumble is enabled.
    void setRumbles(GamepadRumbles& rumbles, auto getRumble) const {
        for (int gamepadIndex = 0; gamepadIndex < input::maxGamepads && settings_.rumble; ++gamepadIndex)
            if (const std::optional<int> owner =
                    input_.assignment.findOwner({input::DeviceType::Gamepad, gamepadIndex}))
                rumbles[gamepadIndex] = getRumble(*owner);
    }

private:
    input::InputState& input_;
    const store::Settings& settings_;
    int joinLockoutTicksLeft_ = 0;
};

} // namespace tankcity::ui

#pragma once

#include "tankcity/store/settings.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

// What one player has pressed for a tick.
struct ChoiceCommand {
    std::optional<Direction> direction{};
    bool isConfirmed = false;
};

// Gives each local player's own devices a command, so that all can choose at the same time. It ignores a
// player until that player's fire button has been idle for idleTicks, since it was in use during the stage.
class ChoiceInput {
public:
    static constexpr int idleTicks = 40;

    ChoiceInput(input::InputState& input, const store::Settings& settings)
        : input_(input), settings_(settings) {}

    // Call it once per tick. `owners` are indices of input::DeviceAssignment, and the result is in their
    // order.
    sim::PerPlayer<ChoiceCommand> update(std::optional<UiAction> action, const input::HumanPlayers& owners);

    // `position` is an index into the `owners` of update().
    bool isEnabled(int position) const { return states_[position].idleTickCount >= idleTicks; }

    // Whether the player is not yet enabled, and has held or pressed fire since the first update().
    bool isBlockedByFire(int position) const { return !isEnabled(position) && states_[position].hasFired; }

    // Whether a fire button was pressed for this tick. A gamepad's second one also sends UiAction::Back.
    bool wasFirePressed() const;

private:
    struct PlayerInputState {
        int idleTickCount = 0;
        bool hasFired = false;
        std::optional<Direction> heldDirection{};
    };

    bool wasDirectionPressed(int owner, Direction direction) const;

    input::InputState& input_;
    const store::Settings& settings_;
    sim::PerPlayer<PlayerInputState> states_{};
};

} // namespace tankcity::ui

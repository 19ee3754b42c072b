#include "tankcity/ui/choice_input.hpp"

#include <utility>

namespace tankcity::ui {

bool ChoiceInput::wasFirePressed() const {
    return input_.buttons.getInput(~input::DeviceSet{}).trigger == sim::Trigger::Pressed;
}

bool ChoiceInput::wasDirectionPressed(int owner, Direction direction) const {
    return std::ranges::any_of(input::allDevices, [&](input::DeviceId device) {
        return input_.assignment.findOwner(device) == owner &&
               input_.buttons.wasPressed(device, input::movementActions[direction]);
    });
}

// A lone player has every device, and the menu keys too.
sim::PerPlayer<ChoiceCommand> ChoiceInput::update(std::optional<UiAction> action,
                                                  const input::HumanPlayers& owners) {
    const bool isAlone = owners.size() == 1;
    if (owners.size() > 1) input_.assignment.update(input_.buttons, owners, settings_.players);
    sim::PerPlayer<ChoiceCommand> commands{};
    for (int position = 0; position < owners.size(); ++position) {
        PlayerInputState& state = states_[position];
        const sim::Input held = isAlone
                                    ? input_.buttons.getInput(~input::DeviceSet{})
                                    : input_.assignment.getInput(owners[position], input_.buttons, owners);
        const std::optional<Direction> direction = held.getDirection();
        const bool isNewDirection = std::exchange(state.heldDirection, direction) != direction;
        state.hasFired |= held.trigger != sim::Trigger::Released;
        if (!isEnabled(position))
            state.idleTickCount = held.trigger == sim::Trigger::Released ? state.idleTickCount + 1 : 0;
        else if (isAlone)
            commands[position] = {input::toDirection(action), action == UiAction::Confirm};
        else if (direction && (isNewDirection || wasDirectionPressed(owners[position], *direction)))
            commands[position].direction = direction;
        else
            commands[position].isConfirmed = held.trigger == sim::Trigger::Pressed;
    }
    return commands;
}

} // namespace tankcity::ui

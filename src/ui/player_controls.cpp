#include "tankcity/ui/player_controls.hpp"

namespace tankcity::ui {

PlayerControls::PlayerControls(input::InputState& input, const store::Settings& settings,
                               const input::HumanPlayers& humans)
    : input_(input), settings_(settings) {
    lockJoining();
    if (humans.size() == 1) input_.assignment.releaseAll(); // any device may play the next stage
}

std::optional<input::DeviceId> PlayerControls::update(const input::HumanPlayers& humans) {
    const std::optional<input::DeviceId> joiningDevice =
        input_.assignment.update(input_.buttons, humans, settings_.players);
    joinLockoutTicksLeft_ = std::max(joinLockoutTicksLeft_ - 1, 0);
    return joinLockoutTicksLeft_ == 0 ? joiningDevice : std::nullopt;
}

// A lone player who resumes with another gamepad, or changes between one and the keyboard, keeps the tank.
void PlayerControls::resume(const input::HumanPlayers& humans) {
    lockJoining();
    const std::optional<input::DeviceId> owned =
        humans.size() == 1 ? input_.assignment.findDevice(humans[0]) : std::nullopt;
    const input::DeviceId used = input_.getActionDevice().value_or(input::DeviceId{});
    if (owned && *owned != used && !(owned->isKeyboard() && used.isKeyboard()))
        input_.assignment.releaseAll();
}

void PlayerControls::lockJoining() {
    constexpr int joinLockoutTicks = 30;
    joinLockoutTicksLeft_ = joinLockoutTicks;
}

sim::Inputs PlayerControls::getInputs(const input::HumanPlayers& humans) const {
    sim::Inputs inputs{};
    for (const int index : humans) {
        sim::Input& playerInput = inputs[index];
        playerInput = input_.assignment.getInput(index, input_.buttons, humans);
        playerInput.cornerAssist = settings_.cornerAssist ? sim::CornerAssist::On : sim::CornerAssist::Off;
        playerInput.turbo = settings_.players[index].turbo ? sim::Turbo::On : sim::Turbo::Off;
    }
    return inputs;
}

input::HumanPlayers PlayerControls::listPressing(input::PlayerAction action,
                                                 const input::HumanPlayers& humans) const {
    input::HumanPlayers pressing;
    for (const int index : humans) {
        const auto isPressedForPlayer = [&](input::DeviceId device) {
            const bool servesLonePlayer = humans.size() == 1 && !input_.assignment.findRetiredPlayer(device);
            return (servesLonePlayer || input_.assignment.findOwner(device) == index) &&
                   input_.buttons.wasPressed(device, action);
        };
        if (std::ranges::any_of(input::allDevices, isPressedForPlayer)) pressing.add(index);
    }
    return pressing;
}

} // namespace tankcity::ui

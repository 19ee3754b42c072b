#pragma once

#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// What the choice scene of an expedition reads and reports to. The scene polls it on every tick, so a pick
// or a vote may take effect later, or be refused.
class ChoiceController {
public:
    ChoiceController() = default;
    ChoiceController(const ChoiceController&) = delete;
    ChoiceController& operator=(const ChoiceController&) = delete;
    virtual ~ChoiceController() = default;

    virtual match::ExpeditionChoices getChoices() const = 0;

    // The current slots, which differ from the session's after a player has left an online game.
    virtual match::PlayerSlots getPlayerSlots() const = 0;

    // The player indices of the humans at this machine. Empty for a spectator.
    virtual input::HumanPlayers listLocalPlayers() const = 0;

    // The same humans in the same order, by the indices that input::DeviceAssignment has for them.
    virtual input::HumanPlayers listDeviceOwners() const { return listLocalPlayers(); }

    // Empty for a player who is called "1P" or "CPU".
    virtual sim::PerPlayer<std::string> listPlayerNames() const { return {}; }

    // Returns nullopt if there is no time limit.
    virtual std::optional<int> findSecondsLeft() const { return std::nullopt; }

    // `playerIndex` is that of a local player. A later vote replaces the player's earlier one.
    virtual void submitPick(int playerIndex, match::Pick pick) = 0;
    virtual void submitVote(int playerIndex, level::Road road) = 0;

    // Called on every tick after every human has voted, and the scene has shown the selected road.
    virtual SceneTransition finishChoices() = 0;

    // Called for Back, whose prompt has the translated getLeaveLabel().
    virtual SceneTransition leaveChoices() = 0;
    virtual std::string_view getLeaveLabel() const = 0;
};

} // namespace tankcity::ui

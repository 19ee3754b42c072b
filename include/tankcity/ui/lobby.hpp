#pragma once

#include "tankcity/match/stage_setup.hpp"
#include "tankcity/ui/match_setup.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

inline constexpr int versusGapWidth = 20;

// One of four cards across `bounds`. In a duel, each team's cards are together on one side of a gap.
Rect getPlayerCardRect(const Rect& bounds, sim::GameMode mode, int playerIndex);

// The devices that have joined a game before it starts, and a card for each player.
class Lobby {
public:
    // `firstDevice` has opened the lobby, and so has joined.
    explicit Lobby(std::optional<input::DeviceId> firstDevice);

    int getJoinedCount() const { return joined_.size(); }
    std::optional<input::DeviceId> getFirstDevice() const;

    // Returns false if `device` has joined already, is the first to, or finds no room. Its press starts the
    // game.
    bool tryJoin(input::DeviceId device);

    // As above, for the device of this tick's action. It also makes room for the new player in `setup`.
    bool tryJoin(const SceneIo& io, MatchSetup& setup);

    // Shows the key of a layout that has joined, since any other layout's key would join.
    ButtonPrompt makeStartPrompt(const PromptFactory& prompts) const;

    // Removes the devices that joined last.
    void limitTo(int humanCount);

    // Sets each joined device's preference to the tank that its card shows.
    void applyTo(input::DeviceAssignment& assignment, const match::PlayerSlots& players) const;

    // Draws four cards across `bounds`.
    void drawCards(DrawList& list, const Rect& bounds, const SceneIo& io, const match::MatchInfo& info) const;

private:
    using PlayerDevices = sim::PerPlayer<std::optional<input::DeviceId>>;

    PlayerDevices listJoinedDevices(const match::PlayerSlots& players) const;

    FixedVector<input::DeviceId, sim::maxPlayers> joined_;
};

// While a room is open, sets the humans of `setup` to the room's players.
void followRoom(MatchSetup& setup, const SessionFactory& sessions);

// Applies this tick's typing and actions to `field`. Returns whether a digit was typed.
bool editSeed(SeedField& field, std::optional<UiAction> action, const input::InputState& input,
              SessionFactory& sessions);

// For a row with a SeedField.
ButtonPrompt makeDigitPrompt(const SceneIo& io);

} // namespace tankcity::ui

#pragma once

#include "tankcity/bot/order.hpp"
#include "tankcity/core/enum_names.hpp"
#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/game_mode.hpp"
#include "tankcity/sim/input.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::match {

enum class ControllerType : std::uint8_t { Local, Bot };

struct PlayerSlot {
    ControllerType controller = ControllerType::Local;
    sim::TeamId team{};
    sim::Help help = sim::Help::Off; // only for a human (H8)
    bool isLeaving = false;          // the slot is removed after this stage, if no later slot remains

    // For a bot that has a human teammate. Without an order, it has its mode's default.
    std::optional<bot::Order> order{};
    int leaderIndex = 0; // the player who gave the order

    bool isBot() const { return controller == ControllerType::Bot; }

    friend bool operator==(PlayerSlot, PlayerSlot) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("controller", self.controller);
        visit("team", self.team);
        visit("help", self.help);
        visit("leaving", self.isLeaving);
        visit("order", self.order);
        visit("leader", self.leaderIndex, ValueRange{0, sim::maxPlayers - 1});
    }
};

// Indexed by player index.
using PlayerSlots = FixedVector<PlayerSlot, sim::maxPlayers>;

// Returns a slot for each controller, on the team that `mode` gives to its index.
PlayerSlots createPlayerSlots(sim::GameMode mode, std::initializer_list<ControllerType> controllers);

sim::PlayerTeams listPlayerTeams(const PlayerSlots& players);

int countHumans(const PlayerSlots& players);
bool hasHuman(const PlayerSlots& players, sim::TeamId team);
bool hasOpposingHumans(const PlayerSlots& players);

// Returns the order that a slot is under, or nullopt unless it is a bot with a human teammate.
std::optional<bot::Order> findOrder(const PlayerSlots& players, sim::GameMode mode, int playerIndex);

// Gives the next order to the bots in the team of player `leaderIndex`. Returns nullopt if there are none.
std::optional<bot::Order> cycleOrder(PlayerSlots& players, sim::GameMode mode, int leaderIndex);

// Gives a human the slot `preferredIndex` if a bot has it, or else the first bot's, or else a new one, with a
// bot to even the teams. Returns its index, or nullopt if there is no room (G18).
std::optional<int> addHuman(PlayerSlots& players, sim::GameMode mode,
                            std::optional<int> preferredIndex = std::nullopt);

} // namespace tankcity::match

template <>
inline constexpr tankcity::NameArray<2> tankcity::enumNames<tankcity::match::ControllerType>{"local", "bot"};

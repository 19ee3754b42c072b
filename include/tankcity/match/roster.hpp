#pragma once

#include "tankcity/match/player_slot.hpp"

namespace tankcity::match {

enum class TeamSplit : std::uint8_t { Opposed, Together };

// The players that the lobby has selected, for any mode.
struct Roster {
    int humanCount = 1;
    int partnerCount = 0;                  // bots, in a cooperative mode
    int teamSize = 1;                      // in a duel; raised to 2 for more than two humans
    TeamSplit teamSplit{};                 // of two humans, in two against two
    std::optional<int> helpedHumanIndex{}; // counts humans only (H8)

    friend bool operator==(const Roster&, const Roster&) = default;
};

// Humans come first, unless they must share a team. Bots fill a competitive mode's remaining slots.
PlayerSlots createPlayerSlots(sim::GameMode mode, const Roster& roster);

} // namespace tankcity::match

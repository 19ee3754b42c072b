#pragma once

#include "tankcity/core/random.hpp"
#include "tankcity/match/expedition/expedition_state.hpp"
#include "tankcity/match/player_config.hpp"
#include "tankcity/match/roster.hpp"

namespace tankcity::match {

// Whether a game of rounds stays in one arena, or moves to the next of its list after each round (U8).
enum class ArenaOrder : std::uint8_t { Fixed, Rotation };

// All that is chosen before a game starts, apart from its levels.
struct MatchConfig {
    sim::GameMode mode = sim::GameMode::Campaign;
    PlayerSlots players;
    sim::GameOptions options{};
    Seed seed = 0; // of the first stage, and of an endless game's levels
    ArenaOrder arenaOrder = ArenaOrder::Fixed;
    ExpeditionConfig expedition{}; // read only in that mode
};

// Applies resolveGameOptions().
MatchConfig createMatchConfig(sim::GameMode mode, const Roster& roster, sim::GameOptions options, Seed seed);

// Maps `seed` to one of six digits, which is short enough to share (N4).
Seed makeShortSeed(Seed seed);

} // namespace tankcity::match

template <>
inline constexpr tankcity::NameArray<2> tankcity::enumNames<tankcity::match::ArenaOrder>{"fixed", "rotation"};

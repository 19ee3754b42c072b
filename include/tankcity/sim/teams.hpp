#pragma once

#include "tankcity/core/enum_names.hpp"
#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/core/serialization.hpp"

#include <cstdint>
#include <span>
#include <type_traits>

namespace tankcity::sim {

inline constexpr int maxPlayers = 4;
inline constexpr int maxEnemiesAtOnce = 16;

// Each team defends one base, so this is also the maximum number of bases.
inline constexpr int maxTeams = 4;

// A team of players. Enemy tanks belong to no team, and are hostile to all.
enum class TeamId : std::uint8_t { First, Second, Third, Fourth };

inline constexpr std::array<TeamId, maxTeams> allTeams{TeamId::First, TeamId::Second, TeamId::Third,
                                                       TeamId::Fourth};

constexpr int toIndex(TeamId team) {
    return static_cast<int>(team);
}

// Returns the first `count` teams.
constexpr std::span<const TeamId> listFirstTeams(int count) {
    return std::span{allTeams}.first(static_cast<std::size_t>(count));
}

// Indexed by player. The entries past a world's player count are unused.
template <class Value>
using PerPlayer = EnumArray<int, Value, maxPlayers>;

template <class Value>
using PerTeam = EnumArray<TeamId, Value, maxTeams>;

// The team of each player.
using PlayerTeams = FixedVector<TeamId, maxPlayers>;

// For visitFields. Writes only the first `playerCount` entries of the PerPlayer `entries`, so that stored
// lists do not depend on maxPlayers. Reads up to maxPlayers entries.
template <class Entries>
void visitPerPlayer(auto& visit, std::string_view name, Entries& entries, int playerCount,
                    ValueRange range = {}) {
    if constexpr (std::is_const_v<Entries>) {
        const auto used = std::span{entries.values}.first(static_cast<std::size_t>(playerCount));
        visit(name, used, range);
    } else {
        visit(name, entries, range);
    }
}

} // namespace tankcity::sim

template <>
inline constexpr tankcity::NameArray<tankcity::sim::maxTeams> tankcity::enumNames<tankcity::sim::TeamId>{
    "first", "second", "third", "fourth"};

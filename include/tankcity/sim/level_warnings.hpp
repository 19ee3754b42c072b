#pragma once

#include "tankcity/sim/level.hpp"

#include <vector>

namespace tankcity::sim {

// A reason why a level that loads may not be winnable.
struct LevelWarning {
    enum class Kind : std::uint8_t {
        EntryOutOfReach,  // no shot can get to anywhere that its enemies can
        PlayerSealedIn,   // the player cannot move, or cannot get a shot at any enemy
        BaseOutOfReach,   // in an arena, no shot of the other player's can get to it
        EntryInArena,     // no enemy spawns there
        TargetOutOfReach, // no shot can get to a depot, a turret or a boss
        ConvoyWithoutRoute,
    };

    Kind kind;
    Cell at;

    friend bool operator==(const LevelWarning&, const LevelWarning&) = default;
};

// Brick, barrels, and gates that have a switch count as open, and steel as closed, since three stars cannot
// be counted on.
std::vector<LevelWarning> findWarnings(const Level& level);

} // namespace tankcity::sim

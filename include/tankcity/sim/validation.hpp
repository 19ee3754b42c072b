#pragma once

#include "tankcity/sim/world.hpp"

// Checks values that were read from a file. The range of each number is in its visitFields; these functions
// check the constraints between fields, so that a value that passes is safe to advance and to draw. Each
// returns the first error.
namespace tankcity::sim {

struct ValidationError {
    std::string field; // a JSON pointer, relative to the validated value
    std::string value;
    std::string expected;

    // Returns "FIELD is VALUE, expected EXPECTED". `parentPath` is the JSON pointer of the validated value.
    std::string toString(std::string_view parentPath = {}) const;
};

std::optional<ValidationError> validateLevel(const Level& level);

// Checks that a world can be constructed for `level` in `mode` with one player for each entry of `teams`: the
// level has the mode's bases, and each of the mode's teams has a player.
std::optional<ValidationError> validateTeams(const Level& level, GameMode mode, const PlayerTeams& teams);

// `initialWorld` is the same stage before its first tick.
std::optional<ValidationError> validateWorld(const World& world, const World& initialWorld);

} // namespace tankcity::sim

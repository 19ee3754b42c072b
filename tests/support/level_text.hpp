#pragma once

#include "tankcity/level/level_reader.hpp"

#include <iterator>
#include <sstream>

namespace tankcity::test {

using namespace sim;
using enum Direction;

// Expands `pattern`, in the level format, to a level file: the rest of a 26x26 field is empty, and an absent
// base or spawn point is placed along the bottom.
inline std::string formatLevelText(std::string_view pattern, std::string_view keys = "") {
    constexpr std::size_t side = classicFieldCells;
    std::istringstream words{std::string{pattern}};
    std::vector<std::string> rows{std::istream_iterator<std::string>{words}, {}};
    rows.resize(side);
    for (std::string& row : rows) row.resize(side, '.');
    if (!pattern.empty()) {
        std::size_t column = side;
        for (const char marker : {'*', 'E', '2', '1'})
            if (column -= 4; pattern.find(marker) == std::string_view::npos) rows[side - 2][column] = marker;
    }
    std::string text = std::string{keys} + '\n';
    for (const std::string& row : rows) text += row + '\n';
    return text;
}

inline Level createLevel(std::string_view pattern, std::string_view keys = "") {
    return level::readLevel(formatLevelText(pattern, keys), "file");
}

// Marks the spawn points of players 3 and 4.
inline Level addSpawnPoints(Level level, Cell third, Cell fourth) {
    level.layout.extraSpawnPoints = {{third, fourth}};
    applyLayout(level.layout, level.map);
    return level;
}

// An empty classic field with a base in each corner, and each player's spawn point diagonally inside it.
inline Level createFourBaseArena() {
    Level level = createLevel("E.2.1.E", "name: Four Corners");
    level.map.fill(level.map.getBounds(), Terrain::Empty);
    level.layout.bases = {Cell{0, 24}, Cell{24, 0}, Cell{0, 0}, Cell{24, 24}};
    level.layout.playerSpawnPoints = {Cell{4, 20}, Cell{20, 4}};
    level.layout.enemySpawnPoints = {};
    return addSpawnPoints(level, {4, 4}, {20, 20});
}

} // namespace tankcity::test

#include "support/catch.hpp"
#include "support/varied_levels.hpp"
#include "tankcity/sim/cell_mask.hpp"
#include "tankcity/sim/pathfinding.hpp"

using namespace tankcity;
using namespace tankcity::sim;
using namespace tankcity::test;

TEST_CASE("a mask's flood fill finds the same blocks as a search", "[property]") {
    Random random{GENERATE(range(0U, 40U))};
    const Level level = generateVariedLevel(random);
    const Hull hull = GENERATE(Hull::Tracks, Hull::Boat);
    ReachabilityMap reach{level.map, hull};
    reach.addReachableFrom(level.layout.playerSpawnPoints[0]);
    CellMask expected;
    forEachCellUnder(level.map.getBounds(), [&](Cell block) {
        if (reach.contains(block)) expected.insert(block);
    });
    CHECK(TerrainMasks{level.map}.getPassableBlocks(hull).floodFill(level.layout.playerSpawnPoints[0]) ==
          expected);
}

TEST_CASE("a mask does not wrap around the edges of the largest field") {
    const CellMask field{TileMap{maxFieldCells, maxFieldCells}.getBounds()};
    CHECK(field.floodFill({63, 63}).size() == 64 * 64);
    CHECK(field.translate(GENERATE(from_range(allDirections))).size() == 64 * 63);
    CHECK(field.toBlocks().size() == 63 * 63);
    CHECK(field.floodFill({64, 0}).empty());
    CHECK(field.floodFill({0, -1}).empty());
}

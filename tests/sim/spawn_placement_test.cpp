#include "support/varied_levels.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

World createFourPlayerWorld(const Level& level) {
    return {level, createInitialPlayerStates(maxPlayers), 1};
}

// Whether `block` is clear of the bases' walls, the enemy spawn points and the first `playerCount` players.
bool isBlockAvailable(Cell block, const SpawnLayout& layout, int playerCount) {
    const Rect rect = block.getBlockRect();
    const auto overlaps = [&](Cell other) { return other.getBlockRect().overlaps(rect); };
    return std::ranges::none_of(layout.bases,
                                [&](Cell base) { return getBaseWallRect(base).overlaps(rect); }) &&
           std::ranges::none_of(layout.enemySpawnPoints, overlaps) &&
           std::none_of(layout.playerSpawnPoints.begin(), layout.playerSpawnPoints.begin() + playerCount,
                        overlaps);
}

void checkAutomaticPlacement(const Level& level) {
    const World world = createFourPlayerWorld(level);
    const SpawnLayout& layout = world.layout;
    TileMap map = level.map;
    for (const int index : {2, 3}) {
        CAPTURE(index);
        const Cell block = layout.playerSpawnPoints[index];
        REQUIRE(map.getBounds().contains(block.getBlockRect()));
        CHECK(isBlockAvailable(block, layout, index));

        ReachabilityMap reachable{map};
        reachable.addReachableFrom(layout.playerSpawnPoints[index - 2]);
        bool hasConnectedBlock = false;
        forEachCellUnder(map.getBounds(), [&](Cell other) {
            hasConnectedBlock =
                hasConnectedBlock || (reachable.contains(other) && isBlockAvailable(other, layout, index));
        });
        CHECK(reachable.contains(block) == hasConnectedBlock);
        map.fill(block.getBlockRect(), Terrain::Empty);
    }
    CHECK(world.map == map); // nothing else is cleared
    CHECK_FALSE(validateWorld(world, world));
}

} // namespace

TEST_CASE("players 3 and 4 are placed on free blocks, connected to a teammate if that is possible",
          "[F15][property]") {
    const Seed seed = GENERATE(range(0U, 120U));
    CAPTURE(seed);
    Random random{seed};
    checkAutomaticPlacement(seed % 3 == 0 ? generateRandomMultiplayerSetup(seed).level
                                          : generateVariedLevel(random));
}

TEST_CASE("players 3 and 4 are placed in a field that is all of one terrain", "[F15][property]") {
    const Terrain terrain = GENERATE(Terrain::Brick, Terrain::Steel, Terrain::Water);
    for (Seed seed = 0; seed < 8; ++seed) {
        CAPTURE(terrain, seed);
        Level level = generateRandomMultiplayerSetup(seed).level;
        level.map.fill(level.map.getBounds(), terrain);
        applyLayout(level.layout, level.map);
        checkAutomaticPlacement(level);
    }
}

TEST_CASE("players 3 and 4 are placed in the smallest field with the most markers", "[F15][property]") {
    const Seed seed = GENERATE(range(0U, 40U));
    CAPTURE(seed);
    Random random{seed};
    Level level = createLevel("");
    level.map = {minFieldCells, minFieldCells};
    // Markers at odd coordinates, four cells apart, exclude the most blocks.
    std::vector<Cell> blocks;
    for (int row = 1; row < minFieldCells - 1; row += 4)
        for (int column = 1; column < minFieldCells - 1; column += 4) blocks.push_back({column, row});
    const auto takeBlock = [&] {
        std::swap(blocks.at(static_cast<std::size_t>(random.nextInt(static_cast<int>(blocks.size())))),
                  blocks.back());
        const Cell block = blocks.back();
        blocks.pop_back();
        return block;
    };
    level.layout = {{takeBlock()}, {takeBlock(), takeBlock()}, {}};
    while (seed % 2 == 0 && !level.layout.bases.full()) level.layout.bases.add(takeBlock());
    while (!level.layout.enemySpawnPoints.full()) level.layout.enemySpawnPoints.add(takeBlock());
    applyLayout(level.layout, level.map);
    checkAutomaticPlacement(level);
}

TEST_CASE("an arena with rotational symmetry gets symmetric spawn points", "[F15][U7][property]") {
    const Seed seed = GENERATE(range(0U, 40U));
    CAPTURE(seed);
    Random random{seed};
    Level level = createLevel("E.2.1.E");
    const Rect bounds = level.map.getBounds();
    level.map.fill(bounds, Terrain::Empty);
    scatterTerrain(level.map, random);
    forEachCellUnder(Rect{0, 0, bounds.width, bounds.height / 2}, [&](Cell cell) {
        level.map[{classicFieldCells - 1 - cell.column, classicFieldCells - 1 - cell.row}] = level.map[cell];
    });
    const Cell base{random.nextInt(25), 24};
    const Cell start{random.nextInt(25), 20};
    level.layout = {{base, rotate180(base, bounds)}, {start, rotate180(start, bounds)}, {}};
    applyLayout(level.layout, level.map);
    const SpawnLayout layout = createFourPlayerWorld(level).layout;
    CHECK(layout.playerSpawnPoints[3] == rotate180(layout.playerSpawnPoints[2], bounds));
}

TEST_CASE("in the classic layout players 3 and 4 start outside players 1 and 2, one cell apart", "[F15]") {
    const SpawnLayout layout = createFourPlayerWorld(createLevel("")).layout;
    CHECK(layout.playerSpawnPoints[2] == Cell{5, 24});
    CHECK(layout.playerSpawnPoints[3] == Cell{19, 24});
}

TEST_CASE("a marked spawn point is used, and an automatic one avoids it", "[F15]") {
    Level level = createLevel("");
    const Cell automatic = createFourPlayerWorld(level).layout.playerSpawnPoints[2];
    level.layout.extraSpawnPoints[1] = automatic;
    const SpawnLayout layout = createFourPlayerWorld(level).layout;
    CHECK(layout.playerSpawnPoints[3] == automatic);
    CHECK_FALSE(layout.playerSpawnPoints[2].getBlockRect().overlaps(automatic.getBlockRect()));
}

TEST_CASE("a world of one or two players clears no terrain for the others", "[F15]") {
    Level level = createLevel("");
    level.map.fill(level.map.getBounds(), Terrain::Brick);
    applyLayout(level.layout, level.map);
    const World world{level, createInitialPlayerStates(GENERATE(1, 2)), 1};
    CHECK(world.map == level.map);
    CHECK(world.layout == level.layout);
}

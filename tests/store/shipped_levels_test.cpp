#include "support/shipped_levels.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/sim/pathfinding.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;

namespace {

bool hasClearShotAtWall(const Level& level, Cell spawnPoint, Direction direction) {
    const Rect wall = getBaseWallRect(level.layout.bases[0]);
    for (Cell block = spawnPoint; level.map.getBounds().contains(block.getBlockRect());
         block = block.getNeighbor(direction)) {
        bool isBlocked = false;
        forEachCellUnder(block.getBlockRect(), [&](Cell cell) {
            const Terrain terrain = level.map[cell].getTerrain();
            isBlocked |=
                !wall.contains(cell.getRect()) && (terrain == Terrain::Brick || terrain == Terrain::Steel);
        });
        if (isBlocked) return false;
        if (block.getBlockRect().overlaps(wall)) return true;
    }
    return false;
}

int countRunsOfSameKind(const Arrivals& arrivals) {
    int runCount = 1;
    for (int index = 1; index < arrivals.size(); ++index)
        runCount += arrivals[index].kind != arrivals[index - 1].kind ? 1 : 0;
    return runCount;
}

} // namespace

TEST_CASE("every shipped level loads with no warning, connects its players, and gives no enemy spawn point a "
          "clear shot at the wall") {
    const char* pack = GENERATE("campaign", "arenas", "examples");
    for (const store::LevelFile& file : loadShippedPack(pack)) {
        INFO(file.getPath());
        REQUIRE(file.formatDiagnostics().empty());
        const Level& level = *file.level;
        ReachabilityMap reachable{level.map};
        reachable.addReachableFrom(level.layout.playerSpawnPoints[0]);
        CHECK(reachable.contains(level.layout.playerSpawnPoints[1]));
        for (const Cell spawnPoint : level.layout.enemySpawnPoints)
            for (const Direction direction : allDirections)
                CHECK_FALSE(hasClearShotAtWall(level, spawnPoint, direction));
    }
}

TEST_CASE("the campaign has 35 named stages in seven chapters, and its enemies get stronger", "[E12][E13]") {
    using enum EnemyKind;
    std::set<std::string> names;
    int stage = 0;
    for (const store::LevelFile& file : loadShippedPack("campaign")) {
        INFO(file.getPath());
        const Level& level = *file.level;
        const PerEnemyKind<int> counts = countByKind(level.wave.arrivals);
        names.insert(level.name);
        CHECK(level.theme == static_cast<Theme>(stage / 5));
        CHECK(level.wave.pace == ++stage);
        CHECK(level.wave.arrivals.size() == 20);
        CHECK(countRunsOfSameKind(level.wave.arrivals) <= 4);
        CHECK(counts[Armour] <= (stage <= 10 ? 3 : 10));
        if (stage <= 3) CHECK((counts[Basic] >= 14 && counts[Power] == 0));
        if (stage >= 31) CHECK((counts[Basic] <= 2 && counts[Fast] >= 7 && counts[Armour] >= 7));
    }
    CHECK(names.size() == 35);
}

TEST_CASE("at least 12 arenas ship, of two bases and of four, each with rotational symmetry",
          "[U1][U7][F15]") {
    const std::vector<store::LevelFile> files = loadShippedPack("arenas");
    CHECK(files.size() >= 12);
    std::set<GameMode> modes;
    for (const store::LevelFile& file : files) {
        INFO(file.getPath());
        const World world{*file.level, createInitialPlayerStates(maxPlayers), 1};
        const TileMap& map = world.map;
        modes.insert(world.mode);
        CHECK(std::equal(map.getTiles().begin(), map.getTiles().end(), map.getTiles().rbegin()));
        ReachabilityMap reachable{map};
        reachable.addReachableFrom(world.layout.playerSpawnPoints[0]);
        for (int index = 0; index < maxPlayers; ++index) {
            const Cell spawnPoint = world.layout.playerSpawnPoints[index];
            const Cell opposite = rotate180(spawnPoint, map.getBounds());
            CHECK(reachable.contains(spawnPoint));
            CHECK(std::ranges::contains(world.layout.playerSpawnPoints, opposite));
            if (world.mode == GameMode::Duel)
                CHECK(opposite == world.layout.playerSpawnPoints[index % 2 == 0 ? index + 1 : index - 1]);
        }
    }
    CHECK(modes == std::set{GameMode::Duel, GameMode::FreeForAll});
}

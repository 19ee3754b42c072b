#include "support/invariant_checker.hpp"
#include "support/varied_levels.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/sim/cell_mask.hpp"

#include <utility>

using namespace tankcity;
using namespace tankcity::test;

namespace {

int countWallCells(const World& world, Terrain terrain) {
    int count = 0;
    forEachCellUnder(getClippedWallRect(world.layout.bases[0], world.map),
                     [&](Cell cell) { count += world.map[cell] == Tile{terrain} ? 1 : 0; });
    return count;
}

// Respawns player 1 on `block`, and leaves the level's start where it is.
void teleportPlayer(World& world, Cell block) {
    const Cell start = std::exchange(world.layout.playerSpawnPoints[0], block);
    world.players[0] = PlayerTank{0, block, {}};
    world.players[0].spawnIfAbsent(world);
    world.layout.playerSpawnPoints[0] = start;
}

// Two ponds, with an island at (6, 0) between them.
constexpr std::string_view islandPicture = "1.~~~~..~~~~@ ..~~~~..~~~~@ ..@@@@@@@@@@@";

} // namespace

TEST_CASE("a tank between the base and an obstacle drives out of a rebuilt wall", "[P13][Q4]") {
    WorldFixture game{
        GENERATE(". ....@@ 1 . ....E", ". ....## 1 . ....E", ". ....~~ 1 . ....E"),
        {},
        {.ruleSet = RuleSet::Tank1990, .difficulty = GENERATE(Difficulty::Easy, Difficulty::Normal)}};
    game.drive(Right, 32);
    const Terrain material = GENERATE(Terrain::Steel, Terrain::Brick);
    if (material == Terrain::Steel)
        game.givePowerUp(PowerUpKind::Shovel);
    else
        game.world.removeBaseWall(TeamId::First, 1, game.events);
    CHECK(countWallCells(game.runTicks(2).world, material) == 9);
    CHECK(game.drive(Right, 32).getPosition() == Point{64, 16});
    CHECK(countWallCells(game.world, material) == 12);
}

TEST_CASE("the shovel leaves an exit for an enemy that is on the wall's cells", "[P13][Q4]") {
    WorldFixture game{". ....@@ . . ....E"};
    game.addEnemy(EnemyKind::Basic, {4, 2}).givePowerUp(PowerUpKind::Shovel);
    CHECK(game.getEnemy().findObstacleAhead(Right, game.world) == Obstacle::None);
    CHECK(countWallCells(game.world, Terrain::Steel) == 9);
}

TEST_CASE("the shovel does not close a dead end that a player is in", "[P13][Q4]") {
    WorldFixture game{". ...@@@@@@@@ 1.........@ ..........@ ...@E.@@@@@"};
    game.drive(Right, 64).givePowerUp(PowerUpKind::Shovel).runTicks(GENERATE(1, 1100, 1300));
    CHECK(game.drive(Left, 64).getPosition() == Point{0, 16});
    CHECK(game.runTicks(1).getTerrain({4, 3}) != Terrain::Empty);
}

TEST_CASE("the shovel's steel does not enclose a start", "[P13][Q4]") {
    WorldFixture game{". @@@@@@@ 1 . @@@@E.@"};
    game.drive(Right, 80).givePowerUp(PowerUpKind::Shovel).killEnemy();
    game.runUntil([&] { return game.getPlayer().isActive(); });
    CHECK(game.drive(Right, 80).getPosition() == Point{80, 16});
}

TEST_CASE("a shovel traps no player anywhere near the base of a random level", "[P13][Q4][property]") {
    const Seed seed = GENERATE(range(0U, 60U));
    const Level level = generateVariedTrial(seed).level;
    const CellMask region =
        TerrainMasks{level.map}.getPassableBlocks(Hull::Tracks).floodFill(level.layout.playerSpawnPoints[0]);
    int trapCount = 0;
    forEachCellUnder(level.map.getBounds().clip(level.layout.bases[0].getRect().inflate(3 * cellSize)),
                     [&](Cell block) {
                         if (!region.contains(block)) return;
                         World before{level, createInitialPlayerStates(1), seed};
                         before.map.fill(block.getBlockRect(), Terrain::Empty);
                         teleportPlayer(before, block);
                         World after = before;
                         after.bases[TeamId::First].reinforceWall(after.layout.bases[0], after);
                         trapCount += InvariantChecker{}.findViolation(before, after, {}).empty() ? 0 : 1;
                     });
    CAPTURE(seed);
    CHECK(trapCount == 0);
}

TEST_CASE("a player who loses the boat on an island can return to the start, and go no further", "[X6]") {
    WorldFixture game{islandPicture, {.hull = Hull::Boat}, rules1990};
    const int lossX = GENERATE(40, 48, 72);
    game.drive(Right, lossX).killEnemy().runUntilBulletsStop();
    CHECK(game.drive(Right, 20).getPosition().x == std::max(lossX, 48));
    CHECK(game.drive(Left, 80).getPosition().x == 0);
    CHECK(game.drive(Right, 20).getPosition().x == 0);
}

TEST_CASE("a player may cross water to the start only if no shot at terrain opens a way by land", "[X6]") {
    const auto [obstacle, mayCross] = GENERATE(table<Terrain, bool>({{Terrain::Empty, false},
                                                                     {Terrain::Brick, false},
                                                                     {Terrain::Barrel, false},
                                                                     {Terrain::Steel, true},
                                                                     {Terrain::Boss, true}}));
    CAPTURE(obstacle);
    WorldFixture game{"1.~~..@ ..~~..@ ......@ ......@ ..@@@@@", {.hull = Hull::Boat}, rules1990};
    game.drive(Right, 32).killEnemy().runUntilBulletsStop();
    game.world.map.fill(Cell{2, 2}.getBlockRect(), obstacle);

    const World before = game.world;
    CHECK((game.drive(Left, 4).getPosition().x < 32) == mayCross);
    CHECK(InvariantChecker{}.findViolation(before, game.world, {}).empty());
}

TEST_CASE("the invariants report a player who is trapped by a wall or by the loss of a boat", "[Q4][X6]") {
    SECTION("a wall") {
        WorldFixture game{". ....@@ 1 . ....E"};
        const World before = game.drive(Right, 32).world;
        game.world.map[{3, 3}] = game.world.map[{6, 3}] = Tile{Terrain::Steel};
        CHECK(InvariantChecker{}.findViolation(before, game.world, {}) == "a rule has trapped a player");
    }
    SECTION("a boat") {
        WorldFixture game{islandPicture, {.hull = Hull::Boat}, rules1990};
        const World before = game.drive(Right, 48).world;
        game.killEnemy().world.rules = {}; // the classic rules let no tank enter water
        CHECK(InvariantChecker{}.findViolation(before, game.world, {}) == "a rule has trapped a player");
    }
}

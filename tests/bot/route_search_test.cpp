#include "support/varied_levels.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/bot/incremental_field.hpp"
#include "tankcity/bot/large_field.hpp"

using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::bot;

namespace {

Cell pickRandomCell(const TileMap& map, Random& random) {
    const int column = random.nextInt(map.getColumnCount() - 1);
    return {column, random.nextInt(map.getRowCount() - 1)};
}

DistanceField pickRandomGoals(const TileMap& map, Random& random) {
    DistanceField goals{map};
    for (int count = 1 + random.nextInt(4); count > 0; --count) {
        const Cell block = pickRandomCell(map, random);
        goals.setCost(block, random.nextInt(300));
    }
    return goals;
}

DistanceField searchWholeField(const World& world, const DistanceField& goals,
                               const MoveCostFunction& moveCost) {
    DistanceFieldBuilder search{world.map};
    goals.forEachReachableBlock([&](Cell block) { search.addGoal(block, goals[block]); });
    search.propagate(moveCost);
    return search.getField();
}

void changeRandomTile(TileMap& map, Random& random) {
    const Cell cell = pickRandomCell(map, random);
    map[cell] = random.rollOneIn(3)
                    ? Tile{Terrain::Brick}.without(static_cast<Pieces>(random.nextInt(allPieces)))
                    : Tile{pickRandomTerrain(std::array{3, 1, 1, 1}, random)};
}

// One probe at a time, as a bullet flies.
std::optional<int> countShotsByProbes(const TileMap& map, const Ray& shot, int distance) {
    int shotCount = 0;
    for (int flown = 0; flown < distance; flown += pieceSize) {
        const auto [first, second] = getProbePoints(shot, flown);
        const Terrain obstacle = std::max(getObstacleTerrain(map, first), getObstacleTerrain(map, second));
        if (obstacle > Terrain::Brick) return std::nullopt;
        if (obstacle == Terrain::Brick) ++shotCount;
    }
    return shotCount;
}

} // namespace

TEST_CASE("an incremental field equals a full search after any changes", "[bot]") {
    IncrementalField field; // one for all levels, so that their sizes and bases change too
    for (Seed seed = 1; seed <= 12; ++seed) {
        Random random{Random::mixBits(seed)};
        World world{generateVariedLevel(random), createInitialPlayerStates(2), seed};
        Events events;
        advanceWorld(world, {}, events); // spawns player 2, who is an obstacle
        BotConfig config;
        IncrementalField::CostParameters parameters{config.getBaseCell(world)};
        DistanceField goals = pickRandomGoals(world.map, random);
        for (int step = 0; step < 25; ++step) {
            for (int count = random.nextInt(12); count > 0; --count) changeRandomTile(world.map, random);
            if (random.rollOneIn(3))
                world.players[1].displace(pickRandomCell(world.map, random).getTopLeft() -
                                          world.players[1].getPosition());
            if (random.rollOneIn(5)) goals = pickRandomGoals(world.map, random);
            if (random.rollOneIn(10)) parameters.hull = static_cast<Hull>(random.nextInt(2));
            if (random.rollOneIn(10)) parameters.sliverRule = static_cast<SliverRule>(random.nextInt(2));
            if (random.rollOneIn(10)) parameters.wallPolicy = static_cast<WallPolicy>(random.nextInt(2));
            config.wallPolicy = parameters.wallPolicy;
            world.tick = firstStalemateTick; // from which the sliver rule applies

            const MoveCostFunction moveCost{world, config, parameters.hull, parameters.sliverRule};
            CAPTURE(seed, step);
            REQUIRE((field.update(world.map, moveCost.findOccupiedCells(), parameters, goals, moveCost) ==
                     searchWholeField(world, goals, moveCost)));
        }
    }
}

TEST_CASE("a search toward a block is exact around its path, and nowhere too low", "[bot]") {
    for (Seed seed = 1; seed <= 60; ++seed) {
        Random random{Random::mixBits(seed)};
        const World world{generateVariedLevel(random), createInitialPlayerStates(1), seed};
        const MoveCostFunction moveCost{world, {}};
        const Cell start = pickRandomCell(world.map, random);
        DistanceField field = pickRandomGoals(world.map, random);
        const DistanceField expected = searchWholeField(world, field, moveCost);
        propagateToward(start, field, moveCost);

        int errorCount = 0;
        forEachCellUnder(world.map.getBounds(), [&](Cell block) {
            const int driveTicks =
                getManhattanDistance(block.getTopLeft(), start.getTopLeft()) / cellSize * cellTicks;
            const bool isNearPath = expected[block] + driveTicks <= expected[start] + maxDetourTicks;
            if (isNearPath ? field[block] != expected[block] : field[block] < expected[block]) ++errorCount;
        });
        CAPTURE(seed);
        REQUIRE(errorCount == 0);
    }
}

TEST_CASE("countShotsToClear agrees with probing every piece of any line", "[bot]") {
    Random random{1};
    for (int mapIndex = 0; mapIndex < 20; ++mapIndex) {
        TileMap map = generateVariedLevel(random).map;
        chipBricks(map, random);
        for (int lineIndex = 0; lineIndex < 1000; ++lineIndex) {
            const int x = random.nextInt(map.getBounds().width + 8) - 4;
            const Point origin{x, random.nextInt(map.getBounds().height + 8) - 4};
            const Ray shot{origin, static_cast<Direction>(random.nextInt(4))};
            const int distance = random.nextInt(100) - 4;
            const std::optional<int> expected = countShotsByProbes(map, shot, distance);
            if (countShotsToClear(map, shot, distance) != expected ||
                countShotsToClear(map, shot, distance, 2) != (expected <= 2 ? expected : std::nullopt))
                FAIL("map " << mapIndex << ", line " << lineIndex);
        }
    }
    SUCCEED();
}

TEST_CASE("rollouts leave out distant enemies, but not those in line or their bullets", "[bot]") {
    WorldFixture game{". . 1"};
    game.addEnemy(EnemyKind::Basic, {14, 14}, 0).addEnemy(EnemyKind::Basic, {24, 2}, 1);
    World& world = game.world;
    const PlayerTank& tank = world.players[0];
    CHECK(isIsolated(world, tank));

    const Bullet approaching{
        .position = tank.getCenter() + Point{0, 150}, .owner = world.enemies[0].getId(), .direction = Up};
    world.bullets.insert(approaching);
    CHECK_FALSE(isIsolated(world, tank));
    removeDistantEnemies(world, tank);
    CHECK_FALSE(world.enemies.contains(0));
    CHECK(world.enemies.contains(1));
    REQUIRE(world.bullets.contains(approaching.getSlot()));

    world.bullets[approaching.getSlot()].direction = Down;
    removeDistantEnemies(world, tank);
    CHECK(world.bullets.empty());
    game.addEnemy(EnemyKind::Basic, {5, 7}, 2);
    CHECK_FALSE(isIsolated(world, tank));
}

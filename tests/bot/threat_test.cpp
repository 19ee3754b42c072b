#include "support/world_fixture.hpp"
#include "tankcity/bot/bot_config.hpp"
#include "tankcity/bot/threat.hpp"
#include "tankcity/sim/pathfinding.hpp"

using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::bot;

TEST_CASE("a search weighs tolls against the handicaps of its goals", "[bot]") {
    DistanceFieldBuilder search{TileMap{minFieldCells, minFieldCells}};
    search.addGoal({0, 0}, 20);
    search.addGoal({10, 0});
    search.propagate([](Cell block, Direction direction) {
        if (block.row == 5) return DistanceField::unreachable;
        return direction == Right ? 3 : 1;
    });
    CHECK(search.getField()[{2, 0}] == 22);
    CHECK(search.getField()[{3, 0}] == 21);
    CHECK(search.getField()[{14, 4}] == 8);
    CHECK(search.getField()[{0, 6}] == DistanceField::unreachable);
    CHECK(search.getField()[{15, 0}] == DistanceField::unreachable);
}

TEST_CASE("the shots reckoned to open a way are the shots that it takes", "[bot][B8]") {
    const Direction direction = GENERATE(Up, Right, Down, Left);
    const WorldFixture start{". . . . ....1"};
    for (Pieces lost = 0; lost < 256; lost += 7) {
        WorldFixture game = start;
        const auto cells = getEnteredCells({4, 4}, direction);
        game.world.map[cells[0]] = Tile{Terrain::Brick}.without(lost & allPieces);
        game.world.map[cells[1]] = Tile{Terrain::Brick}.without(lost >> 4U);
        const std::optional<int> shots = countShotsToEnter(game.world.map, {4, 4}, direction, Hull::Tracks);

        game.hold(direction).runTicks(1).release();
        for (int shot = 0; shot < 2; ++shot) game.fire().runUntilBulletsStop();
        const bool opened = game.world.map[cells[0]].isDrivable() && game.world.map[cells[1]].isDrivable();
        CHECK(shots == (opened ? std::optional{game.count(EventType::BrickBroken)} : std::nullopt));
    }
}

TEST_CASE("an enemy is more of a threat the less wall is left before it", "[bot]") {
    WorldFixture game{". . . . . . . . .####. .#E.#. .#..#. .####."};
    game.addEnemy(EnemyKind::Basic, {2, 2}, 0).addEnemy(EnemyKind::Basic, {20, 2}, 1);
    RouteCache cache;
    const Threats walled = assessThreats(game.world, cache);
    CHECK(walled[0] < walled[1]);
    game.world.map.fill({16, 64, 16, 8}, Terrain::Empty);
    CHECK(assessThreats(game.world, cache)[0] < walled[0]);
}

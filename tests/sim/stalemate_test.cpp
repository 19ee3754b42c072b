#include "support/world_fixture.hpp"
#include "tankcity/sim/level_warnings.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

constexpr StageRules easyRules{.difficulty = Difficulty::Easy};

void fireShots(WorldFixture& game, int shotCount) {
    for (; shotCount > 0; --shotCount) game.fire().runUntilBulletsStop();
}

} // namespace

TEST_CASE("on Easy a player shoots through the base's wall where it is the only exit", "[H7]") {
    WorldFixture game{"@@@@@@@@ 1....... ...####. @@@#E.#@ @@@#..#@ @@@####@", {}, easyRules};
    game.drive(Right, 8);
    fireShots(game, 8);
    CHECK(game.drive(Right, 72).getPosition() == Point{80, 8});

    // With the exit open, the rest of the wall is protected again.
    game.drive(Left, 40).drive(Down, 1).events.clear();
    fireShots(game, 4);
    CHECK(game.count(EventType::BrickBroken) == 0);
    CHECK(game.world.bases[TeamId::First].isAlive());
}

TEST_CASE("on Easy a player shoots through the base's wall where it blocks the only line of fire", "[H7]") {
    const bool hasOtherLine = GENERATE(false, true);
    WorldFixture game{
        "@@@@@@@@@@@@@ 1.~~~~~~~~*.@ ..~####~~~..@ ..@#E.#@@@@@@ ..@#..#@ ..@####@", {}, easyRules};
    if (hasOtherLine) game.world.map.fill({80, 24, 16, 8}, Terrain::Water);
    fireShots(game.drive(Right, 1), 8);
    CHECK(game.count(EventType::BrickBroken) == (hasOtherLine ? 0 : 8));
}

TEST_CASE(
    "after two minutes a shot removes a sliver that no other lane can hit, if it bars the way to an enemy",
    "[B17]") {
    const auto [picture, tick, isRemoved] = GENERATE(table<std::string_view, int, bool>({
        {"..@ ..@ .#@ 1.@ ..@ @@@", 120 * ticksPerSecond, true},
        {"..@ ..@ .#@ 1.@ ..@ @@@", 0, false},
        {"..@ ..@ .#@ 1.@ ..@", 120 * ticksPerSecond, false},           // there is another path
        {"...@ ...@ .#.@ 1..@ ...@ @@@@", 120 * ticksPerSecond, false}, // another lane hits it
    }));
    WorldFixture game{picture};
    game.addEnemy(EnemyKind::Basic, {20, 2}).world.tick = tick;
    game.world.map[{1, 2}] = Tile{Terrain::Brick}.without(0b0101); // its right half is left
    fireShots(game, 1);
    CHECK((game.getTerrain({1, 2}) == Terrain::Empty) == isRemoved);
    CHECK(game.drive(Up, 16).getPosition().y == (isRemoved ? 8 : 24));
}

TEST_CASE("after two minutes an enemy that no player can drive to makes for a line of fire", "[A11]") {
    // The only line of fire is at the top of a staircase that leads away from the base and the player.
    constexpr std::string_view picture = R"(
        ......@@@@@@@@@@@@@@@@@@@@
        ......@@@@@@@@@@@@@@@@@@@@
        ~~@@......@@@@@@@@@@@@@@@@
        ~~@@......@@@@@@@@@@@@@@@@
        ..@@@@@@......@@@@@@@@@@@@
        ..@@@@@@......@@@@@@@@@@@@
        ..@@@@@@@@@@......@@@@@@@@
        ..@@@@@@@@@@......@@@@@@@@
        ..@@@@@@@@@@@@@@........*.
        ..@@@@@@@@@@@@@@..........
        ..@@@@@@@@@@@@@@@@@@@@@@@@)";
    REQUIRE(findWarnings(createLevel(picture)).empty());
    WorldFixture game{
        picture, {}, {.difficulty = GENERATE(Difficulty::Easy, Difficulty::Normal, Difficulty::Hard)}};
    game.world.tick = 120 * ticksPerSecond;
    game.addEnemy(EnemyKind::Basic, {24, 8}).unfreezeEnemies();
    CHECK(game.runUntil([&] { return game.getEnemy().getPosition().x <= cellSize; }) < 60 * ticksPerSecond);
}

TEST_CASE("after two minutes an enemy without a boat can leave an island that no shot reaches", "[X6]") {
    WorldFixture game{"..~~@ ..~~@ @@~~@ @@~~@ @@*.@", {}, rules1990};
    game.addEnemy(EnemyKind::Basic, {0, 0}).unfreezeEnemies().runTicks(1000);
    CHECK(game.getEnemy().getPosition() == Point{0, 0});
    game.world.tick = 120 * ticksPerSecond;
    CHECK(game.runUntil([&] { return game.getEnemy().getPosition().y >= 32; }) < 120 * ticksPerSecond);
}

TEST_CASE("one of two enemies that block each other out of every line of fire explodes", "[A12]") {
    // The pocket's exit is halfway down its side, where neither fits while the other is there.
    WorldFixture game{"*.@@@@@ ......@ ......@ ..@@..@ @@@@..@ @@@@..@ @@@@~~@"};
    game.addEnemy(EnemyKind::Basic, {0, 0}).addEnemy(EnemyKind::Basic, {0, 2}, 1).unfreezeEnemies();
    CHECK(game.runTicks(1000).world.enemies.size() == 2);
    const bool isInLineOfFire = GENERATE(false, true);
    if (isInLineOfFire) game.world.map.fill({0, 32, 16, 24}, Terrain::Water);
    game.world.tick = 120 * ticksPerSecond;
    CHECK(game.runTicks(200).count(EventType::EnemyDestroyed) == (isInLineOfFire ? 0 : 1));
    CHECK(game.getPlayer().getPlayerState().score == 0);
}

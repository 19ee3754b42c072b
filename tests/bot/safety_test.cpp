#include "support/world_fixture.hpp"
#include "tankcity/bot/friendly_fire_check.hpp"

using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::bot;

namespace {

// Player 1 faces up at the base, whose wall is 64 px from the muzzle.
constexpr std::string_view range = ".####. .#E.#. .#..#. .####. . . . . . . . . ..1";

bool mayFire(const WorldFixture& game) {
    return isSafeToFire(game.world, {.playerIndex = 0});
}

} // namespace

TEST_CASE("no shot is allowed at the wall, or at the base through a hole in it", "[bot]") {
    WorldFixture game{range};
    CHECK_FALSE(mayFire(game));
    game.world.map.fill({16, 24, 16, 8}, Terrain::Empty);
    CHECK_FALSE(mayFire(game));
    CHECK(mayFire(game.drive(Right, 1)));
}

TEST_CASE("steel before the base allows a shot, but not the shovel's", "[bot]") {
    WorldFixture game{range, {.stars = maxStars}};
    game.givePowerUp(PowerUpKind::Shovel);
    CHECK_FALSE(mayFire(game));
    game.world.map.fill({16, 48, 16, 8}, Terrain::Steel);
    CHECK(mayFire(game));
}

TEST_CASE("an enemy before the base allows a shot only if it cannot get out of the way", "[bot]") {
    const int row = GENERATE(4, 9);
    WorldFixture game{range};
    game.addEnemy(EnemyKind::Fast, {2, row});
    CHECK(mayFire(game));
    CHECK(mayFire(game.unfreezeEnemies()) == (row == 9));
}

TEST_CASE("an enemy before the base allows no second shot if the first may kill it", "[bot]") {
    const EnemyKind kind = GENERATE(EnemyKind::Basic, EnemyKind::Armour);
    WorldFixture game{range, {.stars = 2}};
    game.addEnemy(kind, {2, 4}).fire().runTicks(2);
    CHECK(mayFire(game) == (kind == EnemyKind::Armour));
}

TEST_CASE("thin brick before the base allows no shot if another may take it first", "[bot]") {
    WorldFixture game{range, {.stars = maxStars}};
    game.world.map.fill({16, 48, 16, 8}, Terrain::Brick);
    CHECK(mayFire(game));
    CHECK_FALSE(mayFire(game.fire().runTicks(2)));
}

TEST_CASE("no shot is allowed with a partner in the line, even beyond an enemy", "[bot]") {
    WorldFixture game{".2 . . . . . . . 1"};
    CHECK_FALSE(mayFire(game));
    CHECK_FALSE(mayFire(game.addEnemy(EnemyKind::Basic, {0, 4})));
    CHECK(mayFire(game.drive(Right, 16, 1).runTicks(1)));
}

TEST_CASE("in a stall the computer may dig toward a computer partner, and never toward a person", "[bot]") {
    const WorldFixture game{"2 . .# 1"};
    CHECK_FALSE(
        isSafeToFire(game.world, {.teammateType = TeammateType::Human, .wallPolicy = WallPolicy::Breach}));
    CHECK_FALSE(isSafeToFire(game.world, {.teammateType = TeammateType::Bot}));
    CHECK(isSafeToFire(game.world, {.teammateType = TeammateType::Bot, .wallPolicy = WallPolicy::Breach}));
}

#include "support/world_fixture.hpp"
#include "tankcity/core/format.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

WorldFixture frozenStage(std::string_view keys, int players = 1) {
    return WorldFixture::stage(keys, players).freezeEnemies();
}

int ticksToNextArrival(WorldFixture& game) {
    const int reserve = game.world.spawner.getReserveCount();
    return game.runUntil([&] { return game.world.spawner.getReserveCount() < reserve; });
}

// Takes the next enemy off the field as soon as it appears.
EnemyTank nextArrival(WorldFixture& game) {
    ticksToNextArrival(game);
    EnemyTank enemy = *game.world.enemies.begin();
    game.world.enemies = {};
    return enemy;
}

} // namespace

TEST_CASE("the players and the first enemy start to spawn on the first tick",
          "[F4][F5][F6][E8][E14][G1][T2]") {
    WorldFixture game = WorldFixture::stage("", 2);
    CHECK(game.world.tick == 0);
    game.runTicks(1);
    CHECK(game.world.map.getBounds() == Rect{0, 0, 208, 208});
    CHECK(game.world.layout.bases[0].getTopLeft() == Point{96, 192});
    CHECK(game.getPosition(0) == Point{64, 192});
    CHECK(game.getPosition(1) == Point{128, 192});
    for (const PlayerTank& player : game.world.players) {
        CHECK(player.getState() == TankState::Spawning);
        CHECK(player.getFacing() == Up);
        CHECK(player.getPlayerState().lives == 3);
    }
    CHECK(game.getEnemy(5).getState() == TankState::Spawning);
    CHECK(game.getEnemy(5).getFacing() == Down);
    CHECK(game.world.spawner.getReserveCount() == 19);
}

TEST_CASE("spawning takes 37 ticks for a player and 56 for every enemy kind", "[E9]") {
    WorldFixture game =
        WorldFixture::stage(formatText("enemies: 5 {}", GENERATE("basic", "fast", "power", "armour")));
    game.runTicks(1);
    CHECK(game.runUntil([&] { return game.getPlayer().isActive(); }) == 37);
    CHECK(37 + game.runUntil([&] { return game.getEnemy(3).isActive(); }) == 56);
}

TEST_CASE("every spawn ends with a shield of 180 ticks", "[P12][D7]") {
    WorldFixture game = frozenStage("");
    for (int life = 0; life < 2; ++life) {
        game.runUntil([&] { return game.getPlayer().isActive(); });
        CHECK(game.runUntil([&] { return game.getPlayer().getShieldTicks() == 0; }) == 180);
        game.killEnemy();
    }
}

TEST_CASE("enemies enter centre, right, left, and round again", "[F6]") {
    WorldFixture game = WorldFixture::stage("");
    for (const int x : {96, 192, 0, 96, 192}) CHECK(nextArrival(game).getPosition() == Point{x, 0});
}

TEST_CASE("arrivals are the interval plus one tick apart", "[E7][E8]") {
    const auto [pace, players, interval] =
        GENERATE(table<int, int, int>({{1, 1, 186}, {35, 1, 50}, {1, 2, 166}, {35, 2, 30}}));
    WorldFixture game = frozenStage(formatText("pace: {}", pace), players);
    game.runTicks(1);
    CHECK(ticksToNextArrival(game) == interval + 1);
    CHECK(ticksToNextArrival(game) == interval + 1);
}

TEST_CASE("enemies fill the slots from the highest, up to the limit", "[E6][D11]") {
    const auto [keys, players, limit] = GENERATE(
        table<const char*, int, int>({{"", 1, 4}, {"", 2, 6}, {"at-once: 1", 2, 1}, {"at-once: 8", 1, 8}}));
    WorldFixture game = WorldFixture::stage(keys, players, 1, "*.*.*.*.*.*.*.*");
    game.freezeEnemies();
    for (int slot = limit - 1; slot >= 0; --slot) {
        CHECK_FALSE(game.world.enemies.contains(slot));
        ticksToNextArrival(game);
        CHECK(game.world.enemies.contains(slot));
    }
    CHECK(game.runTicks(1000).world.enemies.size() == limit);
}

TEST_CASE("a slot is free only when its explosion ends, and is refilled at once", "[E6][E8][E14][V5]") {
    WorldFixture game = frozenStage("at-once: 1\nenemies: 3 basic");
    game.runTicks(501).shoot(game.getEnemy());
    CHECK(game.world.spawner.getReserveCount() == 2);
    CHECK(ticksToNextArrival(game) == 48);
}

TEST_CASE("an enemy skips a taken entry, or waits, and the rotation goes on from the one used", "[D8]") {
    WorldFixture game = frozenStage("at-once: 8");
    game.world.enemies.insert(EnemyTank{0, {}, {13, 1}}); // on a corner of the center entry
    CHECK(game.runTicks(1).getEnemy(7).getPosition().x == 192);
    ticksToNextArrival(game);
    CHECK(game.getEnemy(6).getPosition().x == 0);
    CHECK(game.runTicks(1000).world.enemies.size() == 3);
    game.world.enemies.remove(game.getEnemy(0));
    CHECK(game.runTicks(1).getEnemy(5).getPosition().x == 96);
}

TEST_CASE("a player whose spot is taken appears all the same", "[D8]") {
    WorldFixture game{"1"};
    game.drive(Right, 40).addEnemy(EnemyKind::Basic, {0, 0}).killEnemy().runTicks(75);
    CHECK(game.getPlayer().isActive());
    CHECK(game.getPosition() == Point{0, 0});
}

TEST_CASE("enemies come in the level's order, and the 4th, 11th and 18th are carriers", "[E5][E10][E12]") {
    WorldFixture game = WorldFixture::stage("enemies: 5 power, 10 fast, 5 armour");
    for (int number = 1; number <= 20; ++number) {
        const EnemyTank enemy = nextArrival(game);
        CHECK(enemy.getKind() == (number <= 5    ? EnemyKind::Power
                                  : number <= 15 ? EnemyKind::Fast
                                                 : EnemyKind::Armour));
        CHECK(enemy.isCarrier() == (number == 4 || number == 11 || number == 18));
    }
    CHECK(game.world.spawner.getReserveCount() == 0);
}

TEST_CASE("a carrier's arrival removes an uncollected power-up", "[E11][P1]") {
    WorldFixture game = WorldFixture::stage("");
    game.world.powerUp = {PowerUpKind::Star, {4, 4}};
    for (int number = 1; number <= 4; ++number) {
        CHECK(game.world.powerUp.has_value());
        nextArrival(game);
    }
    CHECK_FALSE(game.world.powerUp.has_value());
}

TEST_CASE("a level that names no enemies gets twenty that suit its pace", "[E5][E13]") {
    using Mix = std::array<int, enemyTraits.size()>;
    const auto [first, last, mix] = GENERATE(table<int, int, Mix>(
        {{1, 3, {15, 4, 0, 1}}, {4, 10, {7, 4, 7, 2}}, {11, 30, {5, 5, 5, 5}}, {31, 35, {1, 7, 4, 8}}}));
    for (const int pace : {first, last}) {
        const Arrivals arrivals = createDefaultArrivals(pace);
        CHECK(countByKind(arrivals).values == mix);
        CHECK(std::ranges::is_sorted(arrivals, {}, &Arrival::kind));
    }
}

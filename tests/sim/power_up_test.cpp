#include "support/world_fixture.hpp"

#include <map>
#include <set>

using namespace tankcity;
using namespace tankcity::test;
using enum PowerUpKind;

namespace {

constexpr std::string_view fort = R"(
    .......11
    .#~#...11
    .#EE.....
    .#EE.....
    .........)";

// How many cells of the ring around the base are whole, and of this terrain.
int ringCells(const WorldFixture& game, Terrain terrain) {
    int count = 0;
    forEachCellUnder(getClippedWallRect(game.world.layout.bases[0], game.world.map),
                     [&](Cell cell) { count += game.world.map[cell] == Tile{terrain} ? 1 : 0; });
    return count;
}

std::vector<PowerUp> drops(const WorldFixture& start, Seed count) {
    std::vector<PowerUp> dropped;
    Events events;
    for (Seed seed = 0; seed < count; ++seed) {
        World world = start.world;
        world.random = Random{seed};
        dropPowerUp({}, world, events);
        if (world.powerUp) dropped.push_back(*world.powerUp);
    }
    return dropped;
}

} // namespace

TEST_CASE("the first hit on a carrier drops a power-up, and armour then needs its other three", "[E10]") {
    WorldFixture game{"1"};
    game.addEnemy(EnemyKind::Armour, {12, 8}, 0, Cargo::PowerUp).shoot(game.getEnemy());
    CHECK(game.world.powerUp.has_value());
    CHECK_FALSE(game.getEnemy().isCarrier());
    CHECK(game.shoot(game.getEnemy()).shoot(game.getEnemy()).getEnemy().isActive());
    CHECK_FALSE(game.shoot(game.getEnemy()).getEnemy().isActive());
    CHECK(game.count(EventType::PowerUpAppeared) == 1);
}

TEST_CASE("a power-up waits for ever, enemies ignore it, and a new one replaces it", "[P1]") {
    WorldFixture game{"1"};
    game.world.powerUp = {Star, {12, 8}};
    game.addEnemy(EnemyKind::Basic, {12, 8}, 0, Cargo::PowerUp).runTicks(5000);
    CHECK(game.world.powerUp.value().block == Cell{12, 8});
    CHECK(game.shoot(game.getEnemy()).world.powerUp.value().block != Cell{12, 8});
}

TEST_CASE("power-ups land evenly on what a player can reach, through brick too, but not at their feet",
          "[D10][P2][Q5]") {
    const WorldFixture game{R"(
        11.##.~...
        11.##.~...
        @@@@@@~...)"};
    std::map<int, int> columns;
    for (const PowerUp& powerUp : drops(game, 600)) {
        CHECK(powerUp.block.row == 0);
        ++columns[powerUp.block.column];
    }
    CHECK(columns.size() == 3);
    for (const int column : {2, 3, 4}) CHECK(std::abs(columns[column] - 200) < 50);
}

TEST_CASE("with nowhere to land, nothing appears", "[D10]") {
    CHECK(drops(WorldFixture{"11.@ 11.@ @@@@"}, 20).empty());
}

TEST_CASE("stars and grenades are twice as likely as the others", "[P4][P5][P6][P7][P8][P9]") {
    std::map<PowerUpKind, int> counts;
    for (const PowerUp& powerUp : drops(WorldFixture{"1...@ ....@ @@@@@"}, 2400)) ++counts[powerUp.kind];
    for (const PowerUpKind kind : {Star, Grenade}) CHECK(std::abs(counts[kind] - 600) < 80);
    for (const PowerUpKind kind : {Helmet, Clock, Shovel, PowerUpKind::Tank})
        CHECK(std::abs(counts[kind] - 300) < 60);
}

TEST_CASE("a power-up is collected from less than 12 px, for 500 points", "[P3]") {
    WorldFixture game{"1"};
    game.world.powerUp = {Star, {4, 1}};
    CHECK(game.drive(Right, 20).getPlayer().getPlayerState().score == 0);
    CHECK(game.drive(Right, 1).getPlayer().getPlayerState().score == 500);
    CHECK_FALSE(game.world.powerUp.has_value());
}

TEST_CASE("player 2 wins a tie for a power-up", "[P3]") {
    WorldFixture game{"1.2"};
    game.world.powerUp = {Star, {1, 0}};
    CHECK(game.runTicks(1).getPlayer(1).getPlayerState().stars == 1);
    CHECK(game.getPlayer(0).getPlayerState().stars == 0);
}

TEST_CASE("stars raise the level to at most 3", "[P4]") {
    WorldFixture game{"1"};
    for (const int stars : {1, 2, 3, 3})
        CHECK(game.givePowerUp(Star).getPlayer().getPlayerState().stars == stars);
}

TEST_CASE("a grenade destroys the active enemies, for no points, tally or power-up", "[P5]") {
    WorldFixture game{"1"};
    game.addEnemy(EnemyKind::Armour, {8, 8}, 0, Cargo::PowerUp).addEnemy(EnemyKind::Fast, {12, 8}, 1);
    game.world.enemies.insert(EnemyTank{2, {}, {16, 8}});
    game.givePowerUp(Grenade).runTicks(60);
    CHECK(game.world.enemies.size() == 1);
    CHECK(game.getEnemy(2).isActive());
    CHECK(game.getPlayer().getPlayerState().score == powerUpPoints);
    CHECK(game.getPlayer().getKills() == PerEnemyKind<int>{});
    CHECK_FALSE(game.world.powerUp.has_value());
}

TEST_CASE("a second helmet, clock or shovel restarts its timer", "[P6][P7][P8][P10][D7]") {
    const auto [kind, ticks] =
        GENERATE(table<PowerUpKind, int>({{Helmet, 640}, {Clock, 640}, {Shovel, 1280}}));
    WorldFixture game{fort};
    game.givePowerUp(kind).runTicks(GENERATE(1, 100)).givePowerUp(kind);
    CHECK(game.runUntil([&] {
        return game.getPlayer().getShieldTicks() + game.world.clockTicks +
                   game.world.bases[TeamId::First].getShovelTicks() ==
               0;
    }) == ticks);
}

TEST_CASE("a clock stops enemies moving and firing, newcomers too, but not bullets or spawning", "[P7]") {
    WorldFixture game = WorldFixture::stage("");
    game.runTicks(40).fireEnemyBullet({20, 100}, Left).givePowerUp(Clock).runTicks(640);
    CHECK(game.world.enemies.size() == 3);
    for (const EnemyTank& enemy : game.world.enemies) CHECK(enemy.getPosition().y == 0);
    CHECK(game.count(EventType::Fired) == 0);
    CHECK(game.count(EventType::WallStruck) == 1);
    CHECK(game.runTicks(20).getEnemy(3).getPosition() != Point{96, 0});
}

TEST_CASE("a shovel's wall is steel, blinks for its last 192 ticks, and is left as whole brick",
          "[P8][P11][D11]") {
    WorldFixture game{fort};
    CHECK(ringCells(game.givePowerUp(Shovel), Terrain::Steel) == 12);
    CHECK(ringCells(game.runTicks(1280 - 193), Terrain::Steel) == 12);
    for (int blink = 0; blink < 12; ++blink) {
        const Terrain material = blink % 2 == 0 ? Terrain::Brick : Terrain::Steel;
        CHECK(ringCells(game.runTicks(1), material) == 12);
        game.world.map[{1, 1}] = Tile{}; // each change repairs it
        CHECK(ringCells(game.runTicks(15), material) == 11);
    }
    CHECK(ringCells(game.runTicks(1), Terrain::Brick) == 12);
    CHECK(ringCells(game.runTicks(100), Terrain::Brick) == 12);
}

TEST_CASE("on a classic field the shovel's wall is the eight cells around the base, and nothing else changes",
          "[F4][Q4]") {
    WorldFixture game = WorldFixture::stage("");
    game.world.map.fill({80, 176, 48, 8}, Terrain::Forest);
    TileMap expected = game.world.map;
    expected.fill({88, 184, 32, 24}, Terrain::Steel);
    expected.fill({96, 192, 16, 16}, Terrain::Base);
    CHECK(game.runTicks(40).givePowerUp(Shovel).world.map == expected);
}

TEST_CASE("the shovel waits for a tank to leave, so nobody is walled in", "[D11][Q4]") {
    WorldFixture game{fort};
    game.drive(Down, 16).drive(Left, 24).givePowerUp(Shovel);
    CHECK(ringCells(game, Terrain::Steel) == 10);
    CHECK(ringCells(game.drive(Right, 8).runTicks(1), Terrain::Steel) == 12);
    CHECK(game.getPosition().x == 40);
}

TEST_CASE("the shovel never builds on a start or an entry", "[D11]") {
    WorldFixture game{". . *.E.1"};
    game.drive(Right, 30).givePowerUp(Shovel);
    CHECK(ringCells(game, Terrain::Empty) == 4);
}

TEST_CASE("a shovel does nothing once the base is hit", "[P8]") {
    WorldFixture game{fort};
    CHECK(ringCells(game.shootBase().givePowerUp(Shovel), Terrain::Steel) == 0);
}

TEST_CASE("a tank is an extra life", "[P9]") {
    WorldFixture game{"1"};
    CHECK(game.givePowerUp(PowerUpKind::Tank).getPlayer().getPlayerState().lives == 4);
    CHECK(game.count(EventType::ExtraLife) == 1);
}

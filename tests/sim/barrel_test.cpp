#include "support/mission_fixture.hpp"
#include "tankcity/sim/stage_result.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

constexpr TankId firstPlayer{Side::Players, 0};

WorldFixture createBarrelFixture(std::initializer_list<Cell> barrels, Cell start = {10, 20}) {
    Level level = createOpenLevel(start);
    setCells(level.map, Terrain::Barrel, barrels);
    return WorldFixture::createWithPlayers(level, 1);
}

WorldFixture& detonateBarrel(WorldFixture& fixture, Cell cell, TankId owner = firstPlayer) {
    lightBarrel(cell, owner, 1, fixture.world, fixture.events);
    return fixture.runTicks(1);
}

} // namespace

TEST_CASE("a shot lights a barrel and those that touch it, and they explode after the fuse", "[K1]") {
    WorldFixture fixture = createBarrelFixture({{10, 8}, {10, 7}, {9, 7}, {18, 2}});
    fixture.fire().runUntil([&] { return fixture.count(EventType::BarrelLit) > 0; });
    CHECK(fixture.world.mission.strikes.size() == 3);
    CHECK(fixture.runUntil([&] { return fixture.count(EventType::BarrelBlasted) > 0; }) ==
          barrelFuseTicks - 1);
    CHECK(fixture.getTerrain({9, 7}) == Terrain::Empty);
    CHECK(fixture.getTerrain({18, 2}) == Terrain::Barrel);
    CHECK(fixture.count(EventType::BarrelLit) == 1);
}

TEST_CASE("a barrel blasts a cross of 4 cells through brick, and steel stops it", "[K2]") {
    WorldFixture fixture = createBarrelFixture({{10, 8}});
    setCells(fixture.world.map, Terrain::Brick, {{11, 8}, {14, 8}, {15, 8}, {11, 9}, {8, 8}});
    setCells(fixture.world.map, Terrain::Steel, {{9, 8}});
    detonateBarrel(fixture, {10, 8});
    for (const Cell cell : {Cell{11, 8}, Cell{14, 8}}) CHECK(fixture.getTerrain(cell) == Terrain::Empty);
    for (const Cell cell : {Cell{15, 8}, Cell{11, 9}, Cell{8, 8}})
        CHECK(fixture.getTerrain(cell) == Terrain::Brick);
    CHECK(fixture.getTerrain({9, 8}) == Terrain::Steel);
}

TEST_CASE("a barrel harms neither the base nor its wall", "[K2]") {
    WorldFixture fixture = createBarrelFixture({{12, 22}, {13, 22}}, {2, 10});
    setCells(fixture.world.map, Terrain::Brick, {{12, 23}});
    detonateBarrel(fixture, {12, 22});
    CHECK(fixture.getTerrain({12, 23}) == Terrain::Brick);
    CHECK(fixture.world.bases[defendingTeam].isAlive());
}

TEST_CASE("a blast lights the barrels in its cross, and their kills go to whoever began the chain",
          "[K3][K5]") {
    WorldFixture fixture = createBarrelFixture({{4, 8}, {8, 8}, {12, 8}});
    fixture.addEnemy(EnemyKind::Armour, {15, 8});
    detonateBarrel(fixture, {4, 8}).runUntil([&] { return fixture.world.mission.strikes.empty(); });
    CHECK(fixture.count(EventType::EnemyDestroyed) == 1);
    CHECK(fixture.getPlayer().getPlayerState().score == 400);
    CHECK(fixture.world.mission.barrelKillCount == 1);
}

TEST_CASE("a barrel that an enemy lit gives no points", "[K5]") {
    WorldFixture fixture = createBarrelFixture({{12, 8}});
    fixture.addEnemy(EnemyKind::Basic, {15, 8});
    detonateBarrel(fixture, {12, 8}, {Side::Enemies, 3});
    CHECK(fixture.count(EventType::EnemyDestroyed) == 1);
    CHECK(fixture.getPlayer().getPlayerState().score == 0);
    CHECK(fixture.world.mission.barrelKillCount == 0);
}

TEST_CASE("a blast destroys the player who lit it, unless shielded", "[K4]") {
    const int shieldTicks = GENERATE(0, 100);
    WorldFixture fixture = createBarrelFixture({{10, 18}});
    fixture.getPlayer().raiseShield(shieldTicks);
    CHECK(detonateBarrel(fixture, {10, 18}).getPlayer().isActive() == (shieldTicks > 0));
}

TEST_CASE("a player who dies by their own barrel in versus scores nothing", "[K5]") {
    WorldFixture fixture = WorldFixture::createWithPlayers(createFourBaseArena(), maxPlayers);
    setCells(fixture.world.map, Terrain::Barrel, {{4, 18}});
    CHECK_FALSE(detonateBarrel(fixture, {4, 18}).getPlayer().isActive());
    CHECK(fixture.getPlayer().getPlayerState().score == 0);
}

TEST_CASE("a field full of barrels burns out, although only 64 are lit at once", "[K1][K3]") {
    WorldFixture fixture = createBarrelFixture({}, {2, 24});
    fixture.world.map.fill({32, 0, 128, 128}, Terrain::Barrel);
    detonateBarrel(fixture, {10, 8}).runUntil([&] { return fixture.world.mission.strikes.empty(); });
    CHECK_FALSE(std::ranges::contains(fixture.world.map.getTiles(), Tile{Terrain::Barrel}));
}

#include "support/mission_fixture.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// `terrain` covers `area`, and player 1 stands at `start`.
WorldFixture createTerrainFixture(Terrain terrain, const Rect& area, Cell start = {10, 20}) {
    Level level = createOpenLevel(start);
    level.map.fill(area, terrain);
    level.map[{25, 0}] = Tile{Terrain::Sand}; // so that a level of forest has Story's rules
    applyLayout(level.layout, level.map);
    return WorldFixture::createWithPlayers(level, 1);
}

// A river over rows 8 to 11, with a bridge at columns 10 and 11.
WorldFixture createBridgeFixture() {
    WorldFixture fixture = createTerrainFixture(Terrain::Water, {0, 64, 208, 32});
    fixture.world.map.fill({80, 64, 16, 32}, Terrain::Bridge);
    return fixture;
}

int runUntilTerrain(WorldFixture& fixture, Cell cell, Terrain terrain) {
    return fixture.runUntil([&] { return fixture.getTerrain(cell) == terrain; });
}

} // namespace

TEST_CASE("a shot along a bridge leaves it standing", "[L1]") {
    WorldFixture fixture = createBridgeFixture();
    CHECK(fixture.fire().runTicks(200).world.map[{10, 9}] == Tile{Terrain::Bridge});
}

TEST_CASE("a shot over the water drops a whole bridge after a warning, and it comes back", "[L1][L2]") {
    WorldFixture fixture = createBridgeFixture();
    fixture.addEnemy(EnemyKind::Armour, {10, 10});
    fixture.world.bullets.insert({.position = {60, 68}, .owner = {}, .direction = Right});
    runUntilEvent(fixture, EventType::TerrainChanged);
    CHECK(runUntilTerrain(fixture, {11, 11}, Terrain::BrokenBridge) >= ticksPerSecond / 2);
    CHECK_FALSE(fixture.getEnemy().isActive());
    CHECK(runUntilTerrain(fixture, {11, 11}, Terrain::Bridge) >= 10 * ticksPerSecond);
}

TEST_CASE("a current or a belt carries a player 20 px a second, and never into a wall", "[L3]") {
    const Terrain first = GENERATE(Terrain::CurrentUp, Terrain::BeltUp);
    const Direction direction = GENERATE(Up, Right, Down, Left);
    const auto terrain = static_cast<Terrain>(static_cast<int>(first) + static_cast<int>(direction));
    WorldFixture fixture = createTerrainFixture(Terrain::Empty, {}, {10, 10});
    fixture.world.map.fill({24, 24, 128, 128}, Terrain::Steel);
    fixture.world.map.fill({32, 32, 112, 112}, terrain);
    const Point start = fixture.getPosition();
    CHECK(fixture.runTicks(ticksPerSecond).getPosition() == start + toUnitVector(direction) * 20);
    CHECK(fixture.runTicks(5 * ticksPerSecond).getPosition() == start + toUnitVector(direction) * 48);
}

TEST_CASE("belts never take an enemy of any kind off its lane, even in a crowd", "[L3][property]") {
    const EnemyKind kind = GENERATE(from_range(waveEnemyKinds));
    WorldFixture fixture = createTerrainFixture(Terrain::Steel, {0, 16, 208, 96});
    fixture.world.map.fill({16, 32, 64, 64}, Terrain::BeltDown);
    fixture.world.map.fill({48, 32, 32, 64}, Terrain::BeltLeft);
    for (int slot = 0; slot < 12; ++slot) fixture.addEnemy(kind, {2 + slot % 4 * 2, 4 + slot / 4 * 2}, slot);
    fixture.unfreezeEnemies().world.tick = siegeTick;
    int offLaneCount = 0;
    for (int tick = 0; tick < 3000; ++tick)
        for (const EnemyTank& enemy : fixture.runTicks(1).world.enemies)
            offLaneCount +=
                (isVertical(enemy.getFacing()) ? enemy.getPosition().x : enemy.getPosition().y) % cellSize ==
                        0
                    ? 0
                    : 1;
    CHECK(offLaneCount == 0);
}

TEST_CASE("a blast ignites forest, and the fire spreads, destroys tanks and leaves ground", "[L4][L5]") {
    WorldFixture fixture = createTerrainFixture(Terrain::Forest, {16, 32, 160, 16});
    fixture.addEnemy(EnemyKind::Armour, {18, 4}).addEnemy(EnemyKind::Torch, {14, 4}, 1);
    fixture.world.map[{2, 8}] = Tile{Terrain::Barrel};
    lightBarrel({2, 8}, {}, 1, fixture.world, fixture.events);
    CHECK(runUntilEvent(fixture, EventType::EnemyDestroyed) > 7 * ticksPerSecond);
    fixture.runTicks(6 * ticksPerSecond);
    CHECK(fixture.getEnemy(1).isActive());
    for (const Terrain terrain : {Terrain::Forest, Terrain::Fire})
        CHECK_FALSE(std::ranges::contains(fixture.world.map.getTiles(), terrain, &Tile::getTerrain));
}

TEST_CASE("fire lights a barrel beside it", "[L5]") {
    WorldFixture fixture = createTerrainFixture(Terrain::Barrel, Cell{5, 4}.getRect());
    fixture.world.map[{4, 4}] = Tile{Terrain::Fire};
    CHECK(fixture.runTicks(terrainPulseTicks).count(EventType::BarrelLit) == 1);
}

TEST_CASE("thin ice bears a player who keeps moving, and sinks one who stops", "[L2][L6]") {
    WorldFixture fixture = createTerrainFixture(Terrain::ThinIce, {0, 64, 208, 80});
    const bool crosses = GENERATE(false, true);
    fixture.drive(Up, crosses ? 120 : 60).runTicks(3 * ticksPerSecond);
    CHECK(fixture.count(EventType::PlayerDestroyed) == (crosses ? 0 : 1));
    CHECK(fixture.getTerrain({10, 16}) == Terrain::IceHole);
    CHECK(fixture.runTicks(12 * ticksPerSecond).world.map[{10, 16}] == Tile{Terrain::ThinIce});
}

TEST_CASE("sand halves a player's speed", "[L7]") {
    WorldFixture fixture = createTerrainFixture(Terrain::Sand, {0, 16, 208, 144});
    const int startY = fixture.drive(Up, 24).getPosition().y;
    CHECK(startY - fixture.drive(Up, 60).getPosition().y == 30);
}

TEST_CASE("a mine destroys a player who touches it, unless a shot or time has cleared it", "[L8]") {
    WorldFixture fixture = createTerrainFixture(Terrain::Empty, {});
    fixture.world.map[{10, 14}] = Tile{Terrain::Mine};
    SECTION("touched") {
        CHECK(fixture.drive(Up, 60).count(EventType::PlayerDestroyed) == 1);
    }
    SECTION("shot") {
        CHECK(fixture.fire().runUntilBulletsStop().drive(Up, 60).getPlayer().isActive());
    }
    SECTION("expired") {
        CHECK(fixture.runTicks(17 * ticksPerSecond).drive(Up, 60).getPlayer().isActive());
    }
}

TEST_CASE("a piston warns for a second, and then crushes the tank on it", "[L9]") {
    WorldFixture fixture = createTerrainFixture(Terrain::Piston, Cell{4, 4}.getBlockRect());
    fixture.addEnemy(EnemyKind::Armour, {4, 4}).runUntil([&] {
        return isHazardous(fixture.world.map[{4, 4}]);
    });
    CHECK(runUntilEvent(fixture, EventType::EnemyDestroyed) >= ticksPerSecond);
}

TEST_CASE("a switch opens the gates for a time, and a gate never closes on a tank", "[L10]") {
    WorldFixture fixture = createTerrainFixture(Terrain::Gate, {0, 96, 208, 8});
    fixture.world.map.fill(Cell{10, 18}.getBlockRect(), Terrain::Switch);
    CHECK(fixture.drive(Up, 68).getPosition().y == 92);
    fixture.runTicks(20 * ticksPerSecond);
    CHECK(fixture.getTerrain({0, 12}) == Terrain::Gate);
    CHECK(fixture.getTerrain({10, 12}) == Terrain::OpenGate);
}

TEST_CASE("a pulse advances a single aging tile in any cell", "[L2]") {
    using enum Terrain;
    const Tile tile = GENERATE(Tile{Bridge}.withAge(1), Tile{ThinIce}.withAge(1), Tile{BrokenBridge},
                               Tile{IceHole}, Tile{Fire}, Tile{Mine}, Tile{Piston}, Tile{OpenGate});
    WorldFixture fixture = WorldFixture::createWithPlayers(createOpenLevel({10, 20}), 1);
    World& world = fixture.world;
    world.players = {};
    world.tick = 2 * terrainPulseTicks;
    forEachCellUnder(world.map.getBounds(), [&](Cell cell) {
        CAPTURE(cell.column, cell.row);
        world.map.fill(world.map.getBounds(), Bridge);
        world.map[cell] = tile;
        TileMap expectedMap = world.map;
        expectedMap[cell] = tile.withAge(tile.getAge() + 1);
        updateTerrain(world, fixture.events);
        REQUIRE(world.map == expectedMap);
    });
}

TEST_CASE("a tank at any pixel offset cracks a single cell of thin ice only inside its contact margin",
          "[L6]") {
    const int xOffset = GENERATE(range(0, cellSize));
    const int yOffset = GENERATE(range(0, cellSize));
    WorldFixture fixture = WorldFixture::createWithPlayers(createOpenLevel({10, 10}), 1);
    World& world = fixture.world;
    for (int pixel = 0; pixel < xOffset; ++pixel) fixture.getPlayer().drift(Right, world);
    for (int pixel = 0; pixel < yOffset; ++pixel) fixture.getPlayer().drift(Down, world);
    REQUIRE(fixture.getPosition() == Cell{10, 10}.getTopLeft() + Point{xOffset, yOffset});
    world.tick = terrainPulseTicks / 2; // tanks touch terrain, and nothing ages
    const Rect tankBox = fixture.getPlayer().getHitbox();
    forEachCellUnder(tankBox.inflate(cellSize), [&](Cell cell) {
        CAPTURE(cell.column, cell.row);
        world.map[cell] = Tile{Terrain::ThinIce};
        updateTerrain(world, fixture.events);
        const int expectedAge = tankBox.inflate(-contactMargin).overlaps(cell.getRect()) ? 1 : 0;
        CHECK(std::exchange(world.map[cell], {}).getAge() == expectedAge);
    });
}

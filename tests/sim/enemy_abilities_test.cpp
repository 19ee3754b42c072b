#include "support/mission_fixture.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// The enemy starts at (10, 4), in line with player 1 at `start`, and is not frozen.
WorldFixture createAbilityFixture(EnemyKind kind, Cell start,
                                  const std::function<void(Level&)>& editLevel = {}) {
    Level level = createOpenLevel(start);
    level.wave.arrivals = {Arrival{kind}};
    if (editLevel) editLevel(level);
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1);
    return fixture.addEnemy(kind, {10, 4}).unfreezeEnemies();
}

// Leaves only columns 10 and 11 of rows 4 to 21 open.
void buildCorridor(Level& level) {
    level.map.fill({72, 24, 32, 160}, Terrain::Steel);
    level.map.fill({80, 32, 16, 144}, Terrain::Empty);
}

// Leaves only the enemy's block open, with water below it.
void confineEnemy(Level& level) {
    buildCorridor(level);
    level.map.fill({80, 48, 16, 8}, Terrain::Water);
}

} // namespace

TEST_CASE("an amphibian crosses water, which stops other enemies", "[E18]") {
    const EnemyKind kind = GENERATE(EnemyKind::Amphibian, EnemyKind::Basic);
    WorldFixture fixture = createAbilityFixture(kind, {2, 20}, confineEnemy);
    int maxY = 0;
    for (int tick = 0; tick < 10 * ticksPerSecond; ++tick)
        maxY = std::max(maxY, fixture.runTicks(1).getEnemy().getPosition().y);
    CHECK((maxY > 32) == (kind == EnemyKind::Amphibian));
}

TEST_CASE("an ambusher is cloaked and silent until it sees a player", "[E19]") {
    WorldFixture fixture = createAbilityFixture(EnemyKind::Ambusher, {10, 20}, confineEnemy);
    CHECK(fixture.runTicks(10 * ticksPerSecond).getEnemy().isCloaked());
    CHECK(fixture.count(EventType::Fired) == 0);
    runUntilEvent(fixture.hold(Up), EventType::PlayerSpotted);
    CHECK_FALSE(fixture.getEnemy().isCloaked());
    CHECK(runUntilEvent(fixture, EventType::Fired) >= ticksPerSecond / 2);
}

TEST_CASE("a torch announces its flame, which destroys a player within two blocks", "[E20][K6]") {
    WorldFixture fixture = createAbilityFixture(EnemyKind::Torch, {10, 8}, confineEnemy);
    runUntilEvent(fixture, EventType::FlameAnnounced);
    CHECK(runUntilEvent(fixture, EventType::PlayerDestroyed) >= ticksPerSecond / 2);
    CHECK(fixture.count(EventType::Fired) == 0);
}

TEST_CASE("a plough announces its charge, deflects shots during it, and rams a player", "[E21]") {
    WorldFixture fixture = createAbilityFixture(EnemyKind::Plough, {10, 20}, buildCorridor);
    runUntilEvent(fixture, EventType::ChargeAnnounced);
    CHECK(fixture.getEnemy().deflects(Up, Strength::Normal));
    CHECK(runUntilEvent(fixture, EventType::PlayerDestroyed) >= ticksPerSecond / 2);
    CHECK_FALSE(fixture.getEnemy().deflects(Up, Strength::Normal));
}

TEST_CASE("a burrower leaves a steel enclosure, and surfaces after a warning", "[E22]") {
    WorldFixture fixture = createAbilityFixture(EnemyKind::Burrower, {2, 20}, confineEnemy);
    runUntilEvent(fixture, EventType::Burrowed);
    CHECK(fixture.getEnemy().getPosition() != Cell{10, 4}.getTopLeft());
    CHECK(fixture.runUntil([&] { return fixture.getEnemy().isActive(); }) >= ticksPerSecond / 2);
}

TEST_CASE("a minelayer leaves mines, which spare enemies", "[E23][L8]") {
    WorldFixture fixture = createAbilityFixture(EnemyKind::Minelayer, {2, 20}, buildCorridor);
    fixture.runTicks(12 * ticksPerSecond);
    CHECK(std::ranges::count(fixture.world.map.getTiles(), Terrain::Mine, &Tile::getTerrain) >= 2);
    CHECK(fixture.getEnemy().isActive());
}

TEST_CASE("a repairer rebuilds the level's brick and heals a depot nearby", "[E24]") {
    WorldFixture fixture = createAbilityFixture(EnemyKind::Repairer, {2, 20}, [](Level& level) {
        confineEnemy(level);
        setCells(level.map, Terrain::Brick, {{13, 4}});
        level.mission.targets = {Cell{6, 4}};
    });
    fixture.world.map[{13, 4}] = {};
    fixture.shoot(fixture.getEnemy(maxEnemiesAtOnce - 1)).runTicks(4 * ticksPerSecond);
    CHECK(fixture.getTerrain({13, 4}) == Terrain::Brick);
    CHECK(fixture.getTerrain({13, 5}) == Terrain::Empty);
    CHECK(fixture.getEnemy(maxEnemiesAtOnce - 1).getHitsLeft() == enemyTraits[EnemyKind::Depot].hitsToKill);
}

TEST_CASE("a mortar's shell lands over walls on the square that it marked", "[E25]") {
    WorldFixture fixture = createAbilityFixture(EnemyKind::Mortar, {2, 16}, confineEnemy);
    runUntilEvent(fixture, EventType::MortarFired);
    const bool dodges = GENERATE(false, true);
    if (dodges) fixture.drive(Up, 30);
    runUntilEvent(fixture, EventType::MortarLanded);
    CHECK(fixture.getPlayer().isActive() == dodges);
}

TEST_CASE("a turret turns to a player in sight, and fires after a warning", "[E26]") {
    Level level = createOpenLevel({2, 10});
    level.mission.turrets = {Cell{10, 10}};
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1);
    runUntilEvent(fixture, EventType::PlayerSpotted);
    CHECK(runUntilEvent(fixture, EventType::Fired) >= ticksPerSecond / 2);
    CHECK(fixture.runUntilBulletsStop().count(EventType::PlayerDestroyed) == 1);
    CHECK(destroyEnemies(EnemyKind::Turret, fixture) == 3);
}

TEST_CASE("a turret holds its fire while its bullet slot is taken", "[E26]") {
    Level level = createOpenLevel({2, 10});
    level.mission.turrets = {Cell{10, 10}};
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1);
    runUntilEvent(fixture, EventType::PlayerSpotted);
    CHECK(fixture.fireEnemyBullet({200, 8}, Down).runTicks(45).count(EventType::Fired) == 0);
}

TEST_CASE("on Easy an ability's warning lasts three times as long", "[H9]") {
    const auto [difficulty, warningTicks] =
        GENERATE(std::pair{Difficulty::Normal, 40}, std::pair{Difficulty::Easy, 120});
    Level level = createOpenLevel({2, 10});
    level.mission.turrets = {Cell{10, 10}};
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1, {.difficulty = difficulty});
    runUntilEvent(fixture, EventType::PlayerSpotted);
    CHECK(runUntilEvent(fixture, EventType::Fired) == warningTicks);
}

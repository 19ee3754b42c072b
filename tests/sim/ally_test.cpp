#include "support/mission_fixture.hpp"
#include "tankcity/sim/level_warnings.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

Level createAllyLevel(AllyKind kind) {
    Level level = createOpenLevel({2, 20});
    level.mission.ally = {kind, {12, 4}};
    return level;
}

} // namespace

TEST_CASE("a convoy drives round steel to the base, and its arrival wins the stage", "[O10]") {
    Level level = createAllyLevel(AllyKind::Convoy);
    level.map.fill({64, 96, 80, 8}, Terrain::Steel);
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1);
    const int cellCount = getObjectiveProgress(fixture.world).total;
    CHECK(cellCount > 17);
    runUntilEvent(fixture, EventType::ObjectiveCompleted);
    CHECK(fixture.world.tick == cellCount * convoyCellTicks + 1);
    CHECK(std::ranges::count(fixture.world.map.getTiles(), Tile{Terrain::Ally}) == 4);
}

TEST_CASE("a convoy waits for a tank in its way", "[O10]") {
    WorldFixture fixture = WorldFixture::createWithPlayers(createAllyLevel(AllyKind::Convoy), 1);
    fixture.addEnemy(EnemyKind::Basic, {12, 10}).runTicks(20 * ticksPerSecond);
    CHECK(fixture.getTerrain({12, 9}) == Terrain::Ally);
}

TEST_CASE("only enemies harm an ally, and its loss loses the stage", "[O10][O11]") {
    const auto [kind, hitCount] = GENERATE(std::pair{AllyKind::Convoy, 6}, std::pair{AllyKind::Outpost, 3});
    WorldFixture fixture = WorldFixture::createWithPlayers(createAllyLevel(kind), 1);
    fixture.addEnemy(EnemyKind::Basic, {12, 6});
    fixture.world.bullets.insert({.position = {80, 40}, .owner = {}, .direction = Right});
    CHECK(fixture.runUntilBulletsStop().count(EventType::AllyHit) == 0);
    for (int hit = 0; hit < hitCount; ++hit) {
        CHECK_FALSE(fixture.world.isLost());
        fixture.fireEnemyBullet({104, 16}, Down).runTicks(ticksPerSecond);
    }
    CHECK(fixture.world.isLost());
}

TEST_CASE("a bulldozer in an odd slot attacks the outpost", "[O11]") {
    WorldFixture fixture = WorldFixture::createWithPlayers(createAllyLevel(AllyKind::Outpost), 1);
    runUntilEvent(fixture.addEnemy(EnemyKind::Bulldozer, {20, 14}, 1).unfreezeEnemies(),
                  EventType::AllyDestroyed);
    CHECK(fixture.world.bases[defendingTeam].isAlive());
}

TEST_CASE("a level warns of a convoy or a target that a wall cuts off, unless a switch opens it", "[O12]") {
    Level level = createAllyLevel(AllyKind::Convoy);
    level.map.fill({88, 24, 32, 32}, Terrain::Gate);
    level.map.fill(Cell{12, 4}.getBlockRect(), Terrain::Empty);
    CHECK(findWarnings(level) == std::vector{LevelWarning{LevelWarning::Kind::ConvoyWithoutRoute, {12, 4}}});
    level.mission.ally.reset();
    level.mission.targets = {Cell{12, 4}};
    CHECK(findWarnings(level) == std::vector{LevelWarning{LevelWarning::Kind::TargetOutOfReach, {12, 4}}});
    setCells(level.map, Terrain::Switch, {{5, 20}});
    CHECK(findWarnings(level).empty());
}

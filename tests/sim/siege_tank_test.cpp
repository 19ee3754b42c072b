#include "support/mission_fixture.hpp"
#include "tankcity/sim/stage_result.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// The gun's lane is the base's, with four rows of brick across it.
Level createSiegeLevel(Cell start = {2, 20}) {
    Level level = createOpenLevel(start);
    level.mission.boss = {BossKind::SiegeTank, {10, 0}};
    level.map.fill({80, 144, 48, 32}, Terrain::Brick);
    return level;
}

} // namespace

TEST_CASE("the siege tank loses its treads and then its gun, which take more hits from more players",
          "[Z2][Z5]") {
    const auto [playerCount, treadHits, gunHits] = GENERATE(std::tuple{1, 36, 27}, std::tuple{4, 72, 54});
    WorldFixture fixture = WorldFixture::createWithPlayers(createSiegeLevel(), playerCount);
    fixture.freezeEnemies();
    CHECK(getObjectiveProgress(fixture.world).remaining == treadHits + gunHits);
    CHECK(findActiveEnemy(EnemyKind::BossGun, fixture.world) == nullptr);
    CHECK(destroyEnemies(EnemyKind::BossTread, fixture) == treadHits);
    CHECK(getBoss(fixture).getPhaseIndex() == 1);
    CHECK(fixture.getTerrain({10, 2}) == Terrain::Boss);
    CHECK(destroyEnemies(EnemyKind::BossGun, fixture) == gunHits);
    fixture.runUntil([&] { return fixture.world.isOver(); });
    CHECK(fixture.world.phase == StagePhase::Won);
    CHECK(fixture.count(EventType::BossDestroyed) == 1);
}

TEST_CASE("the hull stops every shot, and a tread is hit from its side", "[Z1][Z2]") {
    const auto [start, direction, damage] =
        GENERATE(std::tuple{Cell{10, 10}, Up, 0}, std::tuple{Cell{12, 10}, Up, 0},
                 std::tuple{Cell{4, 2}, Right, 1}, std::tuple{Cell{20, 2}, Left, 1});
    Level level = createSiegeLevel(start);
    level.mission.startingStars = maxStars;
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1);
    const TileMap map = fixture.world.map;
    fixture.freezeEnemies().drive(direction, 1).fire().runUntilBulletsStop();
    CHECK(getBoss(fixture).getTotalHits() - getObjectiveProgress(fixture.world).remaining == damage);
    CHECK(fixture.world.map == map);
}

TEST_CASE("the siege tank advances a cell at a time, and steel halts it", "[Z3]") {
    Level level = createSiegeLevel();
    setCells(level.map, Terrain::Steel, {{15, 8}});
    WorldFixture fixture = WorldFixture::createWithPlayers(level, 1);
    fixture.runTicks(15 * ticksPerSecond);
    CHECK(fixture.count(EventType::BossAdvanced) == 2);
    CHECK(getBoss(fixture).getBodyRect().getTopLeft() == Point{80, 16});
    CHECK(fixture.getTerrain({10, 1}) == Terrain::Empty);
}

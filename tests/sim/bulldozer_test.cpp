#include "support/mission_fixture.hpp"
#include "tankcity/sim/stage_result.hpp"
#include "tankcity/sim/validation.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// The bulldozer is at (12, 4), in line with the base, and frozen.
WorldFixture createBulldozerFixture(Cell start = {2, 20}, StageRules rules = {}) {
    WorldFixture fixture = WorldFixture::createWithPlayers(createOpenLevel(start), 1, rules);
    return fixture.addEnemy(EnemyKind::Bulldozer, {12, 4});
}

} // namespace

TEST_CASE("a bulldozer's blade deflects a shot from the front, unless it breaks steel", "[E16]") {
    const Direction direction = GENERATE(Up, Right, Down, Left);
    const Strength strength = GENERATE(Strength::Normal, Strength::BreaksSteel);
    WorldFixture fixture = createBulldozerFixture();
    fixture.world.bullets.insert({.position = fixture.getEnemy().getCenter(),
                                  .owner = {},
                                  .direction = direction,
                                  .strength = strength});
    const bool isDeflected = direction == Up && strength == Strength::Normal;
    CHECK(fixture.runTicks(1).getEnemy().isActive() == isDeflected);
    CHECK(fixture.count(EventType::ShotDeflected) == (isDeflected ? 1 : 0));
}

TEST_CASE("a bulldozer eats through brick to the base and crushes it, without a shot", "[E16][E17][H9]") {
    const auto [difficulty, pushTicks] =
        GENERATE(std::pair{Difficulty::Normal, 88}, std::pair{Difficulty::Easy, 268});
    WorldFixture fixture = createBulldozerFixture({2, 20}, {.difficulty = difficulty});
    fixture.world.map.fill({0, 80, 208, 16}, Terrain::Brick);
    runUntilEvent(fixture.unfreezeEnemies(), EventType::BladePushed);
    CHECK(fixture.count(EventType::BrickCrushed) == 4);
    CHECK(runUntilEvent(fixture, EventType::BaseDestroyed) == pushTicks);
    CHECK(fixture.count(EventType::Fired) == 0);
}

TEST_CASE("a bulldozer finds its way out of a steel dead end", "[E16]") {
    WorldFixture fixture = createBulldozerFixture();
    for (const Rect wall : {Rect{64, 96, 80, 8}, Rect{64, 48, 8, 48}, Rect{136, 48, 8, 48}})
        fixture.world.map.fill(wall, Terrain::Steel);
    CHECK(runUntilEvent(fixture.unfreezeEnemies(), EventType::BaseDestroyed) < 30 * ticksPerSecond);
}

TEST_CASE("a bulldozer crushes a player who stays against its blade", "[E17]") {
    WorldFixture fixture = createBulldozerFixture({12, 10});
    runUntilEvent(fixture.unfreezeEnemies(), EventType::BladePushed);
    SECTION("who stays") {
        CHECK(runUntilEvent(fixture, EventType::PlayerDestroyed) == 40);
    }
    SECTION("who leaves") {
        CHECK(fixture.runTicks(20).drive(Left, 24).runTicks(60).getPlayer().isActive());
    }
}

TEST_CASE("a bulldozer lights a barrel in its way", "[E17]") {
    WorldFixture fixture = createBulldozerFixture();
    setCells(fixture.world.map, Terrain::Barrel, {{12, 10}});
    runUntilEvent(fixture.unfreezeEnemies(), EventType::BarrelBlasted);
    CHECK_FALSE(fixture.getEnemy().isActive());
}

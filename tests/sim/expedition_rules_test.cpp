#include "support/expedition_invariants.hpp"
#include "support/scenario_field.hpp"
#include "tankcity/sim/enemy_hits.hpp"
#include "tankcity/sim/stage_result.hpp"
#include "tankcity/sim/validation.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;

namespace {

// clang-format off
constexpr auto hazardScenarios = std::to_array<Scenario<Hazard>>({
    {Hazard::FastShots, "a basic tank fires fast bullets", [](ScenarioField& field) {
        field.addEnemies({{-9, -9}}).unfreezeEnemies().runUntil([&] { return !field.world.bullets.empty(); });
        return (*field.world.bullets.begin()).speed == BulletSpeed::Fast;
    }},
    {Hazard::Plating, "one of two arrivals takes a second hit", [](ScenarioField& field) {
        field.addEnemy(EnemyKind::Basic, ScenarioField::getCell({0, -4}), 0);
        field.addEnemy(EnemyKind::Basic, ScenarioField::getCell({0, -8}), 1);
        return field.fireOnce().fireOnce().countKills() == 1 && field.fireOnce().countKills() == 2;
    }},
    {Hazard::Bombardment, "an announced shell falls on a parked player", [](ScenarioField& field) {
        for (int tick = 0; tick < 900 && field.count(EventType::MortarFired) == 0; ++tick) field.wait(1);
        return field.wait(mortarWarningTicks - 2).isUnharmed() && !field.wait(4).isUnharmed();
    }},
    {Hazard::Volatile, "a wreck explodes on a player next to it, after a warning", [](ScenarioField& field) {
        field.addEnemies({{0, -2}}).fireOnce(mortarWarningTicks - 2);
        return field.isUnharmed() && !field.wait(20).isUnharmed();
    }},
    {Hazard::NoDrops, "a carrier drops nothing", [](ScenarioField& field) {
        field.addEnemy(EnemyKind::Basic, ScenarioField::getCell({0, -4}), 1, Cargo::PowerUp);
        return field.fireOnce().countKills() == 1 && field.count(EventType::PowerUpAppeared) == 0;
    }},
});
// clang-format on

BaseCondition getResultingBase(const World& world) {
    return StageResult{world}.expedition.value().base;
}

} // namespace

TEST_CASE("each hazard of the simulation has its effect, which a stage without it lacks", "[R7]") {
    for (const Scenario<Hazard>& scenario : hazardScenarios) {
        INFO(toString(scenario.subject) << ": " << scenario.promise);
        CHECK(scenario.play({}, {.hazards = {scenario.subject}}));
        CHECK_FALSE(scenario.play({}));
    }
    CHECK(hazardScenarios.size() == static_cast<std::size_t>(Hazard::Tactics)); // the first that is not one
}

TEST_CASE("a burrower does not regain its plates when it surfaces", "[R7]") {
    ScenarioField field{Loadout{}, {.hazards = {Hazard::Plating}}};
    field.world.mission.hasStoryPieces = true; // as a level with a burrower has
    field.addEnemy(EnemyKind::Burrower, field.world.layout.enemySpawnPoints[0]);
    REQUIRE(field.getEnemy().countHitsToDestroy() == 2);
    REQUIRE(field.shoot(field.getEnemy()).getEnemy().countHitsToDestroy() == 1);
    field.unfreezeEnemies();
    runUntilEvent(field, EventType::Burrowed);
    CHECK(field.wait(5).getEnemy().countHitsToDestroy() == 1);
}

TEST_CASE("no hazard's shell falls on the base's wall", "[R7]") {
    ScenarioField field{Loadout{}, {.hazards = {Hazard::Bombardment, Hazard::Volatile}}};
    field.driveFor(Down, 120).addEnemies({{-3, 10}}).driveFor(Left, 1).fireOnce(900);
    CHECK(field.countKills() == 1);
    CHECK(field.countRemovedBricks(field.world.map.getBounds()) == 0);
}

TEST_CASE("the base falls to as many hits as it has hit points, apart from those in its grace period",
          "[R2]") {
    const int hitPoints = GENERATE(range(1, maxBaseHitPoints + 1));
    ScenarioField field{Loadout{}, {.base = {.hitPoints = hitPoints}}};
    for (int expected = hitPoints - 1; expected > 0; --expected) {
        CHECK(field.hitBase().hitBase().hitBase().getBaseHitPoints() == expected);
        CHECK_FALSE(field.wait(baseGraceTicks).world.isLost());
    }
    CHECK(field.hitBase().count(EventType::BaseDestroyed) == 1);
    CHECK(field.count(EventType::BaseHit) == hitPoints - 1);
    CHECK(field.wait(gameOverTicks).world.isLost());
}

TEST_CASE("a hit on the base destroys only the enemies near it, for no points", "[R2]") {
    ScenarioField field;
    field.addEnemies({{-9, 11}}).addArmor({4, 11}).hitBase();
    CHECK(field.countKills() == 1);
    CHECK(field.getEnemy().isActive());
    CHECK(field.getPlayer().getPlayerState().score == 0);
}

TEST_CASE("the next stage starts with the base's wall and hit points as the last one left them", "[R1][R2]") {
    ScenarioField first;
    first.hitWall().hitBase().world.enterPhase(StagePhase::Won);
    const BaseCondition condition = getResultingBase(first.world);
    CHECK(condition.hitPoints == maxBaseHitPoints - 1);

    ScenarioField second{Loadout{}, {.base = condition}};
    CHECK(countWallPieces(second.world) < countWallPieces(ScenarioField{}.world));
    CHECK((second.world.map == first.world.map));
    second.world.enterPhase(StagePhase::Won);
    CHECK((getResultingBase(second.world) == condition));
}

TEST_CASE("a shot flies over the base and its wall to an enemy behind them", "[R4]") {
    ScenarioField field;
    field.driveFor(Left, 64).driveFor(Down, 140).driveFor(Right, 2).addEnemies({{5, 12}});
    CHECK(field.fireOnce().countKills() == 1);
}

TEST_CASE("no upgrade harms a partner, the base or its wall", "[R4]") {
    for (const Upgrade upgrade : allUpgrades) {
        INFO(toString(upgrade));
        ScenarioField field{std::vector{Loadout{.upgrades = {upgrade}}, Loadout{}}};
        field.drive(Up, 24, 1).drive(Left, 72, 1); // to three cells right of where player 1 stops
        field.addEnemies({{5, 9}, {-3, 11}}).wait(railgunChargeTicks).hold(Down);
        field.holdFire(140).hold(Right);
        field.holdFire(60);
        CHECK(field.countKills() > 0);
        CHECK(field.isUnharmed());
        CHECK(field.count(EventType::PartnerStunned) == 0);
        CHECK(field.getBaseHitPoints() == maxBaseHitPoints);
        CHECK(field.countRemovedBricks(field.world.map.getBounds()) == 0);
    }
}

TEST_CASE("the gun repeats while fire is held, and tapping is no faster", "[R3]") {
    const int shotCount = ScenarioField{}.countShotsIn(240);
    CHECK(shotCount > 5);
    ScenarioField field;
    for (int tick = 0; tick < 240; tick += 2) field.fireOnce(1);
    CHECK(field.count(EventType::Fired) == shotCount);
}

TEST_CASE("carriers drop helmets, clocks and grenades, and nothing else", "[R6]") {
    ScenarioField field;
    std::set<PowerUpKind> kinds;
    for (int index = 0; index < 60; ++index) {
        dropPowerUp({}, field.world, field.events);
        kinds.insert(field.world.powerUp.value().kind);
    }
    CHECK(kinds == std::set{PowerUpKind::Helmet, PowerUpKind::Clock, PowerUpKind::Grenade});
}

TEST_CASE("no gadget or shell attacks an enemy at its entry", "[R5]") {
    const Upgrade upgrade = GENERATE(Upgrade::Drone, Upgrade::Sentry, Upgrade::Mortar);
    const bool isAtEntry = GENERATE(false, true);
    CAPTURE(toString(upgrade), isAtEntry);
    ScenarioField field{Loadout{.upgrades = {upgrade}}};
    if (isAtEntry) field.world.layout.enemySpawnPoints[0] = ScenarioField::getCell({-6, 0});
    CHECK(field.addEnemies({{-6, 0}}).fireOnce(240).countKills() == (isAtEntry ? 0 : 1));
}

TEST_CASE("no wreck is hijacked at an entry", "[R5]") {
    ScenarioField field{Loadout{.upgrades = {Upgrade::Hijack}}};
    field.world.layout.enemySpawnPoints[0] = ScenarioField::getCell({0, -5});
    CHECK(field.killAhead(6).countKills() == 6);
    CHECK(field.count(EventType::GadgetPlaced) == 0);
}

TEST_CASE("a team faces more and tougher enemies, which take as long to arrive", "[R9]") {
    Level level = createOpenLevel(ScenarioField::origin);
    const auto [enemyCount, pace] =
        GENERATE(table<int, int>({{30, 10}, {30, maxPace}, {100, 25}, {180, maxPace}}));
    level.wave = {.arrivals = Arrivals{}, .pace = pace};
    while (level.wave.arrivals.size() < enemyCount) level.wave.arrivals.add({});
    const auto createWorld = [&](int playerCount) {
        return World{level,
                     createInitialPlayerStates(playerCount),
                     1,
                     {.expedition = {.teamPlatePercent = 100}},
                     GameMode::Expedition,
                     createDefaultTeams(GameMode::Expedition, playerCount)};
    };
    const World solo = createWorld(1);
    const int soloTicks = solo.spawner.getTotalCount() * solo.spawner.getIntervalTicks();
    for (int playerCount = 1; playerCount <= maxPlayers; ++playerCount) {
        CAPTURE(playerCount, level.wave.pace, level.wave.arrivals.size());
        World world = createWorld(playerCount);
        CHECK((world.spawner.getTotalCount() > solo.spawner.getTotalCount()) == (playerCount > 1));
        CHECK(world.spawner.getTotalCount() * world.spawner.getIntervalTicks() >= soloTicks);
        CHECK(world.spawner.getTotalCount() * world.spawner.getIntervalTicks() < soloTicks * 11 / 10);
        CHECK((getDepotHits(world) > getDepotHits(solo)) == (playerCount > 1));
        for (Events events; world.tick < 240;) advanceWorld(world, {}, events);
        REQUIRE(world.enemies.begin() != world.enemies.end());
        for (const EnemyTank& enemy : world.enemies) {
            CHECK(enemy.countHitsToDestroy() == playerCount);
            CHECK(enemy.hasPlates() == (playerCount > 1));
            CHECK(enemy.countHitsTaken() == 0);
        }
        CHECK_FALSE(validateWorld(world, createWorld(playerCount)));
    }
}

#include "support/scenario_field.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// clang-format off
constexpr auto upgradeScenarios = std::to_array<Scenario<Upgrade>>({
    {Upgrade::Ricochet, "a shot bounces off a wall toward an enemy", [](ScenarioField& field) {
        return field.addTerrain(Terrain::Steel, {0, -5}).addEnemies({{5, -5}}).fireOnce().countKills() == 1;
    }},
    {Upgrade::Pierce, "one shot destroys two tanks in line", [](ScenarioField& field) {
        return field.addEnemies({{0, -4}, {0, -8}}).fireOnce().countKills() == 2;
    }},
    {Upgrade::Pierce, "a shot drills through brick", [](ScenarioField& field) {
        return field.addTerrain(Terrain::Brick, {0, -3}).addEnemies({{0, -8}}).fireOnce().countKills() == 1;
    }},
    {Upgrade::Splinter, "a hit destroys the tanks on both sides", [](ScenarioField& field) {
        return field.addEnemies({{0, -5}, {-4, -4}, {4, -4}}).fireOnce().countKills() == 3;
    }},
    {Upgrade::Seeker, "a shot that would miss hits", [](ScenarioField& field) {
        return field.addEnemies({{3, -6}}).fireOnce().countKills() == 1;
    }},
    {Upgrade::Boomerang, "one shot hits a tank on its way out and back", [](ScenarioField& field) {
        return field.addArmor({0, -4}).fireOnce(90).getDamage() == 2;
    }},
    {Upgrade::Shrapnel, "a kill destroys the tanks beside and behind it", [](ScenarioField& field) {
        return field.addEnemies({{0, -5}, {-4, -5}, {4, -5}, {0, -9}}).fireOnce().countKills() == 4;
    }},

    {Upgrade::RearGun, "one shot destroys a tank ahead and one behind", [](ScenarioField& field) {
        return field.addEnemies({{0, -5}, {0, 5}}).fireOnce().countKills() == 2;
    }},
    {Upgrade::SideGuns, "one shot destroys a tank on each side", [](ScenarioField& field) {
        return field.addEnemies({{-5, 0}, {5, 0}}).fireOnce().countKills() == 2;
    }},
    {Upgrade::TwinBarrel, "one shot destroys two tanks side by side", [](ScenarioField& field) {
        return field.addEnemies({{-1, -5}, {1, -5}}).fireOnce().countKills() == 2;
    }},
    {Upgrade::Gatling, "holding fire destroys armor within a second", [](ScenarioField& field) {
        return field.addArmor({0, -4}).holdFire(ticksPerSecond).countKills() == 1;
    }},
    {Upgrade::Frenzy, "after a kill, a shot sprays the tanks on both sides", [](ScenarioField& field) {
        return field.killAhead(1).addEnemies({{-4, 0}, {4, 0}}).fireOnce().countKills() == 3;
    }},
    {Upgrade::Frenzy, "a kill doubles the rate of fire for a time", [](ScenarioField& field) {
        const int shotCount = field.countShotsIn(96);
        if (field.wait(60).killAhead(1).countShotsIn(96) != 2 * shotCount) return false;
        return field.wait(600).countShotsIn(96) == shotCount;
    }},
    {Upgrade::Interceptor, "a shot stops a bullet and still hits the tank behind it", [](ScenarioField& field) {
        field.fireEnemyBullet(field.getPlayer().getCenter() - Point{0, 48}, Down);
        return field.addEnemies({{0, -9}}).fireOnce().countKills() == 1 && field.isUnharmed();
    }},
    {Upgrade::Interceptor, "a bullet that is shot down shields the tank", [](ScenarioField& field) {
        field.fireEnemyBullet(field.getPlayer().getCenter() - Point{0, 48}, Down);
        return field.fireOnce(20).shootPlayerFrom(Left).isUnharmed();
    }},

    {Upgrade::Railgun, "after a pause, a beam crosses steel and two tanks", [](ScenarioField& field) {
        field.fireOnce(0).addTerrain(Terrain::Steel, {0, -3}).addEnemies({{0, -6}, {0, -12}});
        if (field.holdFire(2 * railgunChargeTicks).countKills() > 0) return false;
        return field.wait(railgunChargeTicks).fireOnce().countKills() == 2;
    }},
    {Upgrade::HeavyShell, "a shot hits three times as hard", [](ScenarioField& field) {
        return field.addArmor({0, -5}).fireOnce().getDamage() == 3;
    }},
    {Upgrade::HeavyShell, "shots break steel", [](ScenarioField& field) {
        return field.addTerrain(Terrain::Steel, {0, -3}).addEnemies({{0, -6}}).holdFire(120).countKills() == 1;
    }},
    {Upgrade::DigIn, "a parked tank blocks a bullet from ahead, and only from there", [](ScenarioField& field) {
        return field.wait(digInTicks).shootPlayerFrom(Up).isUnharmed() && !field.shootPlayerFrom(Left).isUnharmed();
    }},
    {Upgrade::DigIn, "a parked tank fires faster than a moving one", [](ScenarioField& field) {
        field.hold(Left);
        const int shotCount = field.countShotsIn(96);
        field.release();
        return field.wait(digInTicks).countShotsIn(96) > shotCount;
    }},
    {Upgrade::GhostShot, "a shot passes through steel and brick", [](ScenarioField& field) {
        field.addTerrain(Terrain::Steel, {0, -3}).addTerrain(Terrain::Brick, {0, -5});
        return field.addEnemies({{0, -9}}).fireOnce().countKills() == 1;
    }},
    {Upgrade::Mortar, "firing destroys the enemy that is nearest to the base", [](ScenarioField& field) {
        return field.addEnemies({{-4, -4}, {8, 9}}).fireOnce().countKills() == 1 && field.getEnemy().isActive();
    }},
    {Upgrade::Overwatch, "a tank on the flank is shot without any input", [](ScenarioField& field) {
        return field.addEnemies({{5, 0}}).wait(60).countKills() == 1;
    }},

    {Upgrade::Ram, "driving into a tank destroys it", [](ScenarioField& field) {
        return field.addEnemies({{0, -3}}).driveFor(Up, 30).countKills() == 1;
    }},
    {Upgrade::Dozer, "the tank drives through brick at full speed", [](ScenarioField& field) {
        return field.addTerrain(Terrain::Brick, {0, -4}, {2, 3}).measureDrive(80) == 60;
    }},
    {Upgrade::Dozer, "a tank that is bumped stays still", [](ScenarioField& field) {
        return field.addArmor({0, -3}).driveFor(Up, 20).countEnemySteps(0, 30) == 0;
    }},
    {Upgrade::Nitro, "a straight drive reaches double speed", [](ScenarioField& field) {
        return field.driveFor(Up, sprintTicks + 4).measureDrive(40) == 60;
    }},
    {Upgrade::Nitro, "a straight drive runs a tank down", [](ScenarioField& field) {
        return field.addEnemies({{0, -9}}).driveFor(Up, 100).countKills() == 1;
    }},
    {Upgrade::Mirror, "a bullet from ahead destroys the tank that it came from", [](ScenarioField& field) {
        return field.addEnemies({{0, -8}}).shootPlayerFrom(Up).countKills() == 1 && field.isUnharmed();
    }},
    {Upgrade::Sawblades, "tanks on both sides are cut without any input", [](ScenarioField& field) {
        return field.addEnemies({{-3, 0}, {3, 0}}).wait(120).countKills() == 2;
    }},
    {Upgrade::Sawblades, "a blade cuts a bullet", [](ScenarioField& field) {
        field.getPlayer().raiseShield(600);
        for (int index = 0; index < 8; ++index) field.wait(index).shootPlayerFrom(Left);
        return field.count(EventType::BulletBlocked) > 0;
    }},
    {Upgrade::Shockwave, "turning about destroys a near tank and a near bullet", [](ScenarioField& field) {
        field.fireEnemyBullet(field.getPlayer().getCenter() - Point{24, 0}, Right);
        return field.addEnemies({{3, 0}}).driveFor(Down, 2).wait(30).countKills() == 1 && field.isUnharmed();
    }},

    {Upgrade::Mines, "a tank that follows much later is destroyed", [](ScenarioField& field) {
        return field.driveFor(Up, 60).wait(300).addEnemies({{0, 0}}).wait(5).countKills() == 1;
    }},
    {Upgrade::Explosive, "a hit destroys the tank next to it", [](ScenarioField& field) {
        return field.addEnemies({{0, -5}, {2, -4}}).fireOnce().countKills() == 2;
    }},
    {Upgrade::FireTrail, "the trail burns an enemy, and not the player", [](ScenarioField& field) {
        field.driveFor(Up, 50).driveFor(Down, 15).addEnemies({{0, 0}}).wait(5);
        return field.countKills() == 1 && field.isUnharmed();
    }},
    {Upgrade::Flamethrower, "a jet burns two tanks beside the lane, behind brick", [](ScenarioField& field) {
        field.addTerrain(Terrain::Brick, {-2, -2}, {6, 1}).addEnemies({{-2, -4}, {2, -4}});
        return field.fireOnce().countKills() == 2;
    }},
    {Upgrade::ChainReaction, "one kill runs along a row of tanks", [](ScenarioField& field) {
        return field.addEnemies({{0, -5}, {3, -5}, {6, -5}}).fireOnce(90).countKills() == 3;
    }},
    {Upgrade::Airstrike, "only the last kill of a series destroys three distant tanks", [](ScenarioField& field) {
        const int killCount = getPerk(Upgrade::Airstrike).cooldown.amount;
        field.addEnemies({{-9, -9}, {9, -9}, {9, 5}}).killAhead(killCount);
        if (field.wait(shellFlightTicks).countKills() != killCount) return false;
        return field.killAhead(1).wait(shellFlightTicks).countKills() == killCount + 4;
    }},

    {Upgrade::BaseTurret, "tanks on both sides of the base are shot", [](ScenarioField& field) {
        return field.addEnemies({{-7, 11}, {7, 11}}).wait(400).countKills() == 2;
    }},
    {Upgrade::HealingWall, "a damaged wall becomes whole", [](ScenarioField& field) {
        const int pieceCount = countWallPieces(field.world);
        field.hitWall().wait(3 * getPerk(Upgrade::HealingWall).cooldown.amount + 100);
        return field.count(EventType::BrickBroken) == 1 && countWallPieces(field.world) == pieceCount;
    }},
    {Upgrade::Drone, "it follows the player, and shoots a tank there", [](ScenarioField& field) {
        return field.driveFor(Left, 120).addEnemies({{-11, -9}}).wait(120).countKills() == 1;
    }},
    {Upgrade::Sentry, "it guards a spot that the player has left", [](ScenarioField& field) {
        return field.wait(digInTicks + 5).driveFor(Left, 120).addEnemies({{0, -5}}).wait(30).countKills() == 1;
    }},
    {Upgrade::TeslaCoil, "only a tank near the base is destroyed", [](ScenarioField& field) {
        return field.addEnemies({{-10, 10}, {4, 10}}).wait(600).countKills() == 1 && field.getEnemy().isActive();
    }},
    {Upgrade::BaseShield, "it stops one hit, not the next, and one after recharging", [](ScenarioField& field) {
        field.hitBase().wait(baseGraceTicks).hitBase().wait(getPerk(Upgrade::BaseShield).cooldown.amount);
        return field.hitBase().getBaseHitPoints() == maxBaseHitPoints - 1;
    }},

    {Upgrade::Frost, "a hit stops the tank and its neighbor for a time", [](ScenarioField& field) {
        field.addArmor({0, -5}).addArmor({3, -5}).fireOnce(15);
        return field.countEnemySteps(0, 15) + field.countEnemySteps(1, 15) == 0 && field.countEnemySteps(1, 300) > 0;
    }},
    {Upgrade::Lightning, "a hit destroys two more tanks, and no third", [](ScenarioField& field) {
        return field.addEnemies({{0, -5}, {3, -5}, {6, -5}, {9, -5}}).fireOnce().countKills() == 3;
    }},
    {Upgrade::Hijack, "the last wreck of a series drives to a tank and explodes", [](ScenarioField& field) {
        const int killCount = getPerk(Upgrade::Hijack).cooldown.amount + 1;
        return field.addEnemies({{6, -5}}).killAhead(killCount).wait(90).countKills() == killCount + 1;
    }},
    {Upgrade::TimeField, "a near bullet flies at half speed", [](ScenarioField& field) {
        const Point start = field.getPlayer().getCenter() + Point{16, -8};
        const Bullet& bullet = *field.fireEnemyBullet(start, Down).runTicks(10).world.bullets.begin();
        return bullet.position.y - start.y == 10 * static_cast<int>(bullet.speed) / 2;
    }},
    {Upgrade::TimeField, "a near tank drives at half speed", [](ScenarioField& field) {
        return field.addEnemies({{3, -1}}).countEnemySteps(0, 16) <= 4;
    }},
    {Upgrade::Alarm, "a tank that nears the base stops a distant tank", [](ScenarioField& field) {
        return field.addEnemies({{-9, -9}, {-5, 11}}).wait(1).countEnemySteps(0, 60) == 0;
    }},
    {Upgrade::ReactiveArmor, "the tank bursts and survives one hit, but not the next", [](ScenarioField& field) {
        field.addEnemies({{4, 0}, {0, -4}, {0, 4}}).shootPlayerFrom(Left);
        return field.isUnharmed() && field.countKills() == 3 && !field.wait(300).shootPlayerFrom(Left).isUnharmed();
    }},
});
// clang-format on

} // namespace

TEST_CASE("each upgrade keeps its promise, which a plain tank does not", "[R5]") {
    for (const Scenario<Upgrade>& scenario : upgradeScenarios) {
        INFO(toString(scenario.subject) << ": " << scenario.promise);
        CHECK(scenario.play({.upgrades = {scenario.subject}}));
        CHECK_FALSE(scenario.play({}));
    }
    for (const Upgrade upgrade : allUpgrades) {
        INFO(toString(upgrade) << " needs a scenario");
        CHECK(std::ranges::contains(upgradeScenarios, upgrade, &Scenario<Upgrade>::subject));
    }
}

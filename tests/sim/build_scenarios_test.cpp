#include "support/scenario_field.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;

namespace {

using MasteryScenario = Scenario<std::array<Upgrade, masteryUpgradeCount>>;

bool canHitAcrossField(ScenarioField& field) {
    return field.driveFor(Down, 200).driveFor(Up, 2).addEnemies({{0, -12}}).fireOnce(90).countKills() == 1;
}

// clang-format off
constexpr auto masteryScenarios = std::to_array<MasteryScenario>({
    {{Upgrade::Ricochet, Upgrade::Pierce, Upgrade::Seeker, Upgrade::Shrapnel},
     "a shot splits where it swerves", [](ScenarioField& field) {
        field.addArmor({3, -6}).fire();
        runUntilEvent(field, EventType::ShotTurned);
        return std::ranges::count(requireNonNull(field.world.findModeState<ExpeditionMode>()).arsenal.shots,
                                  ShotKind::Fragment, &Shot::kind) == 2;
    }},
    {{Upgrade::RearGun, Upgrade::SideGuns, Upgrade::Frenzy, Upgrade::Interceptor},
     "one shot destroys two tanks side by side", [](ScenarioField& field) {
        return field.addEnemies({{-1, -5}, {1, -5}}).fireOnce().countKills() == 2;
    }},
    {{Upgrade::TwinBarrel, Upgrade::Gatling, Upgrade::Frenzy, Upgrade::Interceptor},
     "a kill ahead fires a volley that destroys a tank behind", [](ScenarioField& field) {
        return field.addEnemies({{0, -5}, {0, 6}}).fireOnce().countKills() == 2;
    }},
    {{Upgrade::Railgun, Upgrade::DigIn, Upgrade::GhostShot, Upgrade::Overwatch},
     "a shot hits harder, and passes through a tank", [](ScenarioField& field) {
        return field.addArmor({0, -4}).addEnemies({{0, -8}}).fireOnce().countKills() == 1 && field.getDamage() > 1;
    }},
    {{Upgrade::Dozer, Upgrade::Nitro, Upgrade::Mirror, Upgrade::Shockwave},
     "a kill at close range shields the tank", [](ScenarioField& field) {
        return field.addEnemies({{0, -3}}).fireOnce(10).shootPlayerFrom(Left).isUnharmed();
    }},
    {{Upgrade::Mines, Upgrade::Explosive, Upgrade::FireTrail, Upgrade::Airstrike},
     "a blast reaches a farther tank", [](ScenarioField& field) {
        return field.addEnemies({{0, -5}, {3, -4}}).fireOnce().countKills() == 2;
    }},
    {{Upgrade::BaseTurret, Upgrade::HealingWall, Upgrade::TeslaCoil, Upgrade::BaseShield},
     "a drone shoots a tank far from the base", [](ScenarioField& field) {
        return field.addEnemies({{5, -3}}).wait(120).countKills() == 1;
    }},
    {{Upgrade::Hijack, Upgrade::TimeField, Upgrade::Alarm, Upgrade::ReactiveArmor},
     "a kill freezes armor, which one shot then destroys", [](ScenarioField& field) {
        return field.addEnemies({{0, -5}}).addArmor({0, -8}).fireOnce(30).fireOnce().countKills() == 2;
    }},
});

constexpr auto chassisScenarios = std::to_array<Scenario<Chassis>>({
    {Chassis::Standard, "it hits a tank across the field", [](ScenarioField& field) {
        return canHitAcrossField(field);
    }},
    {Chassis::Scout, "it drives a third faster", [](ScenarioField& field) {
        return field.measureDrive(60) >= 58;
    }},
    {Chassis::Scout, "it reloads sooner", [](ScenarioField& field) {
        return field.countShotsIn(240) > 10;
    }},
    {Chassis::Bulwark, "it rams a tank", [](ScenarioField& field) {
        return field.addEnemies({{0, -3}}).driveFor(Up, 30).countKills() == 1;
    }},
    {Chassis::Bulwark, "its shots hit twice as hard", [](ScenarioField& field) {
        return field.addArmor({0, -5}).fireOnce().getDamage() == 2;
    }},
    {Chassis::Hovercraft, "it crosses water", [](ScenarioField& field) {
        return field.addTerrain(Terrain::Water, {0, -4}, {2, 3}).measureDrive(80) > 48;
    }},
    {Chassis::Hovercraft, "it fires broadsides", [](ScenarioField& field) {
        return field.addEnemies({{-5, 0}, {5, 0}}).fireOnce().countKills() == 2;
    }},
    {Chassis::Tinker, "its drone shoots a tank", [](ScenarioField& field) {
        return field.addEnemies({{5, -3}}).wait(120).countKills() == 1;
    }},
});
// clang-format on

// Checks that `loadout` is worse than a plain tank in exactly what the drawbacks of its chassis and upgrades
// name.
void checkDrawback(const Loadout& loadout) {
    std::string drawback{getChassisText(loadout.chassis).drawback};
    for (const Upgrade upgrade : loadout.upgrades) drawback += getUpgradeInfo(upgrade).text.drawback;
    CAPTURE(drawback);
    ScenarioField field{loadout};
    CHECK(canHitAcrossField(field) != drawback.contains("range"));
    CHECK((ScenarioField{loadout}.countShotsIn(720) < ScenarioField{}.countShotsIn(720)) ==
          drawback.contains("reload"));
    CHECK((ScenarioField{loadout}.measureDrive(100) < ScenarioField{}.measureDrive(100)) ==
          drawback.contains("driv"));
}

} // namespace

TEST_CASE("four upgrades of a family keep its mastery's promise, and no three of them do", "[R5]") {
    std::set<UpgradeFamily> families;
    for (const MasteryScenario& scenario : masteryScenarios) {
        INFO(scenario.promise);
        families.insert(getUpgradeInfo(scenario.subject[0]).family);
        Loadout loadout;
        for (const Upgrade upgrade : scenario.subject) loadout.add(upgrade);
        CHECK(scenario.play(loadout));
        for (const Upgrade omitted : scenario.subject) {
            Loadout partialLoadout = loadout;
            partialLoadout.upgrades.removeIf([&](Upgrade upgrade) { return upgrade == omitted; });
            CHECK_FALSE(scenario.play(partialLoadout));
        }
    }
    CHECK(std::ssize(families) == upgradeFamilyCount);
}

TEST_CASE("each chassis keeps its promise, which the standard tank does not", "[R3][R5]") {
    std::set<Chassis> testedChassis;
    for (const Scenario<Chassis>& scenario : chassisScenarios) {
        INFO(toString(scenario.subject) << ": " << scenario.promise);
        testedChassis.insert(scenario.subject);
        CHECK(scenario.play(createLoadout(scenario.subject)));
        CHECK_FALSE(scenario.play(
            createLoadout(scenario.subject == Chassis::Standard ? Chassis::Scout : Chassis::Standard)));
    }
    CHECK(std::ssize(testedChassis) == chassisCount);
}

TEST_CASE("an upgrade or a chassis costs range, reload time or speed exactly if its text says so",
          "[R3][R5]") {
    for (const Upgrade upgrade : allUpgrades) {
        INFO(toString(upgrade));
        checkDrawback({.upgrades = {upgrade}});
    }
    for (int index = 0; index < chassisCount; ++index) {
        CAPTURE(index);
        checkDrawback(createLoadout(static_cast<Chassis>(index)));
    }
}

TEST_CASE("a bounce and a splinter fly along the wall that was hit, from any side and distance", "[R5]") {
    const Upgrade upgrade = GENERATE(Upgrade::Ricochet, Upgrade::Splinter);
    for (const Direction direction : allDirections) {
        for (int driveTicks = 1; driveTicks <= 6; ++driveTicks) {
            CAPTURE(toString(upgrade), direction, driveTicks);
            const Point forward = toUnitVector(direction);
            const Point side = toUnitVector(rotateClockwise(direction, 1));
            ScenarioField field{Loadout{.upgrades = {upgrade}}};
            field.addTerrain(Terrain::Steel, forward * 7, {2, 2}).addEnemies({forward * 5 + side * 4});
            CHECK(field.driveFor(direction, driveTicks).fireOnce().countKills() == 1);
        }
    }
}

TEST_CASE("a sprint runs a tank down on every chassis, also with the weight of a mirror", "[R3][R5]") {
    for (int index = 0; index < chassisCount; ++index) {
        CAPTURE(index);
        ScenarioField field{Loadout{static_cast<Chassis>(index), {Upgrade::Nitro, Upgrade::Mirror}}};
        CHECK(field.addEnemies({{0, -9}}).driveFor(Up, 120).countKills() == 1);
    }
}

TEST_CASE("no upgrade makes a tank invulnerable while it pushes against a fixture", "[R5]") {
    for (const Upgrade upgrade : allUpgrades) {
        INFO(toString(upgrade));
        ScenarioField field{Loadout{.upgrades = {upgrade}}};
        field.world.enemies.insert(
            EnemyTank::createFixture(0, EnemyKind::BossPart, ScenarioField::getCell({0, -2}), 1000));
        field.hold(Up);
        for (int index = 0; index < 12 && field.isUnharmed(); ++index)
            field.wait(index).shootPlayerFrom(Left);
        CHECK_FALSE(field.isUnharmed());
    }
}

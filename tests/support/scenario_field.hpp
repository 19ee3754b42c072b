#pragma once

#include "support/mission_fixture.hpp"
#include "tankcity/sim/upgrades/effect.hpp"

namespace tankcity::test {

// An expedition's empty field with a walled base at (12, 24). Player 1 starts at `origin`, facing up, and
// offsets are in cells from there. Enemies stand still until unfreezeEnemies().
class ScenarioField : public WorldFixture {
public:
    static constexpr Cell origin{12, 12};

    explicit ScenarioField(const Loadout& loadout = {}, const ExpeditionRules& rules = {})
        : ScenarioField(std::vector{loadout}, rules) {}
    explicit ScenarioField(const std::vector<Loadout>& loadouts, const ExpeditionRules& rules = {})
        : WorldFixture(createExpedition(createWalledLevel(), loadouts, rules)) {
        freezeEnemies();
    }

    static Cell getCell(Point offset) { return {origin.column + offset.x, origin.row + offset.y}; }

    // Each is active at once, in the lowest free slot.
    ScenarioField& addEnemies(std::initializer_list<Point> offsets, EnemyKind kind = EnemyKind::Basic) {
        for (int slot = 0; const Point offset : offsets) {
            while (world.enemies.contains(slot)) ++slot;
            world.enemies.insert(
                EnemyTank::createFixture(slot, kind, getCell(offset), enemyTraits[kind].hitsToKill));
        }
        return *this;
    }
    ScenarioField& addArmor(Point offset) { return addEnemies({offset}, EnemyKind::Armour); }

    ScenarioField& addTerrain(Terrain terrain, Point offset, Size cells = {2, 1}) {
        const Point corner = getCell(offset).getTopLeft();
        world.map.fill({corner.x, corner.y, cells.width * cellSize, cells.height * cellSize}, terrain);
        return *this;
    }

    ScenarioField& wait(int ticks) {
        runTicks(ticks);
        return *this;
    }

    // Fires once, and waits `ticks`.
    ScenarioField& fireOnce(int ticks = 60) {
        fire();
        return wait(ticks);
    }

    ScenarioField& holdFire(int ticks) {
        inputs[0].trigger = Trigger::Held;
        runTicks(ticks).inputs[0].trigger = Trigger::Released;
        return *this;
    }

    ScenarioField& driveFor(Direction direction, int ticks) {
        hold(direction).runTicks(ticks).release();
        return *this;
    }

    // Shoots `count` enemies in turn, five cells ahead.
    ScenarioField& killAhead(int count) {
        for (; count > 0; --count) addEnemies({{0, -5}}).fireOnce(40);
        return *this;
    }

    // An enemy's bullet flies at player 1 from `side`, and has arrived when this returns.
    ScenarioField& shootPlayerFrom(Direction side) {
        fireEnemyBullet(getPlayer().getCenter() + toUnitVector(side) * 40, getOpposite(side));
        return wait(40);
    }

    ScenarioField& hitBase() {
        fireEnemyBullet(world.layout.bases[0].getBlockRect().getCenter(), Down);
        return wait(20);
    }

    ScenarioField& hitWall() {
        fireEnemyBullet(world.layout.bases[0].getTopLeft() + Point{halfBlock, -blockSize}, Down);
        return wait(20);
    }

    int countKills() const { return count(EventType::EnemyDestroyed); }
    bool isUnharmed() const { return count(EventType::PlayerDestroyed) == 0; }
    int getBaseHitPoints() const {
        return requireNonNull(world.findModeState<ExpeditionMode>()).getBaseHitPoints();
    }

    // Of the enemy in slot 0.
    int getDamage() { return enemyTraits[getEnemy().getKind()].hitsToKill - getEnemy().getHitsLeft(); }

    int countShotsIn(int ticks) {
        events.clear();
        holdFire(ticks);
        return static_cast<int>(std::ranges::count_if(events, [](const Event& event) {
            return event.type == EventType::Fired && event.weapon == Weapon::Gun;
        }));
    }

    // Returns the pixels that player 1 drives up in `ticks`.
    int measureDrive(int ticks) {
        const int startY = getPosition().y;
        return startY - driveFor(Up, ticks).getPosition().y;
    }

    // Unfreezes the enemies, and returns on how many of the next `ticks` the one in `slot` moves.
    int countEnemySteps(int slot, int ticks) {
        int stepCount = 0;
        for (unfreezeEnemies(); ticks > 0; --ticks) {
            const Point position = getEnemy(slot).getPosition();
            if (runTicks(1).getEnemy(slot).getPosition() != position) ++stepCount;
        }
        return stepCount;
    }

private:
    static Level createWalledLevel() {
        Level level = createOpenLevel(origin);
        level.map.fill(getClippedWallRect(level.layout.bases[0], level.map), Terrain::Brick);
        applyLayout(level.layout, level.map);
        return level;
    }
};

// `isAchieved` plays a situation, and returns whether the tank has achieved what `promise` says.
template <class Subject>
struct Scenario {
    Subject subject;
    const char* promise;
    bool (*isAchieved)(ScenarioField& field);

    bool play(const Loadout& loadout, const ExpeditionRules& rules = {}) const {
        ScenarioField field{loadout, rules};
        return isAchieved(field);
    }
};

} // namespace tankcity::test

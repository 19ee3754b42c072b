#include "tankcity/sim/hazards.hpp"

#include "tankcity/sim/world.hpp"

namespace tankcity::sim {
namespace {

constexpr int bombardmentIntervalTicks = 5 * ticksPerSecond;

// A burrower also spawns wherever it surfaces.
bool isArriving(const EnemyTank& enemy, const World& world) {
    return enemy.getState() == TankState::Spawning &&
           (enemy.getAbility() != EnemyAbility::Burrow ||
            std::ranges::contains(world.layout.enemySpawnPoints, toCell(enemy.getPosition())));
}

// The base's wall is spared, since no player could protect it from these.
void announceHazardBlast(Point target, World& world, Events& events) {
    const Rect area = getMortarRect(target, world.map);
    if (!area.overlaps(getDefendedRect(world)))
        scheduleStrike({StrikeKind::Mortar, terrainSource, mortarWarningTicks, area}, world, events);
}

} // namespace

void updateHazards(World& world, Events& events) {
    const ExpeditionRules& rules = world.rules.expedition;
    if (rules.hasHazard(Hazard::Plating))
        for (EnemyTank& enemy : world.enemies)
            if (enemy.getSlot() % 2 == 0 && isArriving(enemy, world)) enemy.gear.plates = true;

    if (world.tick % bombardmentIntervalTicks == 0 && world.phase == StagePhase::Fighting &&
        world.countRemainingEnemies() > 0 && rules.hasHazard(Hazard::Bombardment)) {
        const PlayerTank& player =
            world.players[world.tick / bombardmentIntervalTicks % world.players.size()];
        if (player.isActive()) announceHazardBlast(player.getCenter(), world, events);
    }
}

void primeVolatileWreck(const EnemyTank& enemy, World& world, Events& events) {
    if (world.rules.expedition.hasHazard(Hazard::Volatile) && !enemy.isFixture())
        announceHazardBlast(enemy.getCenter(), world, events);
}

} // namespace tankcity::sim

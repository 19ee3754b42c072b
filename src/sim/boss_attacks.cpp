#include "tankcity/sim/boss_attacks.hpp"

#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {
namespace {

constexpr int swipeWarningTicks = 90;
constexpr int swipeDepth = 2 * blockSize;
constexpr int rebuildRange = 3 * blockSize;
constexpr int rebuildCellCount = 24;
constexpr int maxLaunchedEnemies = 2; // and two more for each player; the wave's enemies count too

void announceCannon(Direction direction, const Boss& boss, World& world, Events& events) {
    const Rect muzzle = boss.getBodyRect().inflate(-blockSize).translate(direction, blockSize);
    const Rect line =
        traceLine(getAdjacentRect(muzzle, direction, maxFieldCells * cellSize), direction, world.map);
    scheduleStrike({StrikeKind::Cannon, bossId, cannonWarningTicks, line, direction}, world, events);
}

void announceShell(Point target, World& world, Events& events) {
    scheduleStrike({StrikeKind::Mortar, bossId, mortarWarningTicks, getMortarRect(target, world.map)}, world,
                   events);
}

// It spares a player who has just spawned, and one whose shell would open the base's wall.
void announceShellsAtPlayers(World& world, Events& events) {
    const Rect wall = getDefendedRect(world);
    for (const PlayerTank& player : world.players)
        if (player.isActive() && player.getShieldTicks() == 0 &&
            !getMortarRect(player.getCenter(), world.map).overlaps(wall))
            announceShell(player.getCenter(), world, events);
}

// Aims at a random cell of the base's wall that still stands.
void announceBombardment(World& world, Events& events) {
    FixedVector<Cell, 16> bricks;
    forEachCellUnder(getDefendedRect(world), [&](Cell cell) {
        if (world.map[cell].getTerrain() == Terrain::Brick) bricks.add(cell);
    });
    if (!bricks.empty())
        announceShell(bricks[world.random.nextInt(bricks.size())].getRect().getCenter(), world, events);
}

void announceSwipe(const Boss& boss, World& world, Events& events) {
    for (const Direction side : allDirections) {
        const Rect reach = getAdjacentRect(boss.getBodyRect(), side, 2 * swipeDepth);
        if (std::ranges::none_of(world.players, [&](const PlayerTank& player) {
                return player.isActive() && player.getHitbox().overlaps(reach);
            }))
            continue;
        const Rect area = world.map.getBounds().clip(getAdjacentRect(boss.getBodyRect(), side, swipeDepth));
        scheduleStrike({StrikeKind::Swipe, bossId, swipeWarningTicks, area, side}, world, events);
    }
}

int countDrivingEnemies(const World& world) {
    int count = 0;
    for (const EnemyTank& enemy : world.enemies) count += enemy.isFixture() ? 0 : 1;
    return count;
}

void launchEnemies(const Boss& boss, World& world) {
    const int limit =
        maxLaunchedEnemies + 2 * world.players.size() - world.rules.getDifficultyConfig().fewerAtOnce;
    forEachBossPart(world.enemies, [&](const EnemyTank& part) {
        const int slot = world.enemies.findHighestFree(maxEnemiesAtOnce);
        if (slot < 0 || countDrivingEnemies(world) >= limit) return;
        const Direction outward = getDirectionTo(part.getCenter() - boss.getBodyRect().getCenter());
        const Rect door = getAdjacentRect(part.getHitbox(), outward, blockSize);
        if (!world.map.getBounds().contains(door)) return;
        const EnemyTank enemy{slot, {.kind = boss.getPhase().launchedKind}, toCell(door.getTopLeft())};
        if (world.map.canOccupy(door, enemy.getHull()) && !world.hasTankOn(door)) world.enemies.insert(enemy);
    });
}

} // namespace

void performBossAttack(BossAttack attack, const Boss& boss, World& world, Events& events) {
    switch (attack) {
    case BossAttack::Cannon: announceCannon(Direction::Down, boss, world, events); break;
    case BossAttack::Cross:
        for (const Direction direction : allDirections) announceCannon(direction, boss, world, events);
        break;
    case BossAttack::Mortar: announceShellsAtPlayers(world, events); break;
    case BossAttack::Bombard: announceBombardment(world, events); break;
    case BossAttack::Swipe: announceSwipe(boss, world, events); break;
    case BossAttack::Launch: launchEnemies(boss, world); break;
    case BossAttack::Rebuild:
        rebuildBricks(boss.getBodyRect().inflate(rebuildRange), rebuildCellCount, world, events);
        break;
    }
}

} // namespace tankcity::sim

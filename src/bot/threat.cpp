#include "tankcity/bot/threat.hpp"

#include "tankcity/sim/move_cost.hpp"
#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/sight.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

// What a siege costs a slow enemy, in ticks.
constexpr int enemyCellTicks = 16; // to drive a cell (M2)
constexpr int climbTicks = 29;     // more for a cell that leads away, as it seldom heads that way (A8)
constexpr int enemyDigTicks = 44;  // for each shot at brick in its way
constexpr int wallShotTicks = 35;  // for each shot at brick between it and the base
constexpr int rangeCellTicks = 8;  // for each cell between a firing spot and the base
constexpr int maxShotsAtOwnBase = 12;
constexpr int remoteTicks = 700; // for one that has no path there

// What one enemy's heading and kind change.
constexpr int aimedCellTicks = 5; // in place of rangeCellTicks, when it faces the base already
constexpr int runCellTicks = 12;  // in place of enemyCellTicks, straight ahead
constexpr int swerveTicks = 90;   // for a turn in the open, which is rare (A1)
constexpr int blockedTicks = 25;  // for a turn where it is blocked
constexpr int fastPercent = 89;
constexpr int armorHitTicks = 21; // each further hit takes time, so it must be met sooner

// A target does the base no harm, but the wave repeats for as long as it stands. So it counts as a threat
// that grows with the stage's time.
constexpr int firstTargetTicks = 300;
constexpr int lastTargetTicks = 150;
constexpr int targetUrgencyPeriodTicks = 16; // for each tick less

constexpr int turretTicks = 600;
constexpr int supportTicks = 380;      // at most, for a mortar or a repairer, which keep their distance
constexpr int allyThreatTicks = 90;    // and the time to drive to the ally
constexpr int bulldozerPushTicks = 60; // at the wall and the base

// The ticks from each block to drive to a line on the base, and to shoot through what is left of the wall.
const DistanceField& searchSiege(const World& world, RouteCache& cache) {
    Hull hull = Hull::Tracks; // one search serves all enemies, so it assumes the best hull
    for (const EnemyTank& enemy : world.enemies) hull = std::max(hull, enemy.getHull());
    DistanceFieldBuilder search{world.map};
    const Cell base = getDefendedBlock(world);
    for (const Direction direction : allDirections)
        forEachFiringPosition(
            world.map, base, direction, maxShotsAtOwnBase, [&](const FiringPosition& position) {
                search.addGoal(position.block,
                               position.shots * wallShotTicks + position.range / cellSize * rangeCellTicks);
            });
    const MoveCostModel model{.hull = hull,
                              .cellTicks = enemyCellTicks,
                              .shotTicks = enemyDigTicks,
                              .cachedSliverRule = cache.sliverRule};
    const auto computeEdgeCost = [&](Cell block, Direction direction) {
        const bool leadsAway = Ray{block.getTopLeft(), direction}.getForwardDistance(base.getTopLeft()) <= 0;
        return model.computeCost(world, block, direction,
                                 [&](int /*shotCount*/) { return leadsAway ? climbTicks : 0; });
    };
    return cache.siege.update(world.map, {}, {base, hull, cache.sliverRule}, search.getField(),
                              std::cref(computeEdgeCost));
}

// Returns nullopt unless `enemy` is aimed at the base.
std::optional<int> findTicksToShootBase(const EnemyTank& enemy, const World& world) {
    const Ray shot = makeShotRay(enemy.getCenter(), enemy.getFacing());
    const std::optional<int> shots = countShotsToBase(world.map, shot, getDefendedBlock(world));
    if (!shots) return std::nullopt;
    const int range = shot.getForwardDistance(getBaseCenter(world)) - halfBlock;
    return *shots * wallShotTicks + range / cellSize * aimedCellTicks;
}

// An enemy mostly drives straight on until it is blocked, so the path ahead of it counts for more than a
// shorter one that starts with a turn.
int estimateTicksToBase(const EnemyTank& enemy, const DistanceField& siege, const World& world) {
    const int distance = getManhattanDistance(enemy.getPosition(), getDefendedBlock(world).getTopLeft());
    int minTicks = findTicksToShootBase(enemy, world).value_or(remoteTicks + distance);

    const bool isFast = enemyTraits[enemy.getKind()].getTicksPerStep() == 1;
    Cell block = getNearestBlock(enemy.getPosition());
    for (int driven = 0;; driven += isFast ? runCellTicks / 2 : runCellTicks) {
        const int onward = isFast ? percent(fastPercent, siege[block]) : siege[block];
        if (!isOpen(world.map, block, enemy.getFacing(), enemy.getHull()))
            return std::min(minTicks, driven + blockedTicks + onward);
        minTicks = std::min(minTicks, driven + swerveTicks + onward);
        block = block.getNeighbor(enemy.getFacing());
    }
}

// The threat of a roaming enemy to anything but the base.
int assessMissionThreat(const EnemyTank& enemy, const World& world) {
    if (enemy.getAbility() == EnemyAbility::Lob || enemy.getAbility() == EnemyAbility::Repair)
        return supportTicks;
    if (!world.mission.ally) return DistanceField::unreachable;
    return allyThreatTicks +
           getManhattanDistance(enemy.getPosition(), world.mission.ally->getBlock().getTopLeft()) *
               enemyTraits[enemy.getKind()].getTicksPerStep();
}

int assessUnarmedThreat(const EnemyTank& enemy, const World& world) {
    if (enemy.getKind() == EnemyKind::Turret) return turretTicks;
    if (enemy.isFixture())
        return std::max(firstTargetTicks - world.tick / targetUrgencyPeriodTicks, lastTargetTicks);
    const int distance =
        getManhattanDistance(enemy.getPosition(), getAttackedBlock(enemy, world).getTopLeft());
    return bulldozerPushTicks + (distance - blockSize) * enemyTraits[enemy.getKind()].getTicksPerStep();
}

} // namespace

Threats assessThreats(const World& world, RouteCache& cache) {
    Threats threats{};
    threats.values.fill(remoteTicks);
    if (world.enemies.empty()) return threats;
    const DistanceField& siege = searchSiege(world, cache);
    for (const EnemyTank& enemy : world.enemies) {
        if (!enemy.isSolid()) continue;
        if (enemy.isFixture() || enemy.isBulldozer()) {
            threats[enemy.getSlot()] = assessUnarmedThreat(enemy, world);
            continue;
        }
        const int armorTicks = (enemy.countHitsToDestroy() - 1) * armorHitTicks;
        threats[enemy.getSlot()] = std::max(
            0, std::min(estimateTicksToBase(enemy, siege, world), assessMissionThreat(enemy, world)) -
                   armorTicks);
    }
    return threats;
}

} // namespace tankcity::bot

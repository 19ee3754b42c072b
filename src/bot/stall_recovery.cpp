#include "tankcity/bot/stall_recovery.hpp"

#include "tankcity/sim/connectivity.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

// Thresholds for the time since an enemy was last destroyed.
constexpr int minStallTicks = 10 * ticksPerSecond;   // if the wall obstructs it, or it can drive to no enemy
constexpr int chaseStallTicks = 40 * ticksPerSecond; // if it can drive to an enemy
constexpr int longStallTicks = 120 * ticksPerSecond;

constexpr int chaseDurationTicks = 15 * ticksPerSecond;  // between two ambushes
constexpr int clearingPeriodTicks = 60 * ticksPerSecond; // every second one is spent on part-bricks

bool canDriveToEnemy(const World& world, BotConfig config) {
    const PlayerTank& tank = config.getTank(world);
    const CellMask region = TerrainMasks{world.map}
                                .getPassableBlocks(tank.getHull())
                                .floodFill(getNearestBlock(tank.getPosition()));
    for (const EnemyTank& enemy : world.enemies)
        if (region.contains(getNearestBlock(enemy.getPosition()))) return true;
    return false;
}

} // namespace

void StallRecovery::update(const World& world, BotConfig config, int idleTicks) {
    if (idleTicks < minStallTicks || !world.getModeDefinition().hasEnemies || config.order != Order::Attack) {
        *this = {};
        return;
    }
    const bool isLongStall = idleTicks >= longStallTicks;
    wallPolicy_ = isLongStall || isObstructedByOwnWall(config.getTank(world), world) ? WallPolicy::Breach
                                                                                     : WallPolicy::Protect;
    if (world.tick < nextChangeTick_) return;

    Random random{static_cast<Seed>(world.tick)};
    ignoresDanger_ = isLongStall && random.rollOneIn(2);
    config.wallPolicy = wallPolicy_;
    const bool shouldChase = canDriveToEnemy(world, config) ? ambush_ || idleTicks < chaseStallTicks
                                                            : ambush_ && random.rollOneIn(3);
    ambush_ = shouldChase ? std::nullopt
                          : findAmbush(world, config, Random::mixBits(static_cast<Seed>(world.tick)));
    const bool isClearingPeriod = idleTicks / clearingPeriodTicks % 2 != 0;
    if (isLongStall && (isClearingPeriod || !findAmbush(world, config, 0)))
        if (const std::optional<Ambush> clearing = findPartBrickToClear(world, config)) ambush_ = clearing;
    nextChangeTick_ = ambush_ ? ambush_->endTick : world.tick + chaseDurationTicks;
}

} // namespace tankcity::bot

#include "tankcity/bot/bot_controller.hpp"

#include "tankcity/bot/friendly_fire_check.hpp"
#include "tankcity/bot/strike_avoidance.hpp"
#include "tankcity/bot/targeting.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

// On the way to a goal it turns aside only for what is close, and spends its shot only on a clear line.
constexpr int closeRange = 46;
constexpr int looseRange = 154;
constexpr TargetingLimits atGoalLimits{.range = maxFieldCells * cellSize, .cover = 4};
constexpr TargetingLimits escortLimits{.range = 7 * cellSize,
                                       .cover = 1}; // leaves distant targets to the human

TargetingLimits selectLimits(BotConfig config, TargetingLimits attackLimits) {
    return config.order != Order::Attack && attackLimits.range > escortLimits.range
               ? TargetingLimits{escortLimits.range, std::min(attackLimits.cover, escortLimits.cover)}
               : attackLimits;
}

// Corner assist would steer a tank round the brick that it means to dig (D5), so it drives to the lane first.
Direction alignWithLane(const PlayerTank& tank, Direction moveDirection, const World& world) {
    constexpr int minAssistedOffset = 2;
    const Cell block = getNearestBlock(tank.getPosition());
    const int toLane = Ray{tank.getPosition(), tank.getFacing()}.getForwardDistance(block.getTopLeft());
    const bool isQuarterTurn = isVertical(moveDirection) != isVertical(tank.getFacing());
    if (!isQuarterTurn || std::abs(toLane) < minAssistedOffset ||
        isOpen(world.map, block, moveDirection, tank.getHull()))
        return moveDirection;
    return toLane > 0 ? tank.getFacing() : getOpposite(tank.getFacing());
}

// Whether only water blocks the nearest lane in `direction`. A shot passes there, but corner assist would
// move the tank to the other lane.
bool isAcrossWater(const PlayerTank& tank, Direction direction, const World& world) {
    const Cell block = getNearestBlock(tank.getPosition());
    return !isOpen(world.map, block, direction, tank.getHull()) &&
           isOpen(world.map, block, direction, Hull::Boat);
}

// A flow field ends within half a cell of its block, which may be just short of what that block collects
// (P3).
std::optional<Direction> steerOntoPowerUp(const PlayerTank& tank, const World& world) {
    const Point block = getNearestBlock(tank.getPosition()).getTopLeft();
    const auto isInReach = [&](const PowerUp& powerUp) {
        return isWithinChebyshevDistance(pickupDistance, block, powerUp.block.getTopLeft());
    };
    if (block == tank.getPosition() || !world.anyPowerUp(isInReach)) return std::nullopt;
    return getDirectionTo(block - tank.getPosition());
}

// Half a cell off its block, a tank that waits beside a convoy's route would hold the convoy up.
std::optional<Direction> steerClearOfConvoy(const PlayerTank& tank, const World& world) {
    const std::optional<Ally>& ally = world.mission.ally;
    if (!ally || ally->getKind() != AllyKind::Convoy || tank.isAligned() ||
        !ally->getBlock().getBlockRect().inflate(cellSize).overlaps(tank.getHitbox()))
        return std::nullopt;
    return getDirectionTo(getNearestBlock(tank.getPosition()).getTopLeft() - tank.getPosition());
}

// On the ambush's block, drives level with it before turning, since a turn also moves the tank by a pixel and
// could take it off the block again.
std::optional<Direction> steerIntoAmbush(const PlayerTank& tank, const FlowField& flowField) {
    const std::optional<Direction> direction = flowField.getAmbushDirection(tank);
    if (!direction) return std::nullopt;
    const int pixelsLeft = Ray{tank.getPosition(), tank.getFacing()}.getForwardDistance(
        getNearestBlock(tank.getPosition()).getTopLeft());
    if (pixelsLeft > 0) return tank.getFacing();
    return direction == tank.getFacing() ? std::nullopt : direction;
}

} // namespace

Input BotController::computeInput(const World& world, const FlowField& flowField) {
    const PlayerTank& tank = config_.getTank(world);
    turns_.recordFacing(tank, world.tick);
    if (!tank.isActive()) return {};

    const std::optional<Direction> heading = selectDirection(world, flowField);
    const bool turns =
        heading && heading != tank.getFacing(); // and so where a shot would go is not yet known
    const bool fires =
        !turns && shouldFire(world, flowField, heading.has_value()) && isSafeToFire(world, config_);
    if (fires) nextPressTick_ = world.tick + skillTraits[config_.skill].pressTicks;
    return {heading, fires ? Trigger::Pressed : Trigger::Released};
}

bool BotController::isPerforming(BotAction::Type type, const World& world) const {
    return action_.type == type && action_.isActive(world);
}

std::optional<Direction> BotController::selectDirection(const World& world,
                                                        const FlowField& flowField) const {
    if (isPerforming(BotAction::Type::Drive, world)) return action_.direction;
    if (isPerforming(BotAction::Type::Stand, world)) return std::nullopt;
    if (!world.mission.needsUpdate()) return selectAttackDirection(world, flowField);

    const PlayerTank& tank = config_.getTank(world);
    if (isEndangered(tank.getHitbox(), tank, world)) return findEscapeDirection(tank, world);
    const std::optional<Direction> direction = selectAttackDirection(world, flowField);
    return direction && isEndangered(tank.getHitbox().translate(*direction, 1), tank, world) ? std::nullopt
                                                                                             : direction;
}

std::optional<Direction> BotController::selectAttackDirection(const World& world,
                                                              const FlowField& flowField) const {
    const PlayerTank& tank = config_.getTank(world);
    std::optional<Direction> moveDirection = flowField.getNextDirection(world, config_);
    // On the way to an ambush it ignores targets, or two tanks could cancel each other's shots for good.
    const bool ignoresTargets = moveDirection && flowField.hasAmbush();
    if (!moveDirection) moveDirection = steerOntoPowerUp(tank, world);
    if (!moveDirection) moveDirection = steerClearOfConvoy(tank, world);
    if (!moveDirection) moveDirection = steerIntoAmbush(tank, flowField);
    const std::optional<Direction> target =
        ignoresTargets
            ? std::nullopt
            : findAimDirection(
                  world, config_,
                  selectLimits(config_, moveDirection ? TargetingLimits{.range = closeRange} : atGoalLimits));
    if (target == tank.getFacing()) return moveDirection == target ? moveDirection : std::nullopt;
    if (target)
        moveDirection = flowField.hasAmbush() || isAcrossWater(tank, *target, world)
                            ? alignWithLane(tank, *target, world)
                            : target;
    else if (moveDirection)
        moveDirection = alignWithLane(tank, *moveDirection, world);

    return turns_.hasJustTurned(world.tick) && moveDirection != tank.getFacing() ? std::nullopt
                                                                                 : moveDirection;
}

bool BotController::shouldFire(const World& world, const FlowField& flowField, bool isDriving) const {
    const PlayerTank& tank = config_.getTank(world);
    if (world.tick < nextPressTick_ || !tank.canFire(world)) return false;
    if (isFacingBullet(tank, world)) return true;
    if (isPerforming(BotAction::Type::HoldFire, world)) return false;
    if (flowField.isAimedAlongAmbush(tank)) return true;
    const TargetingLimits limits =
        selectLimits(config_, isDriving ? TargetingLimits{.range = looseRange} : atGoalLimits);
    return isFacingHostileTank(tank, world, limits) || isFacingOpposingBase(tank, world, limits) ||
           (isDriving && isFacingBrick(tank, world));
}

} // namespace tankcity::bot

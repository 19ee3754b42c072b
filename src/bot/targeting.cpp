#include "tankcity/bot/targeting.hpp"

#include "tankcity/bot/friendly_fire_check.hpp"
#include "tankcity/bot/gun_model.hpp"
#include "tankcity/sim/connectivity.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

constexpr int bulletCancelRange = 64;
constexpr int sureHitRange = 2 * blockSize; // from further, a shot toward the base would not be allowed

// The shot that a tank would fire after turning that way, and snapping to a lane (M5).
[[gnu::always_inline]] inline Ray makeShotAfterTurn(const PlayerTank& tank, Direction direction) {
    const Point lane = getNearestBlock(tank.getPosition()).getBlockRect().getCenter();
    const Point center = tank.getCenter();
    return makeShotRay(isVertical(direction) ? Point{lane.x, center.y} : Point{center.x, lane.y}, direction);
}

// Each of these has an overload for an enemy, and one for an opposing player.
int predictPixelsDriven(const EnemyTank& enemy, int ticks) {
    return enemy.isFixture() ? 0 : ticks / enemyTraits[enemy.getKind()].getTicksPerStep();
}

int predictPixelsDriven(const PlayerTank& /*opponent*/, int ticks) {
    return ticks * 3 / 4; // M1
}

bool isDriving(const EnemyTank& enemy, const World& world) {
    return !world.enemiesAreFrozen() && !enemy.isFrozen();
}

bool isDriving(const PlayerTank& opponent, const World& /*world*/) {
    return opponent.holdsDirection() && !opponent.isStunned();
}

int getInvulnerableTicks(const EnemyTank& enemy) {
    return enemy.isActive() ? 0 : 2 * enemy.getStepsLeft(); // E9
}

int getInvulnerableTicks(const PlayerTank& opponent) {
    return opponent.isActive() ? opponent.getShieldTicks() : spawnShieldTicks;
}

// A shot from the next lane meets a boss's hull before its weak point.
bool isImmuneTo(const Ray& shot, const EnemyTank& enemy, Strength strength) {
    return (isBossPart(enemy.getKind()) && shot.getLateralDistance(enemy.getCenter()) >= halfBlock) ||
           enemy.deflects(shot.direction, strength);
}
bool isImmuneTo(const Ray& /*shot*/, const PlayerTank& /*opponent*/, Strength /*strength*/) {
    return false;
}

// Stops at the first one that satisfies `predicate`.
bool anyHostileTank(const PlayerTank& tank, const World& world, auto predicate) {
    for (const EnemyTank& enemy : world.enemies)
        if (predicate(enemy)) return true;
    return std::ranges::any_of(world.players, [&](const PlayerTank& player) {
        return world.areHostile(player.getId(), tank.getId()) && predicate(player);
    });
}

// Whether a hostile tank that keeps its course will be in the line when the shot gets there.
bool wouldHit(const Ray& shot, const auto& target, const PlayerTank& tank, const World& world,
              TargetingLimits limits) {
    const int gap = shot.getForwardDistance(target.getCenter()) - hitDistance;
    if (gap < -blockSize || gap > limits.range || !target.isSolid()) return false;
    const GunModel gun = getGunModel(tank, world);
    if (gap > gun.range) return false;
    const int ticks = std::max(gap, 0) / static_cast<int>(gun.speed);
    const int drift = predictPixelsDriven(target, ticks);
    if (shot.getLateralDistance(target.getCenter()) >= hitDistance + drift ||
        getInvulnerableTicks(target) > ticks || isImmuneTo(shot, target, gun.strength))
        return false;

    // Only a move across the line matters, and findObstacleAhead() is slow.
    const bool crosses = isVertical(target.getFacing()) != isVertical(shot.direction) && target.isActive() &&
                         isDriving(target, world) &&
                         target.findObstacleAhead(target.getFacing(), world) == Obstacle::None;
    if (shot.getLateralDistance(Ray{target.getCenter(), target.getFacing()}.at(crosses ? drift : 0)) >=
        hitDistance)
        return false;
    // A wall beside an adjacent opponent stops a shot before it hits, and an opponent may stay there
    // indefinitely.
    const int distance = target.getId().side == Side::Players ? std::max(gap, pieceSize + 1) : gap;
    return countShotsToClear(world.map, shot, distance, limits.cover).has_value();
}

bool wouldHitBase(const Ray& shot, Cell base, const World& world, TargetingLimits limits) {
    const std::optional<int> shots = countShotsToBase(world.map, shot, base);
    return shots && (*shots == 0 || limits.cover > 0); // it stands still, so any depth of brick will give way
}

} // namespace

bool isFacingHostileTank(const PlayerTank& tank, const World& world, TargetingLimits limits) {
    const Ray shot = makeShotRay(tank.getCenter(), tank.getFacing());
    return anyHostileTank(tank, world,
                          [&](const auto& target) { return wouldHit(shot, target, tank, world, limits); });
}

bool isFacingOpposingBase(const PlayerTank& tank, const World& world, TargetingLimits limits) {
    return BotConfig{tank.getIndex()}.anyOpposingBase(world, [&](Cell base) {
        return wouldHitBase(makeShotRay(tank.getCenter(), tank.getFacing()), base, world, limits);
    });
}

bool isFacingBullet(const PlayerTank& tank, const World& world) {
    const Ray shot = makeShotRay(tank.getCenter(), tank.getFacing());
    for (const Bullet& bullet : world.bullets) {
        if (bullet.direction != getOpposite(shot.direction) || !world.areHostile(bullet.owner, tank.getId()))
            continue;
        const int gap = shot.getForwardDistance(bullet.position);
        if (bullet.isFlying() && shot.getLateralDistance(bullet.position) < cancelDistance && 0 < gap &&
            gap < bulletCancelRange && countShotsToClear(world.map, shot, gap) == 0)
            return true;
    }
    return false;
}

bool isFacingBrick(const PlayerTank& tank, const World& world) {
    return countShotsToEnter(world, getNearestBlock(tank.getPosition()), tank.getFacing(), tank.getHull())
               .value_or(0) > 0;
}

std::optional<Direction> findAimDirection(const World& world, BotConfig config, TargetingLimits limits) {
    const PlayerTank& tank = config.getTank(world);
    std::optional<Direction> direction;
    anyHostileTank(tank, world, [&](const auto& target) {
        if (!isWithinChebyshevDistance(halfBlock + limits.range + hitDistance + 1, target.getCenter(),
                                       tank.getCenter()))
            return false;
        const Ray shot = makeShotAfterTurn(tank, getDirectionTo(target.getCenter() - tank.getCenter()));
        if (!wouldHit(shot, target, tank, world, limits) || isAimedAtTeammate(world, config, shot))
            return false;
        if (shot.getForwardDistance(target.getCenter()) > sureHitRange &&
            isAimedAtOwnBase(world, config, shot))
            return false;
        direction = shot.direction;
        return direction == tank.getFacing();
    });
    if (direction) return direction;
    config.anyOpposingBase(world, [&](Cell base) {
        const Ray shot =
            makeShotAfterTurn(tank, getDirectionTo(base.getBlockRect().getCenter() - tank.getCenter()));
        if (wouldHitBase(shot, base, world, limits)) direction = shot.direction;
        return direction == tank.getFacing();
    });
    return direction;
}

} // namespace tankcity::bot

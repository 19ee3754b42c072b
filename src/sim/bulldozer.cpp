#include "tankcity/sim/enemy_ai.hpp"
#include "tankcity/sim/enemy_tank.hpp"
#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

#include <algorithm>

// The members of EnemyTank that drive a bulldozer (E16, E17).
namespace tankcity::sim {
namespace {

// How long the blade pushes against each obstacle, in steps of two ticks.
constexpr int brickPushSteps = 12;
constexpr int playerPushSteps = 21;
constexpr int basePushSteps = 45;
constexpr int blockedSteps = 8; // before it turns from what it cannot crush

// After a dead end it follows computed paths for so long, since the direct route would lead back into it.
constexpr int detourTicks = 10 * ticksPerSecond;
constexpr int randomDetourCells = 3;

// An ally counts as a base.
bool isBaseAhead(Cell block, Direction direction, const World& world) {
    return !world.isLossCertain(defendingTeam) &&
           std::ranges::any_of(getEnteredCells(block, direction), [&](Cell cell) {
               return world.map.contains(cell) && (world.map[cell].getTerrain() == Terrain::Base ||
                                                   world.map[cell].getTerrain() == Terrain::Ally);
           });
}

bool canClearWay(Cell block, Direction direction, Hull hull, const TileMap& map) {
    return std::ranges::all_of(getEnteredCells(block, direction), [&](Cell cell) {
        return map.contains(cell) && (map[cell].isDrivable(hull) || isDestructible(map[cell].getTerrain()));
    });
}

// Returns a direction that leads closer to the base and is not closed, preferring the present one.
std::optional<Direction> findDirectRoute(const EnemyTank& bulldozer, const World& world) {
    const Cell block = toCell(bulldozer.getPosition());
    const Point base = getAttackedBlock(bulldozer, world).getTopLeft();
    for (const Direction direction : listTurnOrder(bulldozer.getFacing())) {
        if (Ray{bulldozer.getPosition(), direction}.getForwardDistance(base) > 0 &&
            (isBaseAhead(block, direction, world) ||
             canClearWay(block, direction, bulldozer.getHull(), world.map)))
            return direction;
    }
    return std::nullopt;
}

Path createRandomDetour(Direction facing, Random& random) {
    const Direction direction = rotateClockwise(facing, 1 + random.nextInt(3));
    Path path;
    while (path.size() < randomDetourCells) path.add(direction);
    return path;
}

} // namespace

// Out of line, or the flattened advanceWorld() would inline it.
[[gnu::noinline]] void EnemyTank::driveBulldozer(World& world, Events& events) {
    if (isAligned() && waitSteps_ == 0) steerBulldozer(world);
    rollTreads();
    const Obstacle obstacle = advance(world);
    if (obstacle != Obstacle::None) {
        pushObstacle(obstacle, world, events);
        return;
    }
    waitSteps_ = 0;
    if (isAligned() && !plan_.empty()) plan_.removeLast();
}

void EnemyTank::steerBulldozer(World& world) {
    if (plan_.empty()) {
        const std::optional<Direction> direction = findDirectRoute(*this, world);
        const bool canSearch = nextPlanTick_ != hiddenPlanTick;
        const bool isDetouring = canSearch && world.tick < nextPlanTick_;
        if (direction && (!isDetouring || isBaseAhead(toCell(getPosition()), *direction, world))) {
            turn(*direction, world);
            return;
        }
        if (canSearch && !direction) nextPlanTick_ = world.tick + detourTicks;
        if (canSearch) plan_ = findPathToBase(*this, world);
        if (plan_.empty()) breakStalemate(world);
        if (plan_.empty()) plan_ = createRandomDetour(getFacing(), world.random);
    }
    turn(plan_[plan_.size() - 1], world);
}

void EnemyTank::pushObstacle(Obstacle obstacle, World& world, Events& events) {
    const Cell block = toCell(getPosition());
    const Point blade = makeShotRay(getCenter(), getFacing()).origin;
    const auto hasPushedFor = [&](int stepCount) {
        if (waitSteps_ < stepCount * world.rules.getDifficultyConfig().threatDelayFactor) return false;
        waitSteps_ = 0;
        return true;
    };
    const bool isAtBase = obstacle == Obstacle::Terrain && isBaseAhead(block, getFacing(), world);
    PlayerTank* player = obstacle == Obstacle::Tank ? findRammedPlayer(*this, world) : nullptr;
    if (++waitSteps_ == 1 && (isAtBase || player != nullptr))
        events.push_back({EventType::BladePushed, blade, getId()});

    if (isAtBase) {
        if (hasPushedFor(basePushSteps))
            damageDefendedObjects(getHitbox().translate(getFacing(), 1), getId(), world, events);
    } else if (player != nullptr) {
        if (hasPushedFor(playerPushSteps)) player->takeDamage(getId(), world, events);
    } else if (obstacle == Obstacle::Terrain && canClearWay(block, getFacing(), getHull(), world.map)) {
        if (!hasPushedFor(brickPushSteps)) return;
        for (const Cell cell : getEnteredCells(block, getFacing()))
            crushCell(cell, getId(), barrelFuseTicks, world, events);
    } else if (waitSteps_ >= blockedSteps) {
        turnFromObstacle(world);
    }
}

void EnemyTank::turnFromObstacle(World& world) {
    waitSteps_ = 0;
    plan_ = createRandomDetour(getFacing(), world.random);
    if (!isAligned()) turn(getOpposite(getFacing()), world);
}

} // namespace tankcity::sim

#include "tankcity/bot/ambush.hpp"

#include "tankcity/bot/friendly_fire_check.hpp"
#include "tankcity/bot/move_cost.hpp"
#include "tankcity/sim/connectivity.hpp"
#include "tankcity/sim/move_cost.hpp"
#include "tankcity/sim/pathfinding.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

// The cost of an ambush, in ticks.
constexpr int approachCellTicks = 24; // for each cell that an enemy must drive to enter the line of fire
constexpr int approachShotTicks = 80; // for each shot that it must fire at brick on the way
constexpr int flightCellTicks = 6;    // for each cell of range
constexpr int coverCellTicks = 30;    // more, for a cell of brick
constexpr int offAxisTicks = 40;      // for a target one lane off
constexpr int unsafeShotTicks = 5000; // for a line toward the base or a partner, where few shots are allowed
constexpr int blockedEntryTicks = 10'000;
constexpr int iceTicks = 100; // for a block on which it is hard to stop
constexpr int maxNoiseTicks = 250;

constexpr int ambushDurationTicks = 10 * ticksPerSecond;
constexpr int clearingDurationTicks = ticksPerSecond;
constexpr int maxClearingNoiseTicks = 40;
constexpr int noTarget = DistanceField::unreachable;

// The builder computes the cost to its goals. With each edge reversed, it computes the cost from them.
DistanceField spreadOutward(DistanceFieldBuilder& search, auto getMoveCost) {
    search.propagate([&](Cell block, Direction direction) {
        return getMoveCost(block.getNeighbor(direction), getOpposite(direction));
    });
    return search.getField();
}

DistanceField computeEnemyTravelTicks(const World& world) {
    DistanceFieldBuilder search{world.map};
    Hull hull = world.enemies.empty() ? Hull::Tracks : Hull::Boat; // Boat only if every enemy has one
    if (world.enemies.empty())
        for (const Cell entry : world.layout.enemySpawnPoints) search.addGoal(entry);
    for (const EnemyTank& enemy : world.enemies) {
        if (!enemy.isSolid()) continue;
        search.addGoal(getNearestBlock(enemy.getPosition()));
        hull = std::min(hull, enemy.getHull());
    }
    const MoveCostModel model{.hull = hull, .cellTicks = approachCellTicks, .shotTicks = approachShotTicks};
    return spreadOutward(
        search, [&](Cell block, Direction direction) { return model.computeCost(world, block, direction); });
}

DistanceField computeOwnTravelTicks(const World& world, BotConfig config) {
    DistanceFieldBuilder search{world.map};
    search.addGoal(getNearestBlock(config.getTank(world).getPosition()));
    return spreadOutward(search, MoveCostFunction{world, config});
}

// Returns the cost of a shot's flight through the two cells ahead of `block`, or noTarget if they stop it.
int getFlightCost(Cell block, Direction direction, const World& world, BotConfig config) {
    int cost = flightCellTicks;
    for (const Cell cell : getEnteredCells(block, direction)) {
        if (!world.map.contains(cell)) return noTarget;
        const Terrain terrain = world.map[cell].getTerrain();
        if (!terrainTraits[terrain].stopsBullets) continue;
        if (terrain != Terrain::Brick || config.getProtectedRect(world).overlaps(cell.getRect()))
            return noTarget;
        cost = flightCellTicks + coverCellTicks;
    }
    return cost;
}

// Returns the cost of the best target that touches the muzzle of a tank on `block`.
int getMuzzleTargetCost(Cell block, Direction direction, const DistanceField& enemyTicks) {
    const Cell target = block.getNeighbor(direction).getNeighbor(direction);
    const Direction across = rotateClockwise(direction, 1);
    return std::min({enemyTicks[target], enemyTicks[target.getNeighbor(across)] + offAxisTicks,
                     enemyTicks[target.getNeighbor(getOpposite(across))] + offAxisTicks});
}

// Calls visit(block, cost) for each block from which a shot in `direction` has a target. It walks each lane
// against the shot, so that the cost of a block follows from that of the block ahead.
void forEachLineOfFire(Direction direction, const DistanceField& enemyTicks, const World& world,
                       BotConfig config, auto visit) {
    forEachCellUnder(world.map.getBounds(), [&](Cell laneEnd) {
        if (!enemyTicks.covers(laneEnd) || enemyTicks.covers(laneEnd.getNeighbor(direction))) return;
        int cost = noTarget;
        for (Cell block = laneEnd; enemyTicks.covers(block);
             block = block.getNeighbor(getOpposite(direction))) {
            cost = std::min(getMuzzleTargetCost(block, direction, enemyTicks),
                            cost + getFlightCost(block, direction, world, config));
            if (cost < noTarget) visit(block, cost);
        }
    });
}

// A tank on an entry keeps enemies from arriving (D8), and one that touches it may stop a few pixels over it.
bool blocksEntry(Cell block, const World& world) {
    return world.enemies.empty() && std::ranges::any_of(world.layout.enemySpawnPoints, [&](Cell entry) {
               return entry.getBlockRect().inflate(1).overlaps(block.getBlockRect());
           });
}

// Whether a safe shot from `block` would hit a part-brick that touches the tank.
bool canClearPartBrick(Cell block, Direction direction, const World& world, BotConfig config) {
    const auto isPartBrick = [&](Cell cell) {
        return world.map.contains(cell) && world.map[cell].isPartBrick();
    };
    const Ray shot = makeShotRay(block.getBlockRect().getCenter(), direction);
    return std::ranges::any_of(getEnteredCells(block, direction), isPartBrick) &&
           countShotsToClear(world.map, {shot.at(1), direction}, cellSize).value_or(0) > 0 &&
           !isAimedAtOwnBase(world, config, shot);
}

} // namespace

std::optional<Ambush> findAmbush(const World& world, BotConfig config, Seed noiseSeed) {
    const DistanceField enemyTicks = computeEnemyTravelTicks(world);
    const DistanceField ownTicks = computeOwnTravelTicks(world, config);
    std::optional<Ambush> best;
    int bestCost = std::numeric_limits<int>::max();
    Random noise{noiseSeed};
    for (const Direction direction : allDirections) {
        forEachLineOfFire(direction, enemyTicks, world, config, [&](Cell block, int targetCost) {
            if (ownTicks[block] == DistanceField::unreachable) return;
            int cost = targetCost + ownTicks[block] / 4 + noise.nextInt(maxNoiseTicks);
            if (cost >= bestCost) return;
            const Ray shot = makeShotRay(block.getBlockRect().getCenter(), direction);
            if (isAimedAtOwnBase(world, config, shot) || isAimedAtTeammate(world, config, shot))
                cost += unsafeShotTicks;
            if (world.map[toCell(block.getBlockRect().getCenter())].getTerrain() == Terrain::Ice)
                cost += iceTicks;
            if (blocksEntry(block, world)) cost += blockedEntryTicks;
            if (cost >= bestCost) return;
            bestCost = cost;
            best = {block, direction, world.tick + ownTicks[block] + ambushDurationTicks};
        });
    }
    return best;
}

std::optional<Ambush> findPartBrickToClear(const World& world, BotConfig config) {
    if (world.enemies.empty()) return std::nullopt;
    const Point enemyPosition = (*world.enemies.begin()).getPosition();
    const DistanceField ownTicks = computeOwnTravelTicks(world, config);
    std::optional<Ambush> best;
    int bestCost = std::numeric_limits<int>::max();
    Random noise{static_cast<Seed>(world.tick)};
    forEachCellUnder(world.map.getBounds(), [&](Cell block) {
        if (ownTicks[block] == DistanceField::unreachable) return;
        for (const Direction direction : allDirections) {
            const int cost = getManhattanDistance(block.getTopLeft(), enemyPosition) + ownTicks[block] / 4 +
                             noise.nextInt(maxClearingNoiseTicks);
            if (cost >= bestCost || !canClearPartBrick(block, direction, world, config)) continue;
            bestCost = cost;
            best = {block, direction, world.tick + 3 * ownTicks[block] / 2 + clearingDurationTicks};
        }
    });
    return best;
}

} // namespace tankcity::bot

#include "tankcity/bot/strike_avoidance.hpp"

#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"

#include <algorithm>

namespace tankcity::bot {

using namespace sim;

namespace {

constexpr int maxEscapeCells = 6;
constexpr int hazardMargin = 2; // a pixel less than terrain spares of a tank's edge

bool canEnter(Cell block, Direction direction, const PlayerTank& tank, const World& world) {
    const Rect destination = block.getNeighbor(direction).getBlockRect();
    return isOpen(world.map, block, direction, tank.getHull()) && !world.anySolidTank([&](Point other) {
        return other != tank.getPosition() && makeBlockRect(other).overlaps(destination);
    });
}

// Returns the number of cells from `block` along `direction` to safety, or `limit` if it is no less.
int countCellsToSafety(Cell block, Direction direction, int limit, const PlayerTank& tank,
                       const World& world) {
    for (int cellCount = 1; cellCount < limit && canEnter(block, direction, tank, world); ++cellCount) {
        block = block.getNeighbor(direction);
        if (!isEndangered(block.getBlockRect(), tank, world)) return cellCount;
    }
    return limit;
}

} // namespace

bool isEndangered(const Rect& box, const PlayerTank& tank, const World& world) {
    bool isOnHazard = false;
    if (tank.getShieldTicks() < ticksPerSecond)
        forEachCellUnder(world.map.getBounds().clip(box.inflate(-hazardMargin)),
                         [&](Cell cell) { isOnHazard |= isHazardous(world.map[cell]); });
    return isOnHazard || std::ranges::any_of(world.mission.strikes, [&](const Strike& strike) {
               return tank.getShieldTicks() <= strike.ticksLeft && isWithinStrike(box, strike, world);
           });
}

std::optional<Direction> findEscapeDirection(const PlayerTank& tank, const World& world) {
    const Cell start = getNearestBlock(tank.getPosition());
    if (!isEndangered(start.getBlockRect(), tank, world))
        return getDirectionTo(start.getTopLeft() - tank.getPosition());

    std::optional<Direction> bestDirection;
    int bestCellCount = maxEscapeCells + 1;
    for (const Direction direction : listTurnOrder(tank.getFacing())) {
        int cellCount = countCellsToSafety(start, direction, bestCellCount, tank, world);
        Cell corner = start;
        for (int driven = 1; driven + 1 < cellCount && canEnter(corner, direction, tank, world); ++driven) {
            corner = corner.getNeighbor(direction);
            for (const int turn : {1, 3})
                cellCount = driven + countCellsToSafety(corner, rotateClockwise(direction, turn),
                                                        cellCount - driven, tank, world);
        }
        if (cellCount >= bestCellCount) continue;
        bestCellCount = cellCount;
        bestDirection = direction;
    }
    return bestDirection;
}

} // namespace tankcity::bot

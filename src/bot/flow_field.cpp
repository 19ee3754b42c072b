#include "tankcity/bot/flow_field.hpp"

#include "tankcity/bot/bot_config.hpp"
#include "tankcity/bot/goals.hpp"
#include "tankcity/bot/large_field.hpp"
#include "tankcity/bot/move_cost.hpp"
#include "tankcity/bot/versus_goals.hpp"
#include "tankcity/sim/connectivity.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

constexpr int turnTicks = 6; // a turn takes no time, but the penalty keeps paths straight

// What a block that the search left out is taken to cost more than the tank's. In a rollout, that is usually
// the spawn point.
constexpr int unexploredTicks = 400;

// Whether the tank has lost its boat on the water, or on land that has no path to its start (X2, X6).
bool isStranded(const PlayerTank& tank, const World& world) {
    return world.rules.getRuleSetConfig().hasBoats && tank.getHull() == Hull::Tracks &&
           !isConnectedByLand(getNearestBlock(tank.getPosition()),
                              world.layout.playerSpawnPoints[tank.getIndex()], world.map);
}

// Only the shortest paths back are open, so the field is their length, scaled to outweigh any digging.
DistanceField computeReturnField(const World& world, BotConfig config) {
    const int returnCellTicks = config.wallPolicy == WallPolicy::Protect ? 60 : 300;
    const DistanceField distances =
        computeDistanceToStartRegion(world.layout.playerSpawnPoints[config.playerIndex], world.map);
    DistanceFieldBuilder builder{world.map};
    forEachCellUnder(world.map.getBounds(),
                     [&](Cell block) { builder.addGoal(block, distances[block] * returnCellTicks); });
    return builder.getField();
}

} // namespace

FlowField::FlowField(const World& world, BotConfig config, const Threats& threats, int idleTicks,
                     RouteCache& cache, const std::optional<Ambush>& ambush)
    : ambush_(ambush), hull_(config.getTank(world).getHull()) {
    if (isStranded(config.getTank(world), world)) {
        hull_ = Hull::Boat;
        field_ = computeReturnField(world, config);
        return;
    }
    DistanceFieldBuilder builder{world.map};
    if (world.getModeDefinition().isCompetitive())
        addVersusGoals(builder, world, config);
    else if (ambush)
        builder.addGoal(ambush->block);
    else
        addGoals(builder, world, config, threats, idleTicks, cache);

    const MoveCostFunction moveCost{world, config, hull_, cache.sliverRule};
    if (isLargeField(world)) {
        const Cell start = getNearestBlock(config.getTank(world).getPosition());
        field_ = builder.getField();
        propagateToward(start, field_, moveCost);
        maxCost_ = field_[start] + unexploredTicks;
    } else {
        builder.propagate(moveCost);
        field_ = builder.getField();
    }
}

std::optional<Direction> FlowField::getAmbushDirection(const Tank& tank) const {
    if (!ambush_ || getNearestBlock(tank.getPosition()) != ambush_->block) return std::nullopt;
    return ambush_->direction;
}

bool FlowField::isAimedAlongAmbush(const Tank& tank) const {
    if (!ambush_ || tank.getFacing() != ambush_->direction) return false;
    const Point target = ambush_->block.getTopLeft();
    return Ray{tank.getPosition(), tank.getFacing()}.getLateralDistance(target) == 0 &&
           isWithinChebyshevDistance(2 * blockSize, tank.getPosition(), target);
}

std::optional<Direction> FlowField::getNextDirection(const World& world, BotConfig config) const {
    const PlayerTank& tank = config.getTank(world);
    const MoveCostFunction moveCost{world, config, std::max(hull_, tank.getHull())};
    const auto computeCostWithTurn = [&](Cell block, Direction direction) {
        return moveCost(block, direction) + (direction == tank.getFacing() ? 0 : turnTicks);
    };
    // The tolerance covers a turn, and small changes of cost since the field was computed.
    return followGradient(field_, getNearestBlock(tank.getPosition()), allDirections, cellTicks - 1,
                          computeCostWithTurn);
}

// The cost is interpolated between two blocks, so that every pixel of progress counts.
int FlowField::getCostFrom(Point position) const {
    const Cell block = getNearestBlock(position);
    const Cell other = block.getNeighbor(getDirectionTo(position - block.getTopLeft()));
    const int slope = std::clamp(field_[other] - field_[block], -cellTicks, cellTicks);
    return std::min(field_[block], maxCost_) +
           slope * getManhattanDistance(position, block.getTopLeft()) / cellSize;
}

} // namespace tankcity::bot

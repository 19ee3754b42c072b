#include "tankcity/bot/bot.hpp"

#include "tankcity/bot/action_search.hpp"
#include "tankcity/bot/large_field.hpp"
#include "tankcity/bot/targeting.hpp"
#include "tankcity/sim/world_symmetry.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

constexpr int borrowTicks = 30;
constexpr int minStalemateTicks = 70;
constexpr int stalemateRange = 20; // pixels
constexpr int chargeTicks = 60;
constexpr int maxUnledGuardTicks = 20 * ticksPerSecond;
constexpr int idlePeriodTicks = 2 * ticksPerSecond;

// Removes what a player cannot see. No other code in this module receives the real world.
World removeHiddenState(const World& realWorld) {
    World world = realWorld;
    world.random = Random{};
    world.spawner.hideReserve();
    for (EnemyTank& enemy : world.enemies) enemy.hidePlan();
    return world;
}

// Bot teammates plan on different ticks, so that no frame pays for both. Opponents go by their
// variation seeds, since a fixed tick could be the better one.
int getTickOffset(BotConfig config) {
    return config.variationSeed == 0 ? 2 * config.playerIndex
                                     : static_cast<int>(config.variationSeed % idlePeriodTicks);
}

// D13. A bot never borrows from a human.
bool shouldBorrowLife(const World& world, BotConfig config) {
    return config.teammateType == TeammateType::Bot && world.tick % borrowTicks == 0 &&
           std::ranges::any_of(world.players, &PlayerTank::hasLifeToSpare);
}

// The default policy breaks ties in the order up, right, down, left, which gives a duel's lower team 7% more
// rounds. So the second team sees the world rotated, and in a free-for-all each bot has a random view (U7).
Symmetry selectView(const World& world, BotConfig config) {
    if (world.getModeDefinition().teamCount > 2)
        return Symmetry::fromIndex(Random{config.variationSeed}.nextInt(Symmetry::count));
    return config.getTeam(world) == TeamId::First ? Symmetry{} : halfTurn;
}

// A route costs time in proportion to the field's area, so a large field gets fewer, on different ticks for
// each bot.
int getRouteTicks(const World& world, BotConfig config) {
    const int ticks = skillTraits[config.skill].routeTicks;
    if (!isLargeField(world)) return ticks;
    return std::max(ticks, skillTraits[SkillLevel::Best].routeTicks * getAreaFactor(world)) +
           config.playerIndex;
}

// On a large field or in an expedition, more than two bots take turns to search, so that no tick pays for
// several. Returns 0 for never.
int getActionSearchTicks(const World& world, BotConfig config) {
    const int ticks = skillTraits[config.skill].actionSearchTicks;
    return isSearchCostly(world) && world.players.size() > 2 && ticks > 0 ? std::max(ticks, 2 * maxPlayers)
                                                                          : ticks;
}

// With its leader out, nobody else may ever go after the last enemies.
Order resolveOrder(Order order, const World& world, BotConfig config, int idleTicks) {
    if (order == Order::Attack || !world.players[config.leaderIndex].isOut()) return order;
    return idleTicks < maxUnledGuardTicks ? Order::Guard : Order::Attack;
}

} // namespace

Input Bot::computeInput(const World& world) {
    World visibleWorld = removeHiddenState(world);
    const Symmetry view = selectView(world, controller_.getConfig());
    if (view != Symmetry{}) applySymmetry(visibleWorld, view);
    const Input input = computeInputFromVisibleState(visibleWorld);
    return input.steers ? Input{view.getInverse().apply(input.heading), input.trigger} : input;
}

Input Bot::computeInputFromVisibleState(const World& visibleWorld) {
    const BotConfig config = controller_.getConfig();
    const PlayerTank& tank = config.getTank(visibleWorld);
    if (tank.isOut())
        return {std::nullopt, shouldBorrowLife(visibleWorld, config) ? Trigger::Pressed : Trigger::Released};
    const bool isIdle = (visibleWorld.tick + getTickOffset(config)) % idlePeriodTicks <
                        skillTraits[config.skill].inactiveTicks;
    if (isIdle || visibleWorld.getWinningTeam()) return {};
    if (tank.isActive() && !visibleWorld.hasOutcome()) updatePlan(visibleWorld);
    return controller_.computeInput(visibleWorld, flowField_);
}

// Opponents can cancel each other's shots, or both wait, until time runs out.
bool Bot::detectStalemate(const World& world) {
    const Point position = controller_.getConfig().getTank(world).getPosition();
    if (!isWithinChebyshevDistance(stalemateRange, position, stalematePosition_)) {
        stalematePosition_ = position;
        stalemateTicks_ = 0;
    }
    if (++stalemateTicks_ < minStalemateTicks || !rolloutRandom_.rollOneIn(minStalemateTicks)) return false;
    stalemateTicks_ = 0;
    return true;
}

void Bot::updatePlan(const World& world) {
    const BotConfig config = controller_.getConfig();
    const int actionSearchTicks = getActionSearchTicks(world, config);
    const int enemiesLeft = world.countRemainingEnemies();
    if (enemiesLeft != enemiesLeft_) lastKillTick_ = world.tick;
    enemiesLeft_ = enemiesLeft;

    if (world.tick >= nextFlowFieldTick_) {
        routeCache_.sliverRule = getSliverRule(world);
        threats_ = assessThreats(world, routeCache_);
        const int idleTicks = world.tick - lastKillTick_;
        controller_.setOrder(resolveOrder(order_, world, config, idleTicks));
        stallRecovery_.update(world, controller_.getConfig(), idleTicks);
        controller_.setWallPolicy(stallRecovery_.getWallPolicy());
        flowField_ = FlowField{world,       controller_.getConfig(),   threats_, idleTicks,
                               routeCache_, stallRecovery_.getAmbush()};
        nextFlowFieldTick_ = world.tick + getRouteTicks(world, config);
    }
    if (world.getModeDefinition().isCompetitive() && config.order == Order::Attack &&
        detectStalemate(world)) {
        // If it is not exchanging shots, it is avoiding contact, so it advances without a search.
        const bool isTrading =
            isFacingHostileTank(config.getTank(world), world, {.range = maxFieldCells * cellSize});
        controller_.beginAction(isTrading
                                    ? breakStalemate(world, controller_, flowField_, threats_, rolloutRandom_)
                                    : BotAction{.endTick = world.tick + chargeTicks});
        nextActionSearchTick_ = controller_.getAction().endTick;
    }
    if (world.tick >= nextActionSearchTick_ && actionSearchTicks > 0 && !stallRecovery_.ignoresDanger() &&
        (world.tick + getTickOffset(config)) % actionSearchTicks == 0)
        controller_.beginAction(selectAction(world, controller_, flowField_, threats_, rolloutRandom_));
}

} // namespace tankcity::bot

#pragma once

#include "tankcity/bot/bot_config.hpp"
#include "tankcity/sim/move_cost.hpp"

namespace tankcity::bot {

// The time that a player takes to drive one cell (M1).
inline constexpr int cellTicks = 11;

// The edge cost of a bot's path, in ticks. Under WallPolicy::Protect, a move through its base's wall is
// `DistanceField::unreachable`, like one through steel or water.
class MoveCostFunction {
public:
    MoveCostFunction(const sim::World& world, BotConfig config)
        : MoveCostFunction(world, config, config.getTank(world).getHull()) {}

    // `sliverRule` is that of `world`, if the caller has computed it.
    MoveCostFunction(const sim::World& world, BotConfig config, sim::Hull hull,
                     std::optional<sim::SliverRule> sliverRule = std::nullopt);

    // Returns the cells under the other players, which make a move more expensive.
    sim::CellMask findOccupiedCells() const;

    int operator()(Cell block, Direction direction) const;

private:
    const sim::World& world_;
    BotConfig config_;
    sim::MoveCostModel model_;
};

} // namespace tankcity::bot

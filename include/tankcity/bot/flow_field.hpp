#pragma once

#include "tankcity/bot/ambush.hpp"
#include "tankcity/bot/bot_config.hpp"
#include "tankcity/bot/threat.hpp"
#include "tankcity/sim/pathfinding.hpp"

namespace tankcity::bot {

// The path to the best goal from every block, so that it stays valid after the tank dodges. On a large field
// it has only the blocks around the tank's path.
class FlowField {
public:
    FlowField() = default;

    // An `ambush` replaces the usual goals.
    FlowField(const sim::World& world, BotConfig config, const Threats& threats, int idleTicks,
              RouteCache& cache, const std::optional<Ambush>& ambush = std::nullopt);

    bool hasAmbush() const { return ambush_.has_value(); }

    // Returns the direction to fire in, if `tank` is on the block of the ambush.
    std::optional<Direction> getAmbushDirection(const sim::Tank& tank) const;

    // Whether `tank` faces along the lane of the ambush, on its block or within a slide's length of it.
    bool isAimedAlongAmbush(const sim::Tank& tank) const;

    // Returns the direction for the bot's tank to drive in, or nullopt at a goal.
    std::optional<Direction> getNextDirection(const sim::World& world, BotConfig config) const;

    // Returns the ticks from a tank's `position` to the best goal, including that goal's initial cost.
    int getCostFrom(Point position) const;

private:
    sim::DistanceField field_;
    int maxCost_ = sim::DistanceField::unreachable; // stands for the cost of a block that the search left out
    std::optional<Ambush> ambush_;
    sim::Hull hull_ = sim::Hull::Tracks; // Boat also while it returns over water without one
};

} // namespace tankcity::bot

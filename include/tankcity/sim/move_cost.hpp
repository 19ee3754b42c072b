#pragma once

#include "tankcity/sim/connectivity.hpp"
#include "tankcity/sim/pathfinding.hpp"

namespace tankcity::sim {

// The edge cost of a tank's path, in ticks, for DistanceFieldBuilder::propagate and followGradient. Enemies
// and bots differ only in these parameters and in the penalties that they add. An instance serves one state
// of one world.
struct MoveCostModel {
    Hull hull = Hull::Tracks;
    int cellTicks = 0; // to drive one cell
    int shotTicks = 0; // for each shot at brick in the way
    mutable std::optional<SliverRule> cachedSliverRule{};

    // Returns the cost of driving one cell from `block`, or DistanceField::unreachable. If the move is
    // possible, computePenalty(shotCount) is added, and may be `unreachable` to forbid it.
    int computeCost(const World& world, Cell block, Direction direction, auto computePenalty) const {
        const std::optional<int> shotCount =
            countShotsToEnter(world, block, direction, hull, cachedSliverRule);
        if (!shotCount) return DistanceField::unreachable;
        return std::min(cellTicks + *shotCount * shotTicks + computePenalty(*shotCount),
                        DistanceField::unreachable);
    }

    int computeCost(const World& world, Cell block, Direction direction) const {
        return computeCost(world, block, direction, [](int /*shotCount*/) { return 0; });
    }
};

} // namespace tankcity::sim

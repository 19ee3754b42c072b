#pragma once

#include "tankcity/bot/bot_config.hpp"
#include "tankcity/sim/cell_mask.hpp"
#include "tankcity/sim/pathfinding.hpp"

#include <functional>

namespace tankcity::bot {

// A distance field that is kept from one route to the next, and recomputed only where its goals or its edge
// costs have changed. It always equals the result of a full search.
class IncrementalField {
public:
    // What every edge cost may depend on. A change discards the field.
    struct CostParameters {
        Cell base;
        sim::Hull hull = sim::Hull::Tracks;
        sim::SliverRule sliverRule = sim::SliverRule::Solid;
        WallPolicy wallPolicy = WallPolicy::Protect;

        friend bool operator==(CostParameters, CostParameters) = default;
    };

    using EdgeCost = std::function<int(Cell, Direction)>;

    // `goals` has the initial cost of each goal. `edgeCost` is as for DistanceFieldBuilder::propagate.
    // Between calls it may vary only with `parameters`, and with `map` and `occupiedCells` within one cell of
    // its block.
    const sim::DistanceField& update(const sim::TileMap& map, const sim::CellMask& occupiedCells,
                                     CostParameters parameters, const sim::DistanceField& goals,
                                     const EdgeCost& edgeCost);

private:
    sim::CellMask findChangedBlocks(const sim::TileMap& map, const sim::CellMask& occupiedCells,
                                    const sim::DistanceField& goals) const;
    int computeCostFromNeighbors(Cell block, const EdgeCost& edgeCost) const;
    sim::CellMask clearUnderestimates(sim::CellMask candidates, const EdgeCost& edgeCost);

    sim::TileMap map_;
    sim::CellMask occupiedCells_;
    CostParameters parameters_;
    sim::DistanceField goals_;
    sim::DistanceField field_;
};

// What a bot's searches share, and keep between routes. An instance serves one bot.
struct RouteCache {
    sim::SliverRule sliverRule = sim::SliverRule::Solid; // of the current world, since it takes a flood fill
    IncrementalField siege;
    IncrementalField returnField;
};

} // namespace tankcity::bot

#include "tankcity/bot/incremental_field.hpp"

#include <cstring>
#include <utility>

namespace tankcity::bot {
namespace {

using namespace sim;

// `a` and `b` must have the same size.
CellMask findChangedTiles(const TileMap& a, const TileMap& b) {
    CellMask cells;
    for (int row = 0; row < a.getRowCount(); ++row) {
        const std::size_t rowStart = a.getTileIndex({0, row});
        const std::size_t rowBytes = static_cast<std::size_t>(a.getColumnCount()) * sizeof(Tile);
        if (std::memcmp(&a.getTiles()[rowStart], &b.getTiles()[rowStart], rowBytes) == 0) continue;
        for (int column = 0; column < a.getColumnCount(); ++column)
            if (a[{column, row}] != b[{column, row}]) cells.insert({column, row});
    }
    return cells;
}

// Returns the blocks that cover or border on one of `cells`.
CellMask findBlocksAround(CellMask cells) {
    for (const Direction direction :
         {Direction::Left, Direction::Left, Direction::Right, Direction::Up, Direction::Up, Direction::Down})
        cells = cells | cells.translate(direction);
    return cells;
}

} // namespace

const DistanceField& IncrementalField::update(const TileMap& map, const CellMask& occupiedCells,
                                              CostParameters parameters, const DistanceField& goals,
                                              const EdgeCost& edgeCost) {
    if (parameters != parameters_ || map.getBounds() != map_.getBounds()) {
        parameters_ = parameters;
        map_ = map;
        goals_ = field_ = DistanceField{map};
    }
    const CellMask changedBlocks = findChangedBlocks(map, occupiedCells, goals);
    if (changedBlocks.empty()) return field_;
    map_ = map;
    occupiedCells_ = occupiedCells;
    goals_ = goals;

    const CellMask staleBlocks = changedBlocks | clearUnderestimates(changedBlocks, edgeCost);
    DistanceFieldBuilder search{field_};
    staleBlocks.forEachCell([&](Cell block) {
        if (field_.covers(block)) search.addGoal(block, computeCostFromNeighbors(block, edgeCost));
    });
    search.propagate(std::cref(edgeCost));
    field_ = search.getField();
    return field_;
}

// Returns the blocks whose initial cost has changed, or whose edge costs may have.
CellMask IncrementalField::findChangedBlocks(const TileMap& map, const CellMask& occupiedCells,
                                             const DistanceField& goals) const {
    CellMask blocks = findBlocksAround(findChangedTiles(map, map_) | (occupiedCells - occupiedCells_) |
                                       (occupiedCells_ - occupiedCells));
    if (goals != goals_)
        forEachCellUnder(map.getBounds(), [&](Cell block) {
            if (goals[block] != goals_[block]) blocks.insert(block);
        });
    return blocks;
}

// Returns the least of the block's initial cost and of its paths through each neighbor.
int IncrementalField::computeCostFromNeighbors(Cell block, const EdgeCost& edgeCost) const {
    int cost = goals_[block];
    for (const Direction direction : allDirections)
        if (const int remainingCost = field_[block.getNeighbor(direction)]; remainingCost < cost)
            cost = std::min(cost, remainingCost + edgeCost(block, direction));
    return cost;
}

// Sets to `unreachable` each of `candidates` whose path has become more expensive, and then each block whose
// path led through such a block. Returns those blocks.
CellMask IncrementalField::clearUnderestimates(CellMask candidates, const EdgeCost& edgeCost) {
    CellMask clearedBlocks;
    while (!candidates.empty())
        std::exchange(candidates, {}).forEachCell([&](Cell block) {
            const int cost = field_[block];
            if (cost == DistanceField::unreachable || computeCostFromNeighbors(block, edgeCost) <= cost)
                return;
            field_.setCost(block, DistanceField::unreachable);
            clearedBlocks.insert(block);
            for (const Direction direction : allDirections)
                if (const Cell neighbor = block.getNeighbor(direction);
                    field_.covers(neighbor) && field_[neighbor] > cost)
                    candidates.insert(neighbor);
        });
    return clearedBlocks;
}

} // namespace tankcity::bot

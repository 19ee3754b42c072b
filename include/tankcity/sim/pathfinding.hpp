#pragma once

#include "tankcity/sim/cell_mask.hpp"

#include <limits>
#include <optional>
#include <utility>

namespace tankcity::sim {

// The cost of the cheapest path from each block of a map to any goal. It keeps no reference to the map.
class DistanceField {
public:
    static constexpr int unreachable = std::numeric_limits<std::uint16_t>::max();

    DistanceField() = default;
    explicit DistanceField(const TileMap& map);

    // Whether the whole block is inside the map.
    bool covers(Cell block) const {
        return 0 <= block.column && block.column < columnCount_ && 0 <= block.row && block.row < rowCount_;
    }

    int operator[](Cell block) const { return covers(block) ? costs_[toIndex(block)] : unreachable; }

    // covers(block) must hold, and `cost` must be from 0 to `unreachable`.
    void setCost(Cell block, int cost) { costs_[toIndex(block)] = static_cast<std::uint16_t>(cost); }

    void forEachReachableBlock(auto action) const {
        for (int row = 0; row < rowCount_; ++row)
            for (int column = 0; column < columnCount_; ++column)
                if (costs_[toIndex({column, row})] != unreachable) action(Cell{column, row});
    }

    friend bool operator==(const DistanceField&, const DistanceField&) = default;

private:
    friend class DistanceFieldBuilder;

    static std::uint16_t toIndex(Cell block) {
        return static_cast<std::uint16_t>(block.row * maxFieldCells + block.column);
    }

    int columnCount_ = 0;
    int rowCount_ = 0;
    std::array<std::uint16_t, maxCells> costs_{};
};

// Computes a distance field outward from its goals. Blocks whose cost has decreased wait in a FIFO queue, and
// only those within a window of the cheapest are expanded. That is faster than a heap, and seldom repeats a
// block.
class DistanceFieldBuilder {
public:
    explicit DistanceFieldBuilder(const TileMap& map) : field_(map) {}

    // Continues from `field`. Only the blocks whose costs then decrease are expanded.
    explicit DistanceFieldBuilder(const DistanceField& field) : field_(field) {}

    const DistanceField& getField() const { return field_; }

    // `initialCost` is added to every path that ends at this goal.
    void addGoal(Cell block, int initialCost = 0) {
        if (!field_.covers(block) || initialCost >= field_[block]) return;
        const std::uint16_t index = DistanceField::toIndex(block);
        field_.costs_[index] = static_cast<std::uint16_t>(initialCost);
        if (!std::exchange(isQueued_[index], true)) push(index);
    }

    // `edgeCost(block, direction)` is the cost of driving one cell from a block: from 1 to `unreachable`.
    void propagate(auto edgeCost) {
        constexpr int costWindow = 24;
        for (int maxCost = 0; popCount_ != pushCount_;) {
            int minCost = DistanceField::unreachable;
            bool hasExpanded = false;
            for (const std::size_t roundEnd = pushCount_; popCount_ != roundEnd;) {
                const std::uint16_t index = queue_[popCount_++ % queue_.size()];
                if (field_.costs_[index] <= maxCost) {
                    expand(index, edgeCost);
                    hasExpanded = true;
                } else {
                    minCost = std::min<int>(minCost, field_.costs_[index]);
                    push(index);
                }
            }
            maxCost = hasExpanded ? maxCost + costWindow / 2 : minCost + costWindow;
        }
    }

private:
    void push(std::uint16_t index) { queue_[pushCount_++ % queue_.size()] = index; }

    void expand(std::uint16_t index, auto& edgeCost) {
        isQueued_[index] = false;
        const Cell block{index % maxFieldCells, index / maxFieldCells};
        const int cost = field_.costs_[index];
        for (const Direction direction : allDirections) {
            const Cell from = block.getNeighbor(direction);
            if (field_.covers(from) && field_[from] > cost + 1)
                addGoal(from, cost + edgeCost(from, getOpposite(direction)));
        }
    }

    DistanceField field_;
    std::array<std::uint16_t, maxCells> queue_{}; // a ring buffer without duplicates
    std::array<bool, maxCells> isQueued_{};
    std::size_t pushCount_ = 0;
    std::size_t popCount_ = 0;
};

// Returns all directions in the order that a driver prefers: ahead, right, left and back.
constexpr std::array<Direction, 4> listTurnOrder(Direction facing) {
    return {facing, rotateClockwise(facing, 1), rotateClockwise(facing, 3), getOpposite(facing)};
}

// Returns the direction of the cheapest descending move from `block`, by `edgeCost` as for propagate(). Ties
// go to the earliest of `directions`. Returns nullopt if every such move costs over `tolerance` more than the
// field's value at `block`, which means that the block is a goal or has no path to one.
std::optional<Direction> followGradient(const DistanceField& field, Cell block,
                                        const std::array<Direction, 4>& directions, int tolerance,
                                        const auto& edgeCost) {
    std::optional<Direction> bestDirection;
    int bestCost = field[block] + tolerance + 1;
    for (const Direction direction : directions) {
        const int remainingCost = field[block.getNeighbor(direction)];
        if (remainingCost >= field[block]) continue;
        const int cost = remainingCost + edgeCost(block, direction);
        if (cost >= bestCost) continue;
        bestCost = cost;
        bestDirection = direction;
    }
    return bestDirection;
}

// The blocks that a tank can reach by driving and by destroying brick.
class ReachabilityMap {
public:
    explicit ReachabilityMap(const TileMap& map, Hull hull = Hull::Tracks);

    // Adds the blocks that are reachable from `start`.
    void addReachableFrom(Cell start);

    bool contains(Cell block) const { return reachableBlocks_.contains(block); }

private:
    CellMask passableBlocks_;
    CellMask reachableBlocks_;
};

// Whether a tank with `hull` can occupy `block` once any brick there is destroyed.
bool isPassable(Cell block, const TileMap& map, Hull hull);

// Returns the distance in cells from each block to the nearest one without water (X2).
DistanceField computeDistanceToLand(const TileMap& map);

} // namespace tankcity::sim

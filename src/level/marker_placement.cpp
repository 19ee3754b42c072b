#include "tankcity/level/marker_placement.hpp"

#include <cstdlib>

namespace tankcity::level {

bool isBlockFree(Cell block, std::span<const Cell> occupiedBlocks, const Rect& bounds) {
    return bounds.contains(block.getBlockRect()) && std::ranges::none_of(occupiedBlocks, [&](Cell occupied) {
               return occupied.getBlockRect().overlaps(block.getBlockRect());
           });
}

std::optional<Cell> findNearestFreeBlock(Cell preferredBlock, std::span<const Cell> occupiedBlocks,
                                         const Rect& bounds) {
    const auto getDistance = [&](Cell block) {
        return std::abs(block.column - preferredBlock.column) + std::abs(block.row - preferredBlock.row);
    };
    std::optional<Cell> nearest;
    forEachCellUnder(bounds, [&](Cell block) {
        if ((!nearest || getDistance(block) < getDistance(*nearest)) &&
            isBlockFree(block, occupiedBlocks, bounds))
            nearest = block;
    });
    return nearest;
}

} // namespace tankcity::level

#pragma once

#include "tankcity/core/geometry.hpp"

#include <optional>
#include <span>

// Places bases and spawn points, each a 2x2 block named by its top-left cell, so that none overlap.
namespace tankcity::level {

// Whether `block` is inside `bounds` and overlaps none of `occupiedBlocks`.
bool isBlockFree(Cell block, std::span<const Cell> occupiedBlocks, const Rect& bounds);

// Returns the free block in `bounds` with the least Manhattan distance to `preferredBlock`, or nullopt if
// none is free. Ties go to the first in reading order.
std::optional<Cell> findNearestFreeBlock(Cell preferredBlock, std::span<const Cell> occupiedBlocks,
                                         const Rect& bounds);

} // namespace tankcity::level

#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/tile_map.hpp"

#include <bit>
#include <cstdint>

namespace tankcity::render {

// A set of 16x16 px blocks of the playfield.
class DirtyRegion {
public:
    void add(const Rect& area);
    void add(const DrawList& list);
    void add(const DirtyRegion& other);
    void addAll() { add(maxBounds); }

    // Calls `action` with the pixel rectangle of each horizontal run of blocks.
    void forEachRun(auto action) const {
        for (int row = 0; row < rowMasks_.size(); ++row) {
            // Adding the lowest set bit carries through the lowest run, which clears it.
            for (std::uint64_t mask = rowMasks_[row]; mask != 0; mask &= mask + (mask & -mask)) {
                const int column = std::countr_zero(mask);
                action(Rect{column * blockSize, row * blockSize, std::countr_one(mask >> column) * blockSize,
                            blockSize});
            }
        }
    }

private:
    static constexpr int maxSideLength = sim::maxFieldCells * cellSize;
    static constexpr Rect maxBounds{0, 0, maxSideLength, maxSideLength};
    static_assert(maxSideLength / blockSize < 64);

    EnumArray<int, std::uint64_t, maxSideLength / blockSize> rowMasks_{}; // one bit per block
};

} // namespace tankcity::render

#pragma once

#include "tankcity/render/dirty_region.hpp"

namespace tankcity::render {

// Finds the blocks of the playfield in which a draw list differs from that of the previous frame.
class DrawListTracker {
public:
    // Returns the blocks whose commands, or the order of them, have changed since the last call.
    DirtyRegion findChanges(const DrawList& list);

private:
    static constexpr int sideBlockCount = sim::maxFieldCells * cellSize / blockSize;
    using BlockHashes = EnumArray<int, std::uint64_t, std::size_t{sideBlockCount} * sideBlockCount>;

    BlockHashes previousHashes_{};
    std::uint64_t frameCount_ = 0;
};

} // namespace tankcity::render

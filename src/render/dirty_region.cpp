#include "tankcity/render/dirty_region.hpp"

namespace tankcity::render {

void DirtyRegion::add(const Rect& area) {
    const Rect clipped = maxBounds.clip(area);
    if (clipped.width == 0 || clipped.height == 0) return;
    const int firstColumn = clipped.x / blockSize;
    const int lastColumn = (clipped.getRight() - 1) / blockSize;
    const std::uint64_t columnMask = (std::uint64_t{2} << lastColumn) - (std::uint64_t{1} << firstColumn);
    for (int row = clipped.y / blockSize; row * blockSize < clipped.getBottom(); ++row)
        rowMasks_[row] |= columnMask;
}

void DirtyRegion::add(const DrawList& list) {
    for (const DrawCommand& command : list.getCommands()) add(command.destination);
}

void DirtyRegion::add(const DirtyRegion& other) {
    for (int row = 0; row < rowMasks_.size(); ++row) rowMasks_[row] |= other.rowMasks_[row];
}

} // namespace tankcity::render

#include "tankcity/sim/tile_map.hpp"

#include <bit>
#include <cstring>

namespace tankcity::sim {

TileMap::TileMap(int columns, int rows) : columns_(columns), rows_(rows) {
    assert(minFieldCells <= columns && columns <= maxFieldCells);
    assert(minFieldCells <= rows && rows <= maxFieldCells);
}

void TileMap::fill(const Rect& area, Terrain terrain) {
    forEachCellUnder(area, [&](Cell cell) { (*this)[cell] = Tile{terrain}; });
}

int TileMap::countBrickPieces() const {
    int count = 0;
    for (const Tile tile : getTiles()) count += std::popcount(tile.getPieces());
    return count;
}

bool TileMap::canEnterCells(const Rect& tank, Direction direction, Hull hull) const {
    // The ends and the middle of the line of pixels just ahead.
    constexpr EnumArray<Direction, Point, 4> lineStarts{
        {Point{0, -1}, {blockSize, 0}, {0, blockSize}, {-1, 0}}};
    const Point start = tank.getTopLeft() + lineStarts[direction];
    const Point along = isVertical(direction) ? Point{1, 0} : Point{0, 1};
    const auto isOpenAt = [&](int offset) {
        return (*this)[toCell(start + along * offset)].isDrivable(hull);
    };
    return isOpenAt(0) && isOpenAt(cellSize) && isOpenAt(blockSize - 1);
}

bool TileMap::canOccupy(const Rect& tank, Hull hull) const {
    if (!getBounds().contains(tank)) return false;
    bool open = true;
    forEachCellUnder(tank, [&](Cell cell) { open &= (*this)[cell].isDrivable(hull); });
    return open;
}

// The renderer calls this on every frame, and a loop over tiles is not compiled to memcmp.
bool operator==(const TileMap& a, const TileMap& b) {
    return a.getBounds() == b.getBounds() &&
           std::memcmp(a.getTiles().data(), b.getTiles().data(), a.getTiles().size_bytes()) == 0;
}

} // namespace tankcity::sim

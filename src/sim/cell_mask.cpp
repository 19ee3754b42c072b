#include "tankcity/sim/cell_mask.hpp"

#include <bit>
#include <ranges>

namespace tankcity::sim {
namespace {

static_assert(maxFieldCells == 64, "a row is one 64-bit word");

// The member of TerrainMasks that holds a terrain.
enum class TerrainClass : std::uint8_t { None, Ground, Brick, Water };

constexpr auto terrainClasses = [] {
    EnumArray<Terrain, TerrainClass, terrainTraits.values.size()> classes{};
    for (std::size_t index = 0; index < classes.values.size(); ++index) {
        const auto terrain = static_cast<Terrain>(index);
        if (terrainTraits[terrain].drivable) classes[terrain] = TerrainClass::Ground;
        if (terrainTraits[terrain].isWater) classes[terrain] = TerrainClass::Water;
        if (isDestructible(terrain) || terrain == Terrain::Gate) classes[terrain] = TerrainClass::Brick;
    }
    return classes;
}();

// Extends each bit of `seeds` over the run of set bits of `open` that contains it (a Kogge-Stone fill).
std::uint64_t fillRuns(std::uint64_t seeds, std::uint64_t open) {
    std::uint64_t openUpward = open;
    std::uint64_t openDownward = open;
    for (unsigned shift = 1; shift < maxFieldCells; shift *= 2) {
        seeds |= (openUpward & seeds << shift) | (openDownward & seeds >> shift);
        openUpward &= openUpward << shift;
        openDownward &= openDownward >> shift;
    }
    return seeds;
}

} // namespace

CellMask::CellMask(const Rect& area) {
    forEachCellUnder(area, [this](Cell cell) { insert(cell); });
}

bool CellMask::contains(Cell cell) const {
    return 0 <= cell.column && cell.column < maxFieldCells && 0 <= cell.row && cell.row < maxFieldCells &&
           (rows_[static_cast<std::size_t>(cell.row)] >> static_cast<unsigned>(cell.column) & 1U) != 0;
}

void CellMask::insert(Cell cell) {
    rows_[static_cast<std::size_t>(cell.row)] |= std::uint64_t{1} << static_cast<unsigned>(cell.column);
}

int CellMask::size() const {
    int count = 0;
    for (const std::uint64_t row : rows_) count += std::popcount(row);
    return count;
}

CellMask CellMask::operator|(const CellMask& other) const {
    CellMask result = *this;
    for (std::size_t row = 0; row < rows_.size(); ++row) result.rows_[row] |= other.rows_[row];
    return result;
}

CellMask CellMask::operator&(const CellMask& other) const {
    CellMask result = *this;
    for (std::size_t row = 0; row < rows_.size(); ++row) result.rows_[row] &= other.rows_[row];
    return result;
}

CellMask CellMask::operator-(const CellMask& other) const {
    CellMask result = *this;
    for (std::size_t row = 0; row < rows_.size(); ++row) result.rows_[row] &= ~other.rows_[row];
    return result;
}

CellMask CellMask::translate(Direction direction) const {
    CellMask result;
    switch (direction) {
    case Direction::Up: std::copy(rows_.begin() + 1, rows_.end(), result.rows_.begin()); break;
    case Direction::Down: std::copy(rows_.begin(), rows_.end() - 1, result.rows_.begin() + 1); break;
    case Direction::Left:
        std::ranges::transform(rows_, result.rows_.begin(), [](std::uint64_t row) { return row >> 1U; });
        break;
    case Direction::Right:
        std::ranges::transform(rows_, result.rows_.begin(), [](std::uint64_t row) { return row << 1U; });
        break;
    }
    return result;
}

CellMask CellMask::toBlocks() const {
    const CellMask pairs = *this & translate(Direction::Left);
    return pairs & pairs.translate(Direction::Up);
}

CellMask CellMask::floodFill(Cell start) const {
    CellMask filled;
    if (!contains(start)) return filled;
    std::uint64_t dirtyRows = 0; // bit n: row n has grown since it last spread to its neighbors
    const auto fillRow = [&](std::size_t row, std::uint64_t seeds) {
        seeds &= rows_[row] & ~filled.rows_[row];
        if (seeds == 0) return;
        filled.rows_[row] |= fillRuns(seeds, rows_[row]);
        dirtyRows |= std::uint64_t{1} << row;
    };
    fillRow(static_cast<std::size_t>(start.row), std::uint64_t{1} << static_cast<unsigned>(start.column));
    while (dirtyRows != 0) {
        const auto row = static_cast<std::size_t>(std::countr_zero(dirtyRows));
        dirtyRows &= dirtyRows - 1;
        if (row > 0) fillRow(row - 1, filled.rows_[row]);
        if (row + 1 < rows_.size()) fillRow(row + 1, filled.rows_[row]);
    }
    return filled;
}

TerrainMasks::TerrainMasks(const TileMap& map) {
    for (int row = 0; row < map.getRowCount(); ++row) {
        EnumArray<TerrainClass, std::uint64_t, 4> cells{};
        std::uint64_t bit = 1;
#pragma GCC unroll 8
        for (const Tile tile : map.getTiles().subspan(map.getTileIndex({0, row}),
                                                      static_cast<std::size_t>(map.getColumnCount()))) {
            cells[terrainClasses[tile.getTerrain()]] |= bit;
            bit <<= 1U;
        }
        const auto index = static_cast<std::size_t>(row);
        ground.rows_[index] = cells[TerrainClass::Ground];
        brick.rows_[index] = cells[TerrainClass::Brick];
        water.rows_[index] = cells[TerrainClass::Water];
    }
}

CellMask TerrainMasks::getPassableBlocks(Hull hull) const {
    return (hull == Hull::Boat ? ground | brick | water : ground | brick).toBlocks();
}

} // namespace tankcity::sim

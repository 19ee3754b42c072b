#pragma once

#include "tankcity/sim/tile_map.hpp"

#include <bit>

namespace tankcity::sim {

// A set of cells, or of blocks by their top-left cells, as one 64-bit word for each row. Its flood fill is
// cheap enough to run inside a tick, which a DistanceFieldBuilder is not.
class CellMask {
public:
    CellMask() = default;
    explicit CellMask(const Rect& area); // the cells under `area`, which must be on the field

    bool contains(Cell cell) const;
    void insert(Cell cell);
    int size() const;
    bool empty() const { return *this == CellMask{}; }

    // In reading order.
    void forEachCell(auto action) const {
        for (int row = 0; row < maxFieldCells; ++row)
            for (std::uint64_t bits = rows_[static_cast<std::size_t>(row)]; bits != 0; bits &= bits - 1)
                action(Cell{std::countr_zero(bits), row});
    }

    CellMask operator|(const CellMask& other) const;
    CellMask operator&(const CellMask& other) const;
    CellMask operator-(const CellMask& other) const;
    friend bool operator==(const CellMask&, const CellMask&) = default;

    // Returns the set moved by one cell.
    CellMask translate(Direction direction) const;

    // Returns the blocks whose four cells are all in the set.
    CellMask toBlocks() const;

    // Returns the 4-connected component that contains `start`, which is empty if the set does not contain it.
    CellMask floodFill(Cell start) const;

private:
    friend struct TerrainMasks;

    std::array<std::uint64_t, maxFieldCells> rows_{};
};

// Returns the cells of `map` whose tile satisfies `predicate`.
CellMask findCellsIf(const TileMap& map, auto predicate) {
    CellMask cells;
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (predicate(map[cell])) cells.insert(cell);
    });
    return cells;
}

// The cells of a map by terrain. Steel and the bases are in none of the masks.
struct TerrainMasks {
    explicit TerrainMasks(const TileMap& map);

    // Returns the blocks that a tank with `hull` can occupy once all brick is shot away.
    CellMask getPassableBlocks(Hull hull) const;

    CellMask ground; // drivable on tracks
    CellMask brick;  // and barrels and gates, which open too
    CellMask water;
};

} // namespace tankcity::sim

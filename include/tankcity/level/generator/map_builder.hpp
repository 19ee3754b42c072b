#pragma once

#include "tankcity/sim/tile_map.hpp"

#include <string_view>

namespace tankcity::level::generator {

using sim::Terrain;

inline constexpr int mapCells = sim::classicFieldCells;
inline constexpr int centerColumn = mapCells / 2; // the first of the right half
inline constexpr int laneCells = 2;               // a tank's width

// A rectangle of cells.
struct CellRect {
    int column = 0;
    int row = 0;
    int width = 0;
    int height = 0;

    constexpr int getRight() const { return column + width; }
    constexpr int getBottom() const { return row + height; }

    constexpr CellRect inset(int margin) const {
        return {column + margin, row + margin, width - 2 * margin, height - 2 * margin};
    }

    // The result is one cell larger on an axis if that is needed to center it exactly.
    constexpr CellRect getCenteredRect(int innerWidth, int innerHeight) const {
        const int left = (width - innerWidth) / 2;
        const int top = (height - innerHeight) / 2;
        return {column + left, row + top, width - 2 * left, height - 2 * top};
    }
};

// The area that a style fills. The lane above it connects the enemy spawn points, and the lane below it the
// player spawn points.
inline constexpr CellRect generationArea{0, laneCells, mapCells, 16};
inline constexpr int centerRow = generationArea.row + generationArea.height / 2;

enum class Shape : std::uint8_t { Square, Beveled, Round, Diamond, Gabled };

// About the center of generationArea. Kaleidoscope has four axes: vertical, horizontal and both diagonals.
enum class Symmetry : std::uint8_t { Mirror, Rotation180, Kaleidoscope };

// Rows of a level's symbols, with '/' between them. An 'o' is a placeholder, whose terrain stamp() takes.
using Prefab = std::string_view;

CellRect getPrefabRect(Prefab prefab, Cell topLeft = {});

// Builds a map, repeating every edit under a symmetry. Cells outside the map or in the top lane are ignored.
class MapBuilder {
public:
    const sim::TileMap& getMap() const { return map_; }

    void setSymmetry(Symmetry symmetry) { symmetry_ = symmetry; }

    void paint(Cell cell, Terrain terrain);
    void fill(const CellRect& area, Terrain terrain, Shape shape = Shape::Square);
    void paintCorners(const CellRect& area, Terrain terrain);

    // The prefab's empty cells are transparent. Rotation180 moves the copy, but does not rotate it.
    void stamp(Cell topLeft, Prefab prefab, Terrain placeholderTerrain = Terrain::Empty);

    // Cells outside the map count as empty.
    bool isEmpty(const CellRect& area) const;

private:
    void setCell(Cell cell, Terrain terrain);

    sim::TileMap map_{mapCells, mapCells};
    EnumArray<int, unsigned, mapCells> coveredColumns_{}; // a bit mask for each row, for isEmpty
    Symmetry symmetry_ = Symmetry::Mirror;
};

} // namespace tankcity::level::generator

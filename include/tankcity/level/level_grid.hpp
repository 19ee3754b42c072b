#pragma once

#include "tankcity/level/legend.hpp"
#include "tankcity/level/level_markers.hpp"
#include "tankcity/level/level_tokenizer.hpp"

namespace tankcity::level {

// In symbols, each of which is `scale` cells across.
struct GridShape {
    int columnCount = sim::classicFieldCells;
    int rowCount = sim::classicFieldCells;
    int scale = 1;
};

inline constexpr GridShape blockGridShape{sim::classicFieldCells / 2, sim::classicFieldCells / 2, 2};

// A grid as it is written in its file.
struct GridSource {
    GridShape shape;
    std::vector<GridRow> rows; // each of shape.columnCount cells
};

// Parses "WIDTHxHEIGHT", in cells. Throws ParseError.
Size parseFieldSize(TextSpan value);

// Finds the rows, at the size that the `size` key gives or the rows imply. Throws ParseError.
GridSource parseGrid(const LevelLines& lines);

struct Grid {
    sim::TileMap map;
    std::vector<Marker> markers; // every cell that holds one, in reading order
};

// Throws ParseError for a half block in a grid of cells.
Grid buildGrid(const GridSource& source, const Legend& legend);

} // namespace tankcity::level

#include "tankcity/level/generator/map_builder.hpp"

#include "tankcity/sim/enum_names.hpp"

namespace tankcity::level::generator {
namespace {

bool isInShape(Shape shape, const CellRect& area, Cell offset) {
    const int fromSide = std::min(offset.column, area.width - 1 - offset.column);
    const int fromEnd = std::min(offset.row, area.height - 1 - offset.row);
    // From the center, on a scale that makes both radii equal integers.
    const int x = (area.width - 1 - 2 * fromSide) * area.height;
    const int y = (area.height - 1 - 2 * fromEnd) * area.width;
    const int radius = area.width * area.height;
    switch (shape) {
    case Shape::Beveled: return fromSide + fromEnd >= std::min(area.width, area.height) / 3;
    case Shape::Round: return x * x + y * y <= radius * radius;
    case Shape::Diamond: return x + y <= radius;
    case Shape::Gabled: return fromSide + offset.row >= std::min((area.width - 1) / 2, area.height - 3);
    case Shape::Square: break;
    }
    return true;
}

Cell addOffset(Cell cell, Cell offset) {
    return {cell.column + offset.column, cell.row + offset.row};
}

Terrain parsePrefabSymbol(char symbol, Terrain placeholderTerrain) {
    return symbol == 'o' ? placeholderTerrain : static_cast<Terrain>(sim::terrainSymbols.find(symbol));
}

} // namespace

CellRect getPrefabRect(Prefab prefab, Cell topLeft) {
    const std::size_t width = std::min(prefab.find('/'), prefab.size());
    const std::size_t height = (prefab.size() + 1) / (width + 1);
    return {topLeft.column, topLeft.row, static_cast<int>(width), static_cast<int>(height)};
}

void MapBuilder::paint(Cell cell, Terrain terrain) {
    const auto mirrorHorizontally = [](Cell from) {
        return Cell{2 * centerColumn - 1 - from.column, from.row};
    };
    const auto mirrorVertically = [](Cell from) { return Cell{from.column, 2 * centerRow - 1 - from.row}; };
    setCell(cell, terrain);
    setCell(mirrorHorizontally(symmetry_ == Symmetry::Rotation180 ? mirrorVertically(cell) : cell), terrain);
    if (symmetry_ != Symmetry::Kaleidoscope) return;
    const Cell transposed{cell.row - centerRow + centerColumn, cell.column - centerColumn + centerRow};
    for (const Cell image : {mirrorVertically(cell), transposed, mirrorVertically(transposed)}) {
        setCell(image, terrain);
        setCell(mirrorHorizontally(image), terrain);
    }
}

void MapBuilder::fill(const CellRect& area, Terrain terrain, Shape shape) {
    for (int rowOffset = 0; rowOffset < area.height; ++rowOffset)
        for (int columnOffset = 0; columnOffset < area.width; ++columnOffset)
            if (shape == Shape::Square || isInShape(shape, area, {columnOffset, rowOffset}))
                paint({area.column + columnOffset, area.row + rowOffset}, terrain);
}

void MapBuilder::paintCorners(const CellRect& area, Terrain terrain) {
    for (const int row : {area.row, area.getBottom() - 1})
        for (const int column : {area.column, area.getRight() - 1}) paint({column, row}, terrain);
}

void MapBuilder::stamp(Cell topLeft, Prefab prefab, Terrain placeholderTerrain) {
    const CellRect area = getPrefabRect(prefab, topLeft);
    const Cell opposite{2 * centerColumn - area.getRight(), 2 * centerRow - area.getBottom()};
    for (int index = 0; const char symbol : prefab) {
        const Cell offset{index % (area.width + 1), index / (area.width + 1)};
        ++index;
        if (symbol == '/' || symbol == '.') continue;
        const Terrain terrain = parsePrefabSymbol(symbol, placeholderTerrain);
        if (symmetry_ != Symmetry::Rotation180)
            paint(addOffset(topLeft, offset), terrain);
        else
            for (const Cell origin : {topLeft, opposite}) setCell(addOffset(origin, offset), terrain);
    }
}

bool MapBuilder::isEmpty(const CellRect& area) const {
    const unsigned columns = (1U << std::min(area.getRight(), mapCells)) - (1U << std::max(area.column, 0));
    const int bottom = std::min(area.getBottom(), mapCells);
    for (int row = std::max(area.row, 0); row < bottom; ++row)
        if ((coveredColumns_[row] & columns) != 0) return false;
    return true;
}

void MapBuilder::setCell(Cell cell, Terrain terrain) {
    if (cell.row < generationArea.row || !map_.contains(cell)) return;
    map_[cell] = sim::Tile{terrain};
    const unsigned bit = 1U << cell.column;
    unsigned& covered = coveredColumns_[cell.row];
    covered = terrain == Terrain::Empty ? covered & ~bit : covered | bit;
}

} // namespace tankcity::level::generator

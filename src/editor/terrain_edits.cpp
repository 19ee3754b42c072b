#include "tankcity/editor/terrain_edits.hpp"

#include "tankcity/editor/piece_edits.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <ranges>

namespace tankcity::ui::editor {
namespace {

// `area` takes precedence over a copy that overlaps it.
void fillSymmetric(sim::TileMap& map, const Rect& area, BrushSettings brush) {
    for (const BrushStamp& stamp : listBrushStamps(area, brush, map) | std::views::reverse)
        map.fill(stamp.rect, stamp.terrain);
}

} // namespace

std::vector<BrushStamp> listBrushStamps(const Rect& area, BrushSettings brush, const sim::TileMap& map) {
    const Rect bounds = map.getBounds();
    std::vector<BrushStamp> stamps;
    for (const Symmetry symmetry : listSymmetries(brush.symmetry, getSize(bounds)))
        if (const Rect rect = bounds.clip(applyAboutCenter(symmetry, bounds.clip(area), getSize(bounds)));
            rect.width > 0 && rect.height > 0)
            stamps.push_back({rect, sim::Tile{brush.terrain}.applySymmetry(symmetry).getTerrain()});
    return stamps;
}

Rect getBoundingRect(const Rect& first, const Rect& second) {
    const int left = std::min(first.x, second.x);
    const int top = std::min(first.y, second.y);
    return {left, top, std::max(first.getRight(), second.getRight()) - left,
            std::max(first.getBottom(), second.getBottom()) - top};
}

void paintArea(sim::Level& level, const Rect& area, BrushSettings brush) {
    fillSymmetric(level.map, area, brush);
    applyMarkersAndPieces(level);
}

void paintLine(sim::Level& level, const Rect& startRect, const Rect& endRect, BrushSettings brush) {
    const Point offset = endRect.getTopLeft() - startRect.getTopLeft();
    const int stepCountX = std::abs(offset.x) / startRect.width;
    const int stepCountY = std::abs(offset.y) / startRect.width;
    Rect brushRect = startRect;
    for (int stepX = 0, stepY = 0; stepX < stepCountX || stepY < stepCountY;) {
        fillSymmetric(level.map, brushRect, brush);
        const bool isHorizontalStep = (2 * stepX + 1) * stepCountY < (2 * stepY + 1) * stepCountX;
        ++(isHorizontalStep ? stepX : stepY);
        using enum Direction;
        brushRect = brushRect.translate(
            isHorizontalStep ? (offset.x > 0 ? Right : Left) : (offset.y > 0 ? Down : Up), brushRect.width);
    }
    paintArea(level, endRect, brush);
}

void paintOutline(sim::Level& level, const Rect& startRect, const Rect& endRect, BrushSettings brush) {
    const int brushWidth = startRect.width;
    for (const Rect& corner : {Rect{startRect.x, endRect.y, brushWidth, brushWidth},
                               Rect{endRect.x, startRect.y, brushWidth, brushWidth}})
        for (const Rect& end : {startRect, endRect}) paintArea(level, getBoundingRect(corner, end), brush);
}

void floodFill(sim::Level& level, Cell start, BrushSettings brush) {
    const sim::TileMap originalMap = level.map;
    std::vector<Cell> regionCells;
    std::bitset<sim::maxCells> isVisited;
    for (std::vector<Cell> pendingCells{start}; !pendingCells.empty();) {
        const Cell cell = pendingCells.back();
        pendingCells.pop_back();
        if (!originalMap.contains(cell) || isVisited[originalMap.getTileIndex(cell)] ||
            originalMap[cell] != originalMap[start])
            continue;
        isVisited[originalMap.getTileIndex(cell)] = true;
        regionCells.push_back(cell);
        for (const Direction direction : allDirections) pendingCells.push_back(cell.getNeighbor(direction));
    }
    // The nearest cells are last, so that a belt or a current keeps its direction on this side of a mirror.
    std::ranges::sort(regionCells, std::ranges::greater{}, [&](Cell cell) {
        return std::abs(cell.column - start.column) + std::abs(cell.row - start.row);
    });
    for (const Cell cell : regionCells) fillSymmetric(level.map, cell.getRect(), brush);
    applyMarkersAndPieces(level);
}

} // namespace tankcity::ui::editor

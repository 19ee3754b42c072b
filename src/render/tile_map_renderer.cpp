#include "tankcity/render/tile_map_renderer.hpp"

#include "tankcity/render/floor_drawing.hpp"
#include "tankcity/sim/sight.hpp"

#include <bitset>

namespace tankcity::render {
namespace {

using sim::Terrain;
using sim::TileMap;

constexpr Point shadowOffset{2, 2}; // the light comes from the top left

bool hasBrick(const TileMap& map, Point pixel) {
    return getObstacleTerrain(map, pixel) == Terrain::Brick;
}

// The border stops a bullet as steel does, but casts no shadow.
bool hasWall(const TileMap& map, Point pixel) {
    return map.contains(toCell(pixel)) && isWall(getObstacleTerrain(map, pixel));
}

void forEachPieceIn(const Rect& area, auto action) {
    for (int y = area.y; y < area.getBottom(); y += pieceSize)
        for (int x = area.x; x < area.getRight(); x += pieceSize) action(Rect{x, y, pieceSize, pieceSize});
}

void drawShadows(DrawList& list, const TileMap& map, Cell cell) {
    const Rect rect = cell.getRect();
    constexpr int margin = pieceSize;
    forEachPieceIn({rect.x - margin, rect.y - margin, rect.width + margin, rect.height + margin},
                   [&](const Rect& piece) {
                       const Point topLeft = piece.getTopLeft() + shadowOffset;
                       if (hasWall(map, piece.getTopLeft()))
                           list.fillRect(rect.clip({topLeft.x, topLeft.y, piece.width, piece.height}),
                                         colors::shade);
                   });
}

void drawBricks(DrawList& list, const TileMap& map, int themeIndex, Cell cell) {
    forEachPieceIn(cell.getRect(), [&](const Rect& piece) {
        if (!hasBrick(map, piece.getTopLeft())) return;
        list.drawTiled(getSprite(SpriteId::Brick, themeIndex), piece);
        const int edgeMask = computeEdgeMask(
            [&](Direction side) { return !hasBrick(map, piece.translate(side, pieceSize).getTopLeft()); });
        if (edgeMask != 0) list.drawSprite(getSprite(SpriteId::BrickEdge, edgeMask), piece.getTopLeft());
    });
}

void drawForest(DrawList& list, const TileMap& map, sim::Theme theme, Cell cell) {
    if (map[cell].getTerrain() == Terrain::Forest)
        list.drawSprite(getForestSprite(map, theme, cell), cell.getTopLeft());
}

// Draws what remains of a wall or of a forest.
void drawRemains(DrawList& list, const PlayfieldView& playfield, Cell cell) {
    if (!playfield.initialMap.contains(cell)) return;
    const int frame = (cell.column * 3 + cell.row + cell.column * cell.row / 2) %
                      getSpriteDefinition(SpriteId::Rubble).frames;
    if (hasWall(playfield.initialMap, cell.getTopLeft())) {
        if (playfield.map[cell].getTerrain() < Terrain::Bridge)
            list.drawSprite(getSprite(SpriteId::Rubble, frame), cell.getTopLeft());
    } else if (playfield.marksClearedForest && playfield.initialMap[cell].getTerrain() == Terrain::Forest &&
               playfield.map[cell].getTerrain() == Terrain::Empty) {
        list.drawSprite(getSprite(SpriteId::Rubble, frame), cell.getTopLeft(), colors::steel);
    }
}

void drawCell(DrawList& list, const PlayfieldView& playfield, Cell cell) {
    const TileMap& map = playfield.map;
    const int themeIndex = static_cast<int>(playfield.theme);
    if (map[cell].getTerrain() == Terrain::Steel) {
        list.drawSprite(getSprite(SpriteId::Steel), cell.getTopLeft());
        return;
    }
    if (map[cell].getPieces() != sim::allPieces) {
        drawFloor(list, playfield, cell);
        drawRemains(list, playfield, cell);
        drawShadows(list, map, cell);
    }
    if (map[cell].getTerrain() == Terrain::Barrel)
        list.drawSprite(getSprite(SpriteId::Barrel), cell.getTopLeft());
    drawBricks(list, map, themeIndex, cell);
    drawForest(list, map, playfield.theme, cell);
}

} // namespace

void TileMapRenderer::drawChangedCells(DrawList& list, const PlayfieldView& playfield) {
    const TileMap& map = playfield.map;
    const bool isNewPlayfield =
        map.getBounds() != previous_.map.getBounds() || playfield.initialMap != previous_.initialMap ||
        playfield.theme != previous_.theme || playfield.marksClearedForest != previous_.marksClearedForest;
    const auto hasFrameChanged = [&](int frameTicks) {
        return playfield.animationTick / frameTicks != previous_.animationTick / frameTicks;
    };
    const bool hasAnimated =
        hasFrameChanged(waterFrameTicks) || (hasStoryTerrain_ && hasFrameChanged(driftFrameTicks));
    if (!isNewPlayfield && !hasAnimated && map == previous_.map) return;

    std::bitset<sim::maxCells> dirtyCells;
    const auto markDirty = [&](Cell cell) { dirtyCells[map.getTileIndex(cell)] = true; };
    if (isNewPlayfield) dirtyCells.set();
    hasStoryTerrain_ = false;
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        const sim::Tile tile = map[cell];
        const bool isStoryTerrain = tile.getTerrain() >= Terrain::Bridge;
        hasStoryTerrain_ |= isStoryTerrain;
        if (isNewPlayfield) return;
        // Edges and shadows depend on the terrain of the neighboring cells, but not on its age.
        const sim::Tile previousTile = previous_.map[cell];
        if (tile.getTerrain() != previousTile.getTerrain() || tile.getPieces() != previousTile.getPieces())
            forEachCellUnder(map.getBounds().clip(cell.getRect().inflate(1)), markDirty);
        else if ((isStoryTerrain || tile.getTerrain() == Terrain::Water) &&
                 computeFloorKey(playfield, cell) != computeFloorKey(previous_, cell))
            markDirty(cell);
    });
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (dirtyCells[map.getTileIndex(cell)]) drawCell(list, playfield, cell);
    });
    previous_ = playfield;
}

void drawTerrainSample(DrawList& list, Point topLeft, Terrain terrain, sim::Theme theme) {
    constexpr Rect block = Cell{2, 2}.getBlockRect();
    PlayfieldView playfield{.map = {sim::minFieldCells, sim::minFieldCells}, .theme = theme};
    playfield.map.fill(block, terrain);
    const std::size_t firstIndex = list.getCommands().size();
    forEachCellUnder(block, [&](Cell cell) { drawCell(list, playfield, cell); });
    list.shiftFrom(firstIndex, topLeft - block.getTopLeft());
}

void drawForestLayer(DrawList& list, const TileMap& map, sim::Theme theme, const Rect& area) {
    forEachCellUnder(map.getBounds().clip(area), [&](Cell cell) { drawForest(list, map, theme, cell); });
}

} // namespace tankcity::render

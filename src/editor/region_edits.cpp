#include "tankcity/editor/region_edits.hpp"

#include "tankcity/editor/terrain_edits.hpp"

namespace tankcity::ui::editor {
namespace {

std::vector<Piece> listPiecesInside(const sim::Level& level, const Rect& area) {
    std::vector<Piece> pieces = listPieces(level.mission);
    std::erase_if(pieces, [&](const Piece& piece) { return !area.contains(piece.getRect()); });
    return pieces;
}

} // namespace

TileRegion copyRegion(const sim::Level& level, const Rect& area) {
    TileRegion region{level.map.getBounds().clip(area), {}, listPiecesInside(level, area)};
    forEachCellUnder(region.sourceRect, [&](Cell cell) {
        region.tiles.push_back(level.map[cell].getTerrain() == sim::Terrain::Base ? sim::Tile{}
                                                                                  : level.map[cell]);
    });
    return region;
}

TileRegion transformRegion(const TileRegion& region, Symmetry symmetry) {
    const Point origin = region.sourceRect.getTopLeft();
    const Size oldSize = getSize(region.sourceRect);
    const Size newSize = symmetry.apply(oldSize);
    const auto toNewOffset = [&](const Rect& rect) {
        return symmetry.apply(Rect{rect.x - origin.x, rect.y - origin.y, rect.width, rect.height}, oldSize)
            .getTopLeft();
    };
    TileRegion result{{origin.x, origin.y, newSize.width, newSize.height}, region.tiles, region.pieces};
    auto tile = region.tiles.begin();
    forEachCellUnder(region.sourceRect, [&](Cell cell) {
        const Cell target = toCell(toNewOffset(cell.getRect()));
        const int index = target.row * (newSize.width / cellSize) + target.column;
        result.tiles[static_cast<std::size_t>(index)] = (tile++)->applySymmetry(symmetry);
    });
    for (Piece& piece : result.pieces) piece.cell = toCell(origin + toNewOffset(piece.getRect()));
    return result;
}

void eraseRegion(sim::Level& level, const Rect& area) {
    for (const Piece& piece : listPiecesInside(level, area)) removePiece(level, piece);
    paintArea(level, area, {sim::Terrain::Empty});
}

PlacementResult pasteRegion(sim::Level& level, const TileRegion& region, Cell topLeft) {
    auto tile = region.tiles.begin();
    forEachCellUnder(
        {topLeft.getTopLeft().x, topLeft.getTopLeft().y, region.sourceRect.width, region.sourceRect.height},
        [&](Cell cell) {
            if (level.map.contains(cell)) level.map[cell] = *tile;
            ++tile;
        });
    applyMarkersAndPieces(level);

    const Point offset = topLeft.getTopLeft() - region.sourceRect.getTopLeft();
    PlacementResult result;
    for (const Piece& piece : region.pieces) {
        const PlacementResult pieceResult =
            addPiece(level, {piece.type, toCell(piece.cell.getTopLeft() + offset)});
        if (result) result = pieceResult;
    }
    return result;
}

} // namespace tankcity::ui::editor

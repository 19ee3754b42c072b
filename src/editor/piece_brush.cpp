#include "tankcity/editor/piece_brush.hpp"

#include <utility>

namespace tankcity::ui::editor {
namespace {

std::vector<Piece> listSymmetricPieces(const Piece& piece, SymmetryMode symmetry, const sim::TileMap& map) {
    if (piece.isUnique()) return {piece};
    std::vector<Piece> pieces;
    for (const Rect& rect : listDisjointCopies(piece.getRect(), symmetry, getSize(map.getBounds())))
        pieces.push_back({piece.type, toCell(rect.getTopLeft())});
    return pieces;
}

// Places `piece` in `edited`, which becomes `level` only on success.
PlacementResult placeInCopy(sim::Level& level, sim::Level edited, const Piece& piece) {
    if (findConflictingObjective(edited, piece.type)) {
        edited.mission.surviveSeconds.reset();
        edited.mission.targets = {};
        edited.mission.boss.reset();
        edited.mission.ally.reset();
    }
    const PlacementResult result = addPiece(edited, piece);
    if (result) level = std::move(edited);
    return result;
}

} // namespace

std::vector<Piece> listBrushPieces(PieceType type, const Rect& brushRect, SymmetryMode symmetry,
                                   const sim::TileMap& map) {
    const int margin = (Piece{type, {}}.getRect().width - blockSize) / 2;
    return listSymmetricPieces(
        clampPiece({type, toCell(brushRect.inflate(margin).getTopLeft())}, map.getBounds()), symmetry, map);
}

std::optional<PlacementError> findConflictingObjective(const sim::Level& level, PieceType type) {
    using enum PlacementError;
    const PlacementResult result = checkPieceType(level, type);
    for (const PlacementError error : {HasSurviveTime, HasDepots, HasBoss, HasConvoy, HasOutpost})
        if (result == std::unexpected{error}) return error;
    return std::nullopt;
}

PlacementResult placePiece(sim::Level& level, const Piece& piece) {
    return placeInCopy(level, level, piece);
}

PlacementResult placePieces(sim::Level& level, std::span<const Piece> pieces) {
    for (const Piece& piece : pieces)
        if (const PlacementResult result = placePiece(level, piece); !result) return result;
    return {};
}

bool canSubstitute(const Piece& piece, PieceType type) {
    return piece.type != type && piece.getRect() == Piece{type, piece.cell}.getRect();
}

PlacementResult substitutePiece(sim::Level& level, const Piece& piece, PieceType type) {
    sim::Level edited = level;
    removePiece(edited, piece);
    return placeInCopy(level, std::move(edited), {type, piece.cell});
}

void removeSymmetricPieces(sim::Level& level, const Piece& piece, SymmetryMode symmetry) {
    for (const Piece& copy : listSymmetricPieces(piece, symmetry, level.map)) removePiece(level, copy);
}

} // namespace tankcity::ui::editor

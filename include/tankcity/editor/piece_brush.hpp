#pragma once

#include "tankcity/editor/piece_edits.hpp"
#include "tankcity/editor/symmetry_mode.hpp"

#include <span>

// What the brush does with a piece.
namespace tankcity::ui::editor {

// Returns a piece that is centered on `brushRect`, followed by its symmetric copies unless it is unique.
std::vector<Piece> listBrushPieces(PieceType type, const Rect& brushRect, SymmetryMode symmetry,
                                   const sim::TileMap& map);

// Returns the error that names the objective which a piece of `type` would replace.
std::optional<PlacementError> findConflictingObjective(const sim::Level& level, PieceType type);

// As addPiece(), but removes a conflicting objective. On an error it changes nothing.
PlacementResult placePiece(sim::Level& level, const Piece& piece);

// Stops at the first error.
PlacementResult placePieces(sim::Level& level, std::span<const Piece> pieces);

// Whether `type` differs from that of `piece`, and has the same size.
bool canSubstitute(const Piece& piece, PieceType type);

// Puts a piece of `type` at the position of `piece`. On an error it changes nothing.
PlacementResult substitutePiece(sim::Level& level, const Piece& piece, PieceType type);

// Also removes the pieces of the same type at its symmetric positions.
void removeSymmetricPieces(sim::Level& level, const Piece& piece, SymmetryMode symmetry);

} // namespace tankcity::ui::editor

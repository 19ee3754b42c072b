#pragma once

#include "tankcity/editor/piece.hpp"
#include "tankcity/sim/level.hpp"

#include <expected>
#include <functional>

namespace tankcity::ui::editor {

enum class PlacementError : std::uint8_t {
    Arena,
    HasSurviveTime, // a level has at most one objective
    HasDepots,
    HasBoss,
    HasConvoy,
    HasOutpost,
    DepotLimit,
    TurretLimit,
    PowerUpLimit,
    OutsideMap,
    OverlapsMarker,
    OverlapsPiece,
};

using PlacementResult = std::expected<void, PlacementError>;

// Checks the mode, the objective and the limits, but not the position.
PlacementResult checkPieceType(const sim::Level& level, PieceType type);

// Each clears the terrain under the piece. On an error it changes nothing.
PlacementResult addPiece(sim::Level& level, const Piece& piece);
PlacementResult movePiece(sim::Level& level, const Piece& piece, Cell target);

void removePiece(sim::Level& level, const Piece& piece);

// Moves each piece to the free position that is nearest to getTarget(piece.cell), and removes a piece for
// which the map has none.
void relocatePieces(sim::Level& level, const std::function<Cell(Cell)>& getTarget);

// Stamps the bases into the map, and clears the terrain under the spawn points and the pieces.
void applyMarkersAndPieces(sim::Level& level);

} // namespace tankcity::ui::editor

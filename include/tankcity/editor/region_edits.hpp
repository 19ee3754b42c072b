#pragma once

#include "tankcity/editor/piece_edits.hpp"

#include <vector>

namespace tankcity::ui::editor {

// Copied terrain and pieces, without markers.
struct TileRegion {
    Rect sourceRect;
    std::vector<sim::Tile> tiles; // in reading order
    std::vector<Piece> pieces;    // those that are wholly inside sourceRect
};

TileRegion copyRegion(const sim::Level& level, const Rect& area);

// Rotates or reflects the terrain, with its directions, and the positions of the pieces. The top left of
// sourceRect is unchanged.
TileRegion transformRegion(const TileRegion& region, Symmetry symmetry);

// Clears what copyRegion() copies.
void eraseRegion(sim::Level& level, const Rect& area);

// Clips the terrain to the map. Skips each piece that cannot be added, and returns the first such error.
PlacementResult pasteRegion(sim::Level& level, const TileRegion& region, Cell topLeft);

} // namespace tankcity::ui::editor

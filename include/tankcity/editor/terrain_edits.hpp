#pragma once

#include "tankcity/editor/symmetry_mode.hpp"
#include "tankcity/sim/level.hpp"

#include <vector>

namespace tankcity::ui::editor {

// Rectangles are in pixels, aligned to cells. No edit changes the cells under a marker or a piece.

struct BrushSettings {
    sim::Terrain terrain = sim::Terrain::Brick;
    SymmetryMode symmetry = SymmetryMode::None;
};

struct BrushStamp {
    Rect rect;
    sim::Terrain terrain{};
};

// Returns `area` and its symmetric copies, which are clipped to `map` and may coincide. The direction of a
// belt or a current is transformed too.
std::vector<BrushStamp> listBrushStamps(const Rect& area, BrushSettings brush, const sim::TileMap& map);

Rect getBoundingRect(const Rect& first, const Rect& second);

void paintArea(sim::Level& level, const Rect& area, BrushSettings brush);

// The line is 4-connected, so that a wall has no diagonal gap that a bullet could pass.
void paintLine(sim::Level& level, const Rect& startRect, const Rect& endRect, BrushSettings brush);

void paintOutline(sim::Level& level, const Rect& startRect, const Rect& endRect, BrushSettings brush);

// Paints the 4-connected region of tiles that equal the one at `start`.
void floodFill(sim::Level& level, Cell start, BrushSettings brush);

} // namespace tankcity::ui::editor

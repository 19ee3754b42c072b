#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/render/playfield_view.hpp"

namespace tankcity::render {

// Updates a persistent image of the terrain incrementally.
class TileMapRenderer {
public:
    // Draws the cells whose appearance differs from the previous call's. The first call draws every cell.
    void drawChangedCells(DrawList& list, const PlayfieldView& playfield);

private:
    PlayfieldView previous_;
    bool hasStoryTerrain_ = false; // in previous_; only that animates faster than water
};

// Redraws the forest cells that intersect `area`, so that they occlude what was drawn there (F11).
void drawForestLayer(DrawList& list, const sim::TileMap& map, sim::Theme theme, const Rect& area);

// Draws one block of `terrain`, for a palette or a legend.
void drawTerrainSample(DrawList& list, Point topLeft, sim::Terrain terrain, sim::Theme theme = {});

} // namespace tankcity::render

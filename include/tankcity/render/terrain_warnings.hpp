#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/tile_map.hpp"

namespace tankcity::render {

// Tints and outlines each bridge, thin ice and piston that is about to destroy the tanks on it.
void drawTerrainWarnings(DrawList& list, const sim::TileMap& map, int tick,
                         AccessibilityOptions accessibility);

} // namespace tankcity::render

#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::render {

// Draws each base, and a tank on each spawn point.
void drawMarkers(DrawList& list, const sim::SpawnLayout& layout);

// Draws the depots, the turrets, the ally, the boss and the placed power-ups.
void drawMissionMarkers(DrawList& list, const sim::MissionConfig& mission);

// Draws the terrain and the markers at full size.
void drawLevelPreview(DrawList& list, const sim::Level& level);

// Draws a minimap centered in `bounds`, with an integer number of pixels per cell or of cells per pixel.
void drawMinimap(DrawList& list, const Rect& bounds, const sim::Level& level);

// Draws the minimap, or a warning icon if `level` is null.
void drawThumbnail(DrawList& list, const Rect& bounds, const sim::Level* level);

// Draws the enemy count of each type in a row centered on `anchor`, more tightly if that exceeds `maxWidth`.
void drawEnemyComposition(DrawList& list, Point anchor, const sim::Arrivals& arrivals, int maxWidth = 140);

} // namespace tankcity::render

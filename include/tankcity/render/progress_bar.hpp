#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/mission.hpp"

namespace tankcity::render {

// Returns the part of `width` that progress.remaining fills. It rounds up, so only 0 gives an empty bar.
int computeRemainingWidth(sim::ObjectiveProgress progress, int width);

// Draws a bar that drains as progress.remaining falls. `rect` includes a border of 1 px.
void drawProgressBar(DrawList& list, const Rect& rect, sim::ObjectiveProgress progress, Color color);

// Draws a segment for each of progress.total, which must be positive. `rect` includes a border of 1 px.
void drawSegmentedBar(DrawList& list, const Rect& rect, sim::ObjectiveProgress progress, Color color);

} // namespace tankcity::render

#pragma once

#include "tankcity/render/render_frame.hpp"
#include "tankcity/sim/world.hpp"

#include <chrono>

namespace tankcity::render {

// Draws the cell grid, the bounding boxes of bases, tanks and bullets, the tick number and `frameTime`.
void drawDebugOverlay(RenderFrame& frame, const sim::World& world, std::chrono::microseconds frameTime);

} // namespace tankcity::render

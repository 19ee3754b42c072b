#pragma once

#include "tankcity/render/draw_list.hpp"

// The marks that identify what an objective requires the players to shoot.
namespace tankcity::render {

// Draws a pulsing bracket at each corner of `box`.
void drawTargetBrackets(DrawList& list, const Rect& box, int tick);

// Draws an oscillating arrow beside `side` of `box`, which points at the box.
void drawTargetArrow(DrawList& list, const Rect& box, Direction side, int tick);

} // namespace tankcity::render

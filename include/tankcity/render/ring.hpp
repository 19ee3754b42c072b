#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::render {

inline constexpr int ringStepCount = 96; // in a full turn

// Returns the point of a circle that is `step` steps clockwise from its right. `step` must not be negative.
Point getRingOffset(int radius, int step);

// A circle of square dots, which costs far fewer pixels than a sprite of its size.
struct DottedRing {
    Point center;
    int radius = 0;
    int dotCount = 24; // a divisor of ringStepCount
    int dotSize = 2;
    int firstStep = 0;
};

// Both add a shadow if the ground of `theme` is too light for a pale dot to show.
void drawDot(DrawList& list, const Rect& dot, Color color, sim::Theme theme);
void drawDottedRing(DrawList& list, const DottedRing& ring, Color color, sim::Theme theme);

} // namespace tankcity::render

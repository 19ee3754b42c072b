#include "tankcity/render/target_marker.hpp"

#include "tankcity/render/pulse.hpp"
#include "tankcity/render/rect_edges.hpp"

namespace tankcity::render {
namespace {

constexpr int targetPulseTicks = 40;

// Draws `rects` in white, with a dark outline that keeps them legible on any terrain.
void fillOutlinedRects(DrawList& list, std::span<const Rect> rects) {
    for (const Rect& rect : rects) list.fillRect(rect.inflate(1), colors::ink);
    for (const Rect& rect : rects) list.fillRect(rect, colors::untinted);
}

} // namespace

void drawTargetBrackets(DrawList& list, const Rect& box, int tick) {
    forEachCornerBracket(box.inflate(Pulse{1, 3, targetPulseTicks}.getValue(tick)),
                         [&](std::span<const Rect> arms) { fillOutlinedRects(list, arms); });
}

void drawTargetArrow(DrawList& list, const Rect& box, Direction side, int tick) {
    const int tipDistance = getLengthAlong(box, side) / 2 + Pulse{3, 6, targetPulseTicks}.getValue(tick);
    std::array<Rect, 4> rows; // from the tip
    for (int rowIndex = 0; Rect& row : rows) {
        const Point center = box.getCenter() + toUnitVector(side) * (tipDistance + rowIndex);
        const int halfLength = ++rowIndex;
        row = isVertical(side) ? Rect{center.x - halfLength, center.y, 2 * halfLength, 1}
                               : Rect{center.x, center.y - halfLength, 1, 2 * halfLength};
    }
    fillOutlinedRects(list, rows);
}

} // namespace tankcity::render

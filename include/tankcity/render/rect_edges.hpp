#pragma once

#include "tankcity/core/geometry.hpp"

#include <array>

namespace tankcity::render {

// Returns the extent of `rect` along `direction`.
constexpr int getLengthAlong(const Rect& rect, Direction direction) {
    return isVertical(direction) ? rect.height : rect.width;
}

// Returns the strip of `thickness` pixels inside `rect` along `side`.
constexpr Rect getEdgeRect(const Rect& rect, Direction side, int thickness = 1) {
    return rect.clip(rect.translate(side, getLengthAlong(rect, side) - thickness));
}

// Returns the point `inset` pixels inside the middle of `side`. A negative `inset` is outside `rect`.
constexpr Point getEdgeCenter(const Rect& rect, Direction side, int inset = 0) {
    return rect.getCenter() + toUnitVector(side) * (getLengthAlong(rect, side) / 2 - inset);
}

// Calls `action` with the horizontal and the vertical arm of a bracket inside each corner of `rect`.
void forEachCornerBracket(const Rect& rect, auto action) {
    constexpr int armLength = 4;
    for (const bool isRight : {false, true}) {
        for (const bool isBottom : {false, true}) {
            const Point corner{isRight ? rect.getRight() - 1 : rect.x,
                               isBottom ? rect.getBottom() - 1 : rect.y};
            action(std::array{Rect{corner.x - (isRight ? armLength - 1 : 0), corner.y, armLength, 1},
                              Rect{corner.x, corner.y - (isBottom ? armLength - 1 : 0), 1, armLength}});
        }
    }
}

} // namespace tankcity::render

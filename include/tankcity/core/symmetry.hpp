#pragma once

#include "tankcity/core/geometry.hpp"

#include <utility>

namespace tankcity {

// One of the eight rotations and reflections of a rectangle. The flips precede the transposition.
struct Symmetry {
    bool flipsX = false;
    bool flipsY = false;
    bool transposes = false;

    static constexpr int count = 8;

    // `index` is below `count`, and 0 is the identity.
    static constexpr Symmetry fromIndex(int index) {
        return {index % 2 == 1, index / 2 % 2 == 1, index / 4 == 1};
    }

    constexpr Symmetry getInverse() const { return transposes ? Symmetry{flipsY, flipsX, true} : *this; }

    constexpr Size apply(Size size) const { return transposes ? Size{size.height, size.width} : size; }

    // `bounds` is the size of the rectangle that is transformed, whose top left is the origin.
    constexpr Rect apply(Rect rect, Size bounds) const {
        if (flipsX) rect.x = bounds.width - rect.getRight();
        if (flipsY) rect.y = bounds.height - rect.getBottom();
        return transposes ? Rect{rect.y, rect.x, rect.height, rect.width} : rect;
    }

    constexpr Direction apply(Direction direction) const {
        if (isVertical(direction) ? flipsY : flipsX) direction = getOpposite(direction);
        return transposes ? static_cast<Direction>(3 - std::to_underlying(direction)) : direction;
    }

    friend constexpr bool operator==(Symmetry, Symmetry) = default;
};

inline constexpr Symmetry halfTurn{.flipsX = true, .flipsY = true};

} // namespace tankcity

#pragma once

#include "tankcity/core/serialization.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace tankcity {

// Lengths in pixels (F1, F2).
inline constexpr int pieceSize = 4;
inline constexpr int cellSize = 8;
inline constexpr int blockSize = 16;

// In clockwise order, so that rotation is addition modulo 4.
enum class Direction : std::uint8_t { Up, Right, Down, Left };

inline constexpr std::array allDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

constexpr Direction rotateClockwise(Direction direction, int quarterTurns) {
    return static_cast<Direction>((static_cast<int>(direction) + quarterTurns) & 3);
}

constexpr Direction getOpposite(Direction direction) {
    return rotateClockwise(direction, 2);
}

constexpr bool isVertical(Direction direction) {
    return static_cast<int>(direction) % 2 == 0;
}

// A pixel. The origin is the top left, and y grows downward (T1).
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, int factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr bool operator==(Point, Point) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("x", self.x, ValueRange{-1000, 1000});
        visit("y", self.y, ValueRange{-1000, 1000});
    }
};

inline constexpr std::array<Point, 4> unitVectors{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

constexpr Point toUnitVector(Direction direction) {
    return unitVectors[static_cast<std::size_t>(direction)];
}

// Whether `a` and `b` are less than `distance` apart on both axes. Every hit test uses this.
constexpr bool isWithinChebyshevDistance(int distance, Point a, Point b) {
    const Point delta = a - b;
    return -distance < delta.x && delta.x < distance && -distance < delta.y && delta.y < distance;
}

struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr Point getTopLeft() const { return {x, y}; }
    constexpr Point getCenter() const { return {x + width / 2, y + height / 2}; }
    constexpr int getRight() const { return x + width; }
    constexpr int getBottom() const { return y + height; }

    constexpr Rect translate(Direction direction, int distance) const {
        const Point topLeft = getTopLeft() + toUnitVector(direction) * distance;
        return {topLeft.x, topLeft.y, width, height};
    }

    constexpr Rect inflate(int margin) const {
        return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
    }

    // Touching is not overlapping, so tanks can drive side by side in adjacent lanes (D3).
    constexpr bool overlaps(const Rect& other) const {
        return x < other.getRight() && other.x < getRight() && y < other.getBottom() && other.y < getBottom();
    }

    constexpr bool containsPoint(Point pixel) const { return contains({pixel.x, pixel.y, 1, 1}); }

    constexpr bool contains(const Rect& other) const {
        return x <= other.x && other.getRight() <= getRight() && y <= other.y &&
               other.getBottom() <= getBottom();
    }

    // Returns the intersection with `other`, which has no area if they do not overlap.
    constexpr Rect clip(const Rect& other) const {
        const int left = std::clamp(other.x, x, getRight());
        const int top = std::clamp(other.y, y, getBottom());
        return {left, top, std::clamp(other.getRight(), x, getRight()) - left,
                std::clamp(other.getBottom(), y, getBottom()) - top};
    }

    // Returns `inner` rotated by 180 degrees about the center of this rectangle.
    constexpr Rect rotate180(const Rect& inner) const {
        return {x + getRight() - inner.getRight(), y + getBottom() - inner.getBottom(), inner.width,
                inner.height};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("x", self.x, ValueRange{0, 1000});
        visit("y", self.y, ValueRange{0, 1000});
        visit("width", self.width, ValueRange{0, 1000});
        visit("height", self.height, ValueRange{0, 1000});
    }
};

struct Size {
    int width = 0;
    int height = 0;

    friend bool operator==(Size, Size) = default;
};

constexpr Size getSize(const Rect& rect) {
    return {rect.width, rect.height};
}

constexpr Rect centerIn(const Rect& bounds, Size size) {
    return {bounds.x + (bounds.width - size.width) / 2, bounds.y + (bounds.height - size.height) / 2,
            size.width, size.height};
}

constexpr Rect makeBlockRect(Point topLeft) {
    return {topLeft.x, topLeft.y, blockSize, blockSize};
}

// An 8 px square of the map. Where a cell stands for a block, it is the block's top-left one.
struct Cell {
    int column = 0;
    int row = 0;

    constexpr Point getTopLeft() const { return {column * cellSize, row * cellSize}; }
    constexpr Rect getRect() const { return {column * cellSize, row * cellSize, cellSize, cellSize}; }
    constexpr Rect getBlockRect() const { return makeBlockRect(getTopLeft()); }

    constexpr Cell getNeighbor(Direction direction) const {
        return {column + toUnitVector(direction).x, row + toUnitVector(direction).y};
    }

    friend constexpr bool operator==(Cell, Cell) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("column", self.column, ValueRange{0, 100});
        visit("row", self.row, ValueRange{0, 100});
    }
};

// A shift rounds down, so a pixel just outside the map is in a cell that is outside it too.
constexpr Cell toCell(Point pixel) {
    static_assert(cellSize == 1 << 3);
    return {pixel.x >> 3, pixel.y >> 3};
}

constexpr Cell rotate180(Cell block, const Rect& bounds) {
    return toCell(bounds.rotate180(block.getBlockRect()).getTopLeft());
}

constexpr void forEachCellUnder(const Rect& rect, auto action) {
    const Cell first = toCell(rect.getTopLeft());
    const Cell last = toCell({rect.getRight() - 1, rect.getBottom() - 1});
    for (int row = first.row; row <= last.row; ++row)
        for (int column = first.column; column <= last.column; ++column) action(Cell{column, row});
}

} // namespace tankcity

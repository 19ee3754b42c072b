#pragma once

#include "tankcity/sim/tile_map.hpp"

#include <cstdlib>
#include <limits>
#include <optional>

// Lines of fire, and the shots that it takes to clear brick.
namespace tankcity::sim {

inline constexpr int halfBlock = blockSize / 2;

// A straight line from a point.
struct Ray {
    Point origin;
    Direction direction = Direction::Up;

    Point at(int distance) const { return origin + toUnitVector(direction) * distance; }

    // The distance of `point` along the ray, and to either side of it.
    int getForwardDistance(Point point) const {
        const Point gap = point - origin;
        return gap.x * toUnitVector(direction).x + gap.y * toUnitVector(direction).y;
    }
    int getLateralDistance(Point point) const {
        return std::abs(isVertical(direction) ? point.x - origin.x : point.y - origin.y);
    }
};

// The flight of a shot from a tank with this center (B6).
inline Ray makeShotRay(Point center, Direction facing) {
    return {center + toUnitVector(facing) * halfBlock, facing};
}

inline int getManhattanDistance(Point a, Point b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

// Along the longer axis of a gap.
inline Direction getDirectionTo(Point gap) {
    using enum Direction;
    if (std::abs(gap.x) > std::abs(gap.y)) return gap.x < 0 ? Left : Right;
    return gap.y < 0 ? Up : Down;
}

// The block that a tank at this position would snap to (M5).
inline Cell getNearestBlock(Point position) {
    return toCell(position + Point{cellSize / 2, cellSize / 2});
}

// The two pixels that a bullet tests (B7).
inline std::array<Point, 2> getProbePoints(const Ray& shot, int distance) {
    const Point point = shot.at(distance);
    return {point, point - (isVertical(shot.direction) ? Point{1, 0} : Point{0, 1})};
}

// What a bullet meets at a pixel: Empty, or a terrain that stops bullets. The border counts as steel.
inline Terrain getObstacleTerrain(const TileMap& map, Point pixel) {
    using enum Terrain;
    if (!map.contains(toCell(pixel))) return Steel;
    const Tile tile = map[toCell(pixel)];
    if (tile.getTerrain() == Brick) return (tile.getPieces() & getPieceMask(pixel)) != 0 ? Brick : Empty;
    return terrainTraits[tile.getTerrain()].stopsBullets ? tile.getTerrain() : Empty;
}

// Returns the shots that brick absorbs before one flies `distance` pixels. Returns nullopt if other terrain
// is in the way, or if it takes more than `maxShotCount`.
std::optional<int> countShotsToClear(const TileMap& map, const Ray& shot, int distance,
                                     int maxShotCount = std::numeric_limits<int>::max());

// The same, as far as a base. Also nullopt if the shot would miss it.
std::optional<int> countShotsToBase(const TileMap& map, const Ray& shot, Cell base);

// The two cells that a tank enters by driving one cell from a block.
inline std::array<Cell, 2> getEnteredCells(Cell block, Direction direction) {
    const auto [column, row] = block;
    switch (direction) {
    case Direction::Up: return {{{column, row - 1}, {column + 1, row - 1}}};
    case Direction::Down: return {{{column, row + 2}, {column + 1, row + 2}}};
    case Direction::Left: return {{{column - 1, row}, {column - 1, row + 1}}};
    case Direction::Right: break;
    }
    return {{{column + 2, row}, {column + 2, row + 1}}};
}

// Whether `cell`, one of those two, is brick with no piece in the path of a shot from `block`, and the
// neighboring lane from which a shot would hit it is closed (B17).
bool isInaccessibleSliver(const TileMap& map, Cell block, Direction direction, Cell cell);

enum class SliverRule : std::uint8_t { Solid, Removable }; // B17

// Returns the shots that open those cells, or nullopt if that is impossible from `block`.
std::optional<int> countShotsToEnter(const TileMap& map, Cell block, Direction direction, Hull hull,
                                     SliverRule sliverRule = SliverRule::Solid);

inline bool isOpen(const TileMap& map, Cell block, Direction direction, Hull hull) {
    return countShotsToEnter(map, block, direction, hull) == 0;
}

// A block from which a target can be shot.
struct FiringPosition {
    Cell block;
    int range = 0;          // pixels between the two
    int shots = 0;          // that the brick between them absorbs
    bool isOffAxis = false; // it is one lane off, which still hits (B10)
};

// Visits the positions from which a tank that faces `direction` can shoot a target block.
void forEachFiringPosition(const TileMap& map, Cell target, Direction direction, int maxShotCount,
                           auto visit) {
    const Direction back = getOpposite(direction);
    const Direction across = rotateClockwise(direction, 1);
    for (const Cell lane : {target, target.getNeighbor(across), target.getNeighbor(getOpposite(across))}) {
        FiringPosition spot{.block = lane.getNeighbor(back).getNeighbor(back), .isOffAxis = lane != target};
        while (spot.shots <= maxShotCount && map.getBounds().contains(spot.block.getBlockRect())) {
            visit(spot);
            spot.block = spot.block.getNeighbor(back);
            spot.range += cellSize;
            const auto [firstCell, secondCell] = getEnteredCells(spot.block, direction);
            if (!stopsBullets(map[firstCell].getTerrain()) && !stopsBullets(map[secondCell].getTerrain()))
                continue;
            const Ray shot{makeShotRay(spot.block.getBlockRect().getCenter(), direction).at(1), direction};
            spot.shots += countShotsToClear(map, shot, cellSize).value_or(maxShotCount + 1);
        }
    }
}

} // namespace tankcity::sim

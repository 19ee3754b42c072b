#include "tankcity/sim/sight.hpp"

#include "tankcity/sim/pathfinding.hpp"

#include <bit>

namespace tankcity::sim {
namespace {

// What a barrel in the way counts as: one shot, and the time to retreat from its blast.
constexpr int barrelShotCount = 12;

// Returns the side of the lane through `block` on which `cell` lies.
Direction getLaneSide(Cell block, Direction direction, Cell cell) {
    if (isVertical(direction)) return cell.column == block.column ? Direction::Left : Direction::Right;
    return cell.row == block.row ? Direction::Up : Direction::Down;
}

bool isAdjacentLaneClosed(const TileMap& map, Cell block, Direction direction, Cell cell) {
    const Cell adjacent = block.getNeighbor(getLaneSide(block, direction, cell));
    return std::ranges::any_of(std::array{adjacent, adjacent.getNeighbor(direction)}, [&](Cell laneBlock) {
        return !map.getBounds().contains(laneBlock.getBlockRect()) ||
               !isPassable(laneBlock, map, Hull::Tracks);
    });
}

Terrain findHarderObstacle(const TileMap& map, const std::array<Point, 2>& probes) {
    static_assert(Terrain::Empty < Terrain::Brick &&
                  Terrain::Brick < std::min(Terrain::Steel, Terrain::Base));
    return std::max(getObstacleTerrain(map, probes[0]), getObstacleTerrain(map, probes[1]));
}

} // namespace

std::optional<int> countShotsToClear(const TileMap& map, const Ray& shot, int distance, int maxShotCount) {
    if (distance <= 0) return 0;
    const std::array firstProbes = getProbePoints(shot, 0);
    const int probeCount = (distance + pieceSize - 1) / pieceSize;
    // The border counts as steel. Testing both ends here spares the loop its bounds checks.
    for (const std::array<Point, 2>& probes :
         {firstProbes, getProbePoints(shot, (probeCount - 1) * pieceSize)})
        if (!map.contains(toCell(probes[0])) || !map.contains(toCell(probes[1]))) return std::nullopt;

    // Each cell along the line has two probes, except that the first and the last cell may have one. Most
    // cells stop no bullet, and need neither.
    const Point step = toUnitVector(shot.direction);
    const std::ptrdiff_t stride = step.y * map.getColumnCount() + step.x;
    auto firstIndex = static_cast<std::ptrdiff_t>(map.getTileIndex(toCell(firstProbes[0])));
    auto secondIndex = static_cast<std::ptrdiff_t>(map.getTileIndex(toCell(firstProbes[1])));
    const auto tiles = map.getTiles().begin();
    int shotCount = 0;
    for (int probeIndex = toCell(shot.origin) == toCell(shot.at(pieceSize)) ? 0 : -1; probeIndex < probeCount;
         probeIndex += 2, firstIndex += stride, secondIndex += stride) {
        if (!stopsBullets(tiles[firstIndex].getTerrain()) && !stopsBullets(tiles[secondIndex].getTerrain()))
            continue;
        for (int index = std::max(probeIndex, 0); index < std::min(probeIndex + 2, probeCount); ++index) {
            const Terrain obstacle = findHarderObstacle(map, getProbePoints(shot, index * pieceSize));
            if (obstacle != Terrain::Empty && (obstacle != Terrain::Brick || ++shotCount > maxShotCount))
                return std::nullopt;
        }
    }
    return shotCount;
}

std::optional<int> countShotsToBase(const TileMap& map, const Ray& shot, Cell base) {
    const Point target = base.getBlockRect().getCenter();
    const int range = shot.getForwardDistance(target) - halfBlock;
    if (range < 0 || shot.getLateralDistance(target) > halfBlock) return std::nullopt;
    return countShotsToClear(map, shot, range - 1);
}

bool isInaccessibleSliver(const TileMap& map, Cell block, Direction direction, Cell cell) {
    if (!map.contains(cell) || !map[cell].isPartBrick()) return false;
    constexpr EnumArray<Direction, Pieces, 4> piecesOnSide{{0b0011, 0b1010, 0b1100, 0b0101}};
    const Pieces innerPieces = piecesOnSide[getOpposite(getLaneSide(block, direction, cell))];
    return (map[cell].getPieces() & innerPieces) == 0 && isAdjacentLaneClosed(map, block, direction, cell);
}

std::optional<int> countShotsToEnter(const TileMap& map, Cell block, Direction direction, Hull hull,
                                     SliverRule sliverRule) {
    const auto [firstCell, secondCell] = getEnteredCells(block, direction);
    if (!map.contains(firstCell)) return std::nullopt;
    const Tile first = map[firstCell];
    const Tile second = map[secondCell];
    if (first.isDrivable(hull) && second.isDrivable(hull)) return 0;
    for (const Tile tile : {first, second})
        if (!tile.isDrivable(hull) && !isDestructible(tile.getTerrain())) return std::nullopt;
    if (first.getTerrain() == Terrain::Barrel || second.getTerrain() == Terrain::Barrel)
        return barrelShotCount;

    // A shot runs between the two cells, and takes an outer piece only along with the inner one (B8).
    const unsigned across = isVertical(direction) ? 1 : 2; // the shift from a piece to the one beside it
    const Pieces side = isVertical(direction) ? 0b0101 : 0b0011;
    const Pieces firstInner = first.getPieces() >> across & side;
    const Pieces secondInner = second.getPieces() & side;
    const bool missesFirst = (first.getPieces() & side & ~firstInner) != 0;
    const bool missesSecond = (second.getPieces() >> across & side & ~secondInner) != 0;
    if (!missesFirst && !missesSecond) return std::popcount(firstInner | secondInner);
    if (sliverRule == SliverRule::Solid ||
        (missesFirst && !isAdjacentLaneClosed(map, block, direction, firstCell)) ||
        (missesSecond && !isAdjacentLaneClosed(map, block, direction, secondCell)))
        return std::nullopt;
    return std::popcount(firstInner | secondInner) + 1;
}

} // namespace tankcity::sim

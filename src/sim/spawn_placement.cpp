#include "tankcity/sim/spawn_placement.hpp"

#include "tankcity/sim/cell_mask.hpp"
#include "tankcity/sim/sight.hpp"

#include <tuple>

namespace tankcity::sim {
namespace {

// Costs, in cells of distance.
constexpr int occupiedCellCost = 3; // for each cell of terrain that must be cleared
constexpr int touchingCost = 2;     // with no gap to the neighbor
constexpr int nearEntryCost = 8;
constexpr int disconnectedCost = 1000;
constexpr int nearEntryPixels = 2 * blockSize;

bool isReservedBlock(Cell block, const SpawnLayout& layout, const CellMask& reservedCells) {
    const Rect rect = block.getBlockRect();
    bool isReserved = layout.hasSpawnPointOn(rect) || std::ranges::any_of(layout.bases, [&](Cell base) {
                          return getBaseWallRect(base).overlaps(rect);
                      });
    forEachCellUnder(rect, [&](Cell cell) { isReserved |= reservedCells.contains(cell); });
    return isReserved;
}

int computeTerrainCost(Cell block, const SpawnLayout& layout, const TileMap& map) {
    int cost = 0;
    forEachCellUnder(block.getBlockRect(),
                     [&](Cell cell) { cost += map[cell] == Tile{} ? 0 : occupiedCellCost; });
    for (const Cell entry : layout.enemySpawnPoints)
        if (isWithinChebyshevDistance(nearEntryPixels, entry.getTopLeft(), block.getTopLeft()))
            cost += nearEntryCost;
    return cost;
}

} // namespace

Cell placeNextSpawnPoint(const SpawnLayout& layout, const TileMap& map, TeamId team,
                         const CellMask& reservedCells) {
    const int playerIndex = layout.playerSpawnPoints.size();
    if (const std::optional<Cell> marked = layout.findSpawnPoint(playerIndex)) return *marked;

    const bool hasTeammate = layout.bases.size() < maxTeams;
    const Cell neighbor =
        layout.playerSpawnPoints[layout.bases.size() == 2 ? toIndex(team) : playerIndex % 2];
    const Point base = layout.getBaseCell(team).getTopLeft();
    const Ray forward{hasTeammate ? neighbor.getTopLeft() : base, layout.getSpawnDirection(team)};
    const Ray sideways{forward.origin, rotateClockwise(forward.direction, 1)};
    const CellMask region = TerrainMasks{map}.getPassableBlocks(Hull::Tracks).floodFill(neighbor);

    // Every term is relative to the team's direction, so a symmetric arena gets symmetric spawn points. A
    // block beside the neighbor is better than one in its line of fire. The smallest map has room for every
    // marker.
    std::optional<std::tuple<int, int, int, int>> bestRank;
    Cell bestBlock;
    forEachCellUnder(map.getBounds(), [&](Cell block) {
        if (!map.getBounds().contains(block.getBlockRect()) || isReservedBlock(block, layout, reservedCells))
            return;
        const Point position = block.getTopLeft();
        const int cost =
            (forward.getLateralDistance(position) + 2 * sideways.getLateralDistance(position)) / cellSize +
            (isWithinChebyshevDistance(blockSize + 1, position, neighbor.getTopLeft()) ? touchingCost : 0) +
            computeTerrainCost(block, layout, map) + (region.contains(block) ? 0 : disconnectedCost);
        const std::tuple rank{cost, -getManhattanDistance(position, base),
                              forward.getForwardDistance(position), sideways.getForwardDistance(position)};
        if (bestRank && rank >= *bestRank) return;
        bestRank = rank;
        bestBlock = block;
    });
    return bestBlock;
}

} // namespace tankcity::sim

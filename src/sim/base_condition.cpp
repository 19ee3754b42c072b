#include "tankcity/sim/base_condition.hpp"

#include "tankcity/sim/wall_planner.hpp"
#include "tankcity/sim/world.hpp"

#include <bit>

namespace tankcity::sim {
namespace {

// Calls action(index, cell) for the cells of the ring that are on the field, with their indices in
// BaseCondition::lostPieces.
void forEachWallCell(const World& world, auto action) {
    const Cell base = getDefendedBlock(world);
    int index = 0;
    forEachCellUnder(getBaseWallRect(base), [&](Cell cell) {
        if (base.getBlockRect().contains(cell.getRect())) return;
        if (world.map.contains(cell)) action(index, cell);
        ++index;
    });
}

} // namespace

void applyWallDamage(const BaseCondition& condition, World& world) {
    forEachWallCell(world, [&](int index, Cell cell) {
        if (world.map[cell].getTerrain() == Terrain::Brick)
            world.map[cell] = world.map[cell].without(condition.lostPieces[index]);
    });
}

BaseCondition measureWallDamage(const World& world) {
    BaseCondition condition;
    forEachWallCell(world, [&](int index, Cell cell) {
        if (world.map[cell].getTerrain() != Terrain::Steel)
            condition.lostPieces[index] = static_cast<std::uint8_t>(allPieces & ~world.map[cell].getPieces());
    });
    return condition;
}

std::optional<Cell> repairWallCell(World& world) {
    const auto canRebuild = [&](Cell cell) {
        if (world.map[cell] != Tile{}) return world.map[cell].isPartBrick();
        return !world.hasTankOn(cell.getRect()) && !world.layout.hasSpawnPointOn(cell.getRect()) &&
               WallPlanner{world, getDefendedBlock(world), Terrain::Brick}.tryBuild(
                   CellMask{cell.getRect()}) == BuildVerdict::Allowed;
    };
    std::optional<Cell> weakestCell;
    int minPieceCount = std::popcount(allPieces);
    forEachWallCell(world, [&](int /*index*/, Cell cell) {
        const int pieceCount = std::popcount(world.map[cell].getPieces());
        if (pieceCount >= minPieceCount || !canRebuild(cell)) return;
        weakestCell = cell;
        minPieceCount = pieceCount;
    });
    if (weakestCell) world.map[*weakestCell] = Tile{Terrain::Brick};
    return weakestCell;
}

} // namespace tankcity::sim

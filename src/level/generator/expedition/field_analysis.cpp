#include "field_analysis.hpp"

namespace tankcity::level::generator {
namespace {

constexpr int maxTargetDistanceCells = 7; // some upgraded guns reach only 8

sim::TerrainMasks getMasksWithClosedGates(const sim::TileMap& map) {
    sim::TerrainMasks terrain{map};
    terrain.brick = terrain.brick - findCells(map, sim::Terrain::Gate);
    return terrain;
}

} // namespace

sim::CellMask findCells(const sim::TileMap& map, sim::Terrain terrain) {
    return sim::findCellsIf(map, [terrain](sim::Tile tile) { return tile.getTerrain() == terrain; });
}

void fillCells(sim::TileMap& map, const sim::CellMask& cells, sim::Terrain terrain) {
    cells.forEachCell([&](Cell cell) { map[cell] = sim::Tile{terrain}; });
}

int countCellsAround(Cell block, const sim::CellMask& cells) {
    int count = 0;
    forEachCellUnder(block.getBlockRect().inflate(cellSize), [&](Cell cell) {
        if (cells.contains(cell) && !block.getBlockRect().contains(cell.getRect())) ++count;
    });
    return count;
}

sim::CellMask findPlayerLand(const sim::Level& level) {
    return getMasksWithClosedGates(level.map)
        .getPassableBlocks(sim::Hull::Tracks)
        .floodFill(level.layout.playerSpawnPoints[0]);
}

bool canReachEveryEnemy(const sim::Level& level) {
    const sim::CellMask land = findPlayerLand(level);
    if (!std::ranges::all_of(level.layout.enemySpawnPoints, [&](Cell entry) { return land.contains(entry); }))
        return false;

    const sim::CellMask openBlocks = getMasksWithClosedGates(level.map).getPassableBlocks(sim::Hull::Boat);
    sim::CellMask blocksOutOfRange = openBlocks - land;
    for (const Direction direction : allDirections) {
        sim::CellMask front = land;
        for (int distance = 1; distance <= maxTargetDistanceCells; ++distance) {
            front = front.translate(direction) & openBlocks;
            blocksOutOfRange = blocksOutOfRange - front;
        }
    }
    return blocksOutOfRange.empty();
}

} // namespace tankcity::level::generator

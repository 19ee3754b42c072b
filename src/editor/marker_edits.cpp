#include "tankcity/editor/marker_edits.hpp"

#include "tankcity/editor/level_edits.hpp"
#include "tankcity/editor/piece_edits.hpp"
#include "tankcity/editor/wave_edits.hpp"
#include "tankcity/level/marker_placement.hpp"
#include "tankcity/sim/spawn_placement.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tankcity::ui::editor {
namespace {

// In order of priority, for when several markers need the same block.
void forEachMarker(auto& layout, const auto& visit) {
    visit(layout.bases[0]);
    for (auto& spawnPoint : layout.playerSpawnPoints) visit(spawnPoint);
    for (auto& base : layout.bases | std::views::drop(1)) visit(base);
    for (auto& spawnPoint : layout.extraSpawnPoints.values)
        if (spawnPoint) visit(*spawnPoint);
    for (auto& spawnPoint : layout.enemySpawnPoints) visit(spawnPoint);
}

// Adds the free block nearest to `preferredBlock` to `occupiedBlocks`, and returns it. Even the smallest map
// has room for the maximum number of markers.
Cell allocateBlock(Cell preferredBlock, std::vector<Cell>& occupiedBlocks, const sim::TileMap& map) {
    return occupiedBlocks.emplace_back(
        level::findNearestFreeBlock(preferredBlock, occupiedBlocks, map.getBounds())
            .value_or(preferredBlock));
}

// Returns blocks that cover the markers and the pieces.
std::vector<Cell> listOccupiedBlocks(const sim::Level& level) {
    std::vector<Cell> blocks = listMarkers(level.layout);
    for (const Piece& piece : listPieces(level.mission)) {
        const Rect rect = piece.getRect();
        for (int y = rect.y; y < rect.getBottom(); y += blockSize)
            for (int x = rect.x; x < rect.getRight(); x += blockSize) blocks.push_back(toCell({x, y}));
    }
    return blocks;
}

// Returns `block` after a clockwise quarter turn of the map, which is stretched if it is not square.
Cell rotateQuarterTurn(Cell block, const sim::TileMap& map) {
    const int maxColumn = map.getColumnCount() - 2;
    const int maxRow = map.getRowCount() - 2;
    return {(maxRow - block.row) * maxColumn / maxRow, block.column * maxRow / maxColumn};
}

} // namespace

std::vector<Cell> listMarkers(const sim::SpawnLayout& layout) {
    std::vector<Cell> markers;
    forEachMarker(layout, [&](Cell marker) { markers.push_back(marker); });
    return markers;
}

std::optional<Cell> findMarker(const sim::SpawnLayout& layout, Cell cell) {
    std::optional<Cell> result;
    forEachMarker(layout, [&](Cell marker) {
        if (marker.getBlockRect().contains(cell.getRect())) result = marker;
    });
    return result;
}

bool moveMarker(sim::Level& level, Cell from, Cell to) {
    std::vector<Cell> otherBlocks = listOccupiedBlocks(level);
    std::erase(otherBlocks, from);
    if (!level::isBlockFree(to, otherBlocks, level.map.getBounds())) return false;
    if (level.map[from].getTerrain() == sim::Terrain::Base && to != from)
        buildBaseWall(level.map, to, removeBase(level.map, from));
    forEachMarker(level.layout, [&](Cell& marker) {
        if (marker == from) marker = to;
    });
    normalizeMarkers(level);
    return true;
}

bool addEnemySpawnPoint(sim::Level& level, Cell block) {
    if (!getModeDefinition(level).hasEnemies || level.layout.enemySpawnPoints.full() ||
        !level::isBlockFree(block, listOccupiedBlocks(level), level.map.getBounds()))
        return false;
    level.layout.enemySpawnPoints.add(block);
    normalizeMarkers(level);
    return true;
}

bool removeEnemySpawnPoint(sim::Level& level, Cell block) {
    const auto spawnPoints = level.layout.enemySpawnPoints;
    const bool isRequired = spawnPoints.size() == 1 && getModeDefinition(level).hasEnemies;
    if (isRequired || !std::ranges::contains(spawnPoints, block)) return false;
    level.layout.enemySpawnPoints = {};
    for (const Cell spawnPoint : spawnPoints)
        if (spawnPoint != block) level.layout.enemySpawnPoints.add(spawnPoint);
    remapEntryIndices(level, spawnPoints);
    normalizeMarkers(level);
    return true;
}

void convertToMode(sim::Level& level, sim::GameMode mode) {
    if (mode == level.getMode()) return;
    sim::SpawnLayout& layout = level.layout;
    std::vector<Cell> occupiedBlocks{layout.bases[0], layout.playerSpawnPoints[0]};
    const auto allocateNear = [&](Cell block) { return allocateBlock(block, occupiedBlocks, level.map); };
    for (const Cell base : layout.bases | std::views::drop(1)) removeBase(level.map, base);
    layout.bases = {layout.bases[0]};
    remapEntryIndices(level, std::exchange(layout.enemySpawnPoints, {}));
    layout.extraSpawnPoints = {};
    level.mission = {}; // one of the two modes is an arena's

    if (sim::gameModeDefinitions[mode].isCompetitive()) {
        layout.playerSpawnPoints[1] =
            allocateNear(rotate180(layout.playerSpawnPoints[0], level.map.getBounds()));
        layout.bases.add(allocateNear(rotate180(layout.bases[0], level.map.getBounds())));
        for (int index = 0; layout.bases.size() < sim::gameModeDefinitions[mode].teamCount; ++index) {
            layout.extraSpawnPoints[index] =
                allocateNear(rotateQuarterTurn(layout.playerSpawnPoints[index], level.map));
            layout.bases.add(allocateNear(rotateQuarterTurn(layout.bases[index], level.map)));
        }
        for (const Cell base : layout.bases | std::views::drop(1))
            buildBaseWall(level.map, base, sim::Terrain::Brick);
    } else {
        const sim::SpawnLayout classic = createClassicLayout(level.map);
        layout.playerSpawnPoints[1] = allocateNear(classic.playerSpawnPoints[1]);
        for (const Cell spawnPoint : classic.enemySpawnPoints)
            layout.enemySpawnPoints.add(allocateNear(spawnPoint));
    }
    normalizeMarkers(level);
}

void markExtraSpawnPoints(sim::Level& level) {
    sim::CellMask pieceCells;
    for (const Piece& piece : listPieces(level.mission))
        pieceCells = pieceCells | sim::CellMask{piece.getRect()};
    sim::SpawnLayout placed = level.layout;
    for (std::optional<Cell>& spawnPoint : level.layout.extraSpawnPoints.values) {
        const sim::TeamId team = getDefaultTeam(level.getMode(), placed.playerSpawnPoints.size());
        spawnPoint = placeNextSpawnPoint(placed, level.map, team, pieceCells);
        placed.playerSpawnPoints.add(*spawnPoint);
    }
    // On a map without a free block, the spawn points displace pieces.
    relocateMarkers(level, std::identity{});
    relocatePieces(level, std::identity{});
    normalizeMarkers(level);
}

void unmarkExtraSpawnPoints(sim::Level& level) {
    level.layout.extraSpawnPoints = {};
    normalizeMarkers(level); // the order of four bases depends on the spawn points
}

Cell findPlayStart(const sim::Level& level, Cell preferredBlock) {
    Cell nearest = level.layout.playerSpawnPoints[0];
    std::vector<Cell> otherBlocks = listOccupiedBlocks(level);
    std::erase(otherBlocks, nearest);
    const auto getSquaredDistance = [&](Cell block) {
        const Point offset = block.getTopLeft() - preferredBlock.getTopLeft();
        return offset.x * offset.x + offset.y * offset.y;
    };
    const auto isUnsafe = [](sim::Terrain terrain) {
        return terrain == sim::Terrain::Piston || terrain == sim::Terrain::ThinIce;
    };
    forEachCellUnder(level.map.getBounds(), [&](Cell block) {
        if (getSquaredDistance(block) < getSquaredDistance(nearest) &&
            level.map.canOccupy(block.getBlockRect(), sim::Hull::Tracks) &&
            !level.map.hasTerrain(block.getBlockRect(), isUnsafe) &&
            level::isBlockFree(block, otherBlocks, level.map.getBounds()))
            nearest = block;
    });
    return nearest;
}

std::optional<sim::Terrain> removeBase(sim::TileMap& map, Cell base) {
    std::optional<sim::Terrain> wallTerrain;
    forEachCellUnder(getClippedWallRect(base, map), [&](Cell cell) {
        const sim::Terrain terrain = map[cell].getTerrain();
        if (isWall(terrain) && wallTerrain != sim::Terrain::Brick) wallTerrain = terrain;
        if (isWall(terrain) || terrain == sim::Terrain::Base) map[cell] = {};
    });
    return wallTerrain;
}

void buildBaseWall(sim::TileMap& map, Cell base, std::optional<sim::Terrain> terrain) {
    if (terrain) map.fill(getClippedWallRect(base, map), *terrain);
}

void relocateMarkers(sim::Level& level, const std::function<Cell(Cell)>& getTarget) {
    std::vector<Cell> occupiedBlocks;
    forEachMarker(level.layout, [&](Cell& marker) {
        marker = allocateBlock(getTarget(marker), occupiedBlocks, level.map);
    });
}

void normalizeMarkers(sim::Level& level) {
    sim::SpawnLayout& layout = level.layout;
    const auto unsortedEntries = layout.enemySpawnPoints;
    std::ranges::sort(layout.enemySpawnPoints, {}, [&](Cell cell) { return level.map.getTileIndex(cell); });
    remapEntryIndices(level, unsortedEntries);
    const Cell previousBase = layout.bases[0];
    orderBases(layout);
    // If a duel's bases have changed teams, each spawn point stays with its base.
    if (level.getMode() == sim::GameMode::Duel && layout.bases[0] != previousBase) {
        std::swap(layout.playerSpawnPoints[0], layout.playerSpawnPoints[1]);
        std::swap(layout.extraSpawnPoints[0], layout.extraSpawnPoints[1]);
    }
    applyMarkersAndPieces(level);
}

} // namespace tankcity::ui::editor

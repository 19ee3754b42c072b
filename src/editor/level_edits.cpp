#include "tankcity/editor/level_edits.hpp"

#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/editor/piece_edits.hpp"
#include "tankcity/editor/terrain_edits.hpp"

namespace tankcity::ui::editor {

sim::Level createBlankLevel() {
    sim::Level level;
    level.name = defaultLevelName;
    level.map = {sim::classicFieldCells, sim::classicFieldCells};
    level.layout = createClassicLayout(level.map);
    level.wave.arrivals = sim::createDefaultArrivals(level.wave.pace);
    markDefaultCarriers(level.wave.arrivals);
    paintArea(level, getClippedWallRect(level.layout.bases[0], level.map), {sim::Terrain::Brick});
    return level;
}

void resizeLevel(sim::Level& level, int columnCount, int rowCount) {
    if (level.map.getColumnCount() == columnCount && level.map.getRowCount() == rowCount) return;
    const bool isCompetitive = getModeDefinition(level).isCompetitive();
    sim::TileMap oldMap = level.map;
    const auto isAnchoredAtTop = [&](int row, int height) { return isCompetitive && row < height / 2; };
    const auto toNewCell = [&](Cell cell) {
        return Cell{cell.column + columnCount / 2 - oldMap.getColumnCount() / 2,
                    isAnchoredAtTop(cell.row, oldMap.getRowCount())
                        ? cell.row
                        : cell.row + rowCount - oldMap.getRowCount()};
    };

    // The inserted or removed rows may cross a wall, so the walls are rebuilt.
    sim::PerTeam<std::optional<sim::Terrain>> wallTerrains{};
    if (isCompetitive)
        for (const sim::TeamId team : level.layout.listBaseTeams())
            wallTerrains[team] = removeBase(oldMap, level.layout.getBaseCell(team));

    level.map = {columnCount, rowCount};
    forEachCellUnder(oldMap.getBounds(), [&](Cell cell) {
        const Cell target = toNewCell(cell);
        const bool isKept = level.map.contains(target) && isAnchoredAtTop(cell.row, oldMap.getRowCount()) ==
                                                              isAnchoredAtTop(target.row, rowCount);
        if (isKept && oldMap[cell].getTerrain() != sim::Terrain::Base) level.map[target] = oldMap[cell];
    });

    const Cell oldBase = level.layout.bases[0];
    relocateMarkers(level, [&](Cell marker) {
        Cell target = toNewCell(marker);
        if (marker == oldBase && !isCompetitive) return target; // it moves with its wall
        if (marker.row == 0) target.row = 0;
        if (marker.column == 0) target.column = 0;
        if (marker.column == oldMap.getColumnCount() - 2) target.column = columnCount - 2;
        return target;
    });
    for (const sim::TeamId team : level.layout.listBaseTeams())
        buildBaseWall(level.map, level.layout.getBaseCell(team), wallTerrains[team]);
    relocatePieces(level, toNewCell);
    normalizeMarkers(level);
}

} // namespace tankcity::ui::editor

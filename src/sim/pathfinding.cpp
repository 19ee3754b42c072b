#include "tankcity/sim/pathfinding.hpp"

namespace tankcity::sim {

namespace {

bool isPassableTile(Tile tile, Hull hull) {
    return tile.isDrivable(hull) || isDestructible(tile.getTerrain());
}

} // namespace

DistanceField::DistanceField(const TileMap& map)
    : columnCount_(map.getColumnCount() - 1), rowCount_(map.getRowCount() - 1) {
    costs_.fill(unreachable);
}

ReachabilityMap::ReachabilityMap(const TileMap& map, Hull hull)
    : passableBlocks_(findCellsIf(map, [hull](Tile tile) { return isPassableTile(tile, hull); }).toBlocks()) {
}

void ReachabilityMap::addReachableFrom(Cell start) {
    reachableBlocks_ = reachableBlocks_ | passableBlocks_.floodFill(start);
}

bool isPassable(Cell block, const TileMap& map, Hull hull) {
    const auto isCellPassable = [&](int columnOffset, int rowOffset) {
        return isPassableTile(map[{block.column + columnOffset, block.row + rowOffset}], hull);
    };
    return isCellPassable(0, 0) && isCellPassable(1, 0) && isCellPassable(0, 1) && isCellPassable(1, 1);
}

DistanceField computeDistanceToLand(const TileMap& map) {
    DistanceFieldBuilder builder{map};
    forEachCellUnder(map.getBounds(), [&](Cell block) {
        if (builder.getField().covers(block) && isPassable(block, map, Hull::Tracks)) builder.addGoal(block);
    });
    builder.propagate([&](Cell block, Direction /*direction*/) {
        return isPassable(block, map, Hull::Boat) ? 1 : DistanceField::unreachable;
    });
    return builder.getField();
}

} // namespace tankcity::sim

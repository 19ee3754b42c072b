#include "tankcity/sim/wall_planner.hpp"

#include "tankcity/sim/connectivity.hpp"

namespace tankcity::sim {

WallPlanner::WallPlanner(const World& world, Cell base, Terrain material)
    : world_(world), wallRect_(getClippedWallRect(base, world.map)),
      wallCells_(CellMask{wallRect_} - CellMask{base.getBlockRect()}), material_(material),
      terrain_(world.map) {}

BuildVerdict WallPlanner::tryBuild(const CellMask& cells) {
    TerrainMasks after = terrain_;
    after.ground = after.ground - cells;
    after.water = after.water - cells;
    after.brick = material_ == Terrain::Brick ? after.brick | cells : after.brick - cells;

    for (const PlayerTank& player : world_.players)
        if (material_ == Terrain::Steel && enclosesStart(player, after)) return BuildVerdict::EnclosesStart;
    for (const PlayerTank& player : world_.players)
        if (player.isSolid() && separatesFromStart(player, after)) return BuildVerdict::TrapsTank;
    if (world_.anySolidTank([&](Point position) { return blocksExit(position, after); }))
        return BuildVerdict::TrapsTank;
    terrain_ = after;
    return BuildVerdict::Allowed;
}

// The reference is the field with no wall, so that building cell by cell cannot halve the region repeatedly.
bool WallPlanner::enclosesStart(const PlayerTank& player, const TerrainMasks& after) const {
    const auto countBlocks = [&](const TerrainMasks& terrain) {
        return terrain.getPassableBlocks(Hull::Tracks)
            .floodFill(world_.layout.playerSpawnPoints[player.getIndex()])
            .size();
    };
    TerrainMasks withoutWall = terrain_;
    withoutWall.ground = terrain_.ground | (wallCells_ - terrain_.water);
    const int blockCount = countBlocks(after);
    return isEnclosure(blockCount, countBlocks(withoutWall)) && blockCount < countBlocks(terrain_);
}

// Each kind of path that exists must remain: by land or over water (X6), and around the wall or through it.
bool WallPlanner::separatesFromStart(const PlayerTank& player, const TerrainMasks& after) const {
    const auto hasPath = [&](TerrainMasks terrain, Hull hull, const CellMask& closedBrick) {
        terrain.brick = terrain.brick - closedBrick;
        return terrain.getPassableBlocks(hull)
            .floodFill(toCell(player.getPosition()))
            .contains(world_.layout.playerSpawnPoints[player.getIndex()]);
    };
    if (hasPath(after, Hull::Tracks, wallCells_)) return false; // which implies the other three
    const auto losesPath = [&](Hull hull) {
        return (hasPath(terrain_, hull, wallCells_) && !hasPath(after, hull, wallCells_)) ||
               (hasPath(terrain_, hull, {}) && !hasPath(after, hull, {}));
    };
    return losesPath(Hull::Tracks) || (world_.rules.getRuleSetConfig().hasBoats && losesPath(Hull::Boat));
}

// Whether a tank that is on the wall's cells, and can drive off them without firing, no longer could.
bool WallPlanner::blocksExit(Point tankPosition, const TerrainMasks& after) const {
    if (!makeBlockRect(tankPosition).overlaps(wallRect_)) return false;
    const CellMask blocksOffWall = (CellMask{world_.map.getBounds()} - wallCells_).toBlocks();
    const auto hasExit = [&](const TerrainMasks& terrain) {
        return !(terrain.ground.toBlocks().floodFill(toCell(tankPosition)) & blocksOffWall).empty();
    };
    return !hasExit(after) && hasExit(terrain_);
}

} // namespace tankcity::sim

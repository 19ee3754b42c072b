#include "tankcity/sim/connectivity.hpp"

namespace tankcity::sim {

// A tank is hit on a block that the shot's lane covers, or one cell beside or beyond it (B10).
CellMask findBlocksUnderFire(const CellMask& firingBlocks, const TerrainMasks& terrain) {
    const CellMask clearBlocks = terrain.getPassableBlocks(Hull::Boat) - firingBlocks;
    CellMask lanes = firingBlocks;
    for (const Direction direction : allDirections)
        for (CellMask front = firingBlocks; !front.empty(); lanes = lanes | front)
            front = front.translate(direction) & clearBlocks;
    lanes = lanes | lanes.translate(Direction::Left) | lanes.translate(Direction::Right);
    return lanes | lanes.translate(Direction::Up) | lanes.translate(Direction::Down);
}

// Out of line, or the flattened advanceWorld() would inline it.
[[gnu::noinline]] bool isObstructedByOwnWall(const PlayerTank& player, const World& world) {
    const TerrainMasks open{world.map};
    TerrainMasks closed = open;
    closed.brick =
        open.brick -
        CellMask{getClippedWallRect(world.layout.getBaseCell(world.getTeam(player.getIndex())), world.map)};
    if (closed.brick == open.brick) return false;

    const Cell block = toCell(player.getPositionOrSpawnPoint(world));
    const CellMask closedRegion = closed.getPassableBlocks(player.getHull()).floodFill(block);
    const CellMask openRegion = open.getPassableBlocks(player.getHull()).floodFill(block);
    if (!closedRegion.contains(world.layout.playerSpawnPoints[player.getIndex()]) ||
        isEnclosure(closedRegion.size(), openRegion.size()))
        return true;

    return std::ranges::any_of(world.layout.enemySpawnPoints, [&](Cell entry) {
        if (closedRegion.contains(entry)) return false;
        if (openRegion.contains(entry)) return true;
        const CellMask enemyRegion = open.getPassableBlocks(Hull::Tracks).floodFill(entry);
        return (enemyRegion & findBlocksUnderFire(closedRegion, closed)).empty() &&
               !(enemyRegion & findBlocksUnderFire(openRegion, open)).empty();
    });
}

bool isProtectedWallCell(Cell cell, const PlayerTank& player, const World& world) {
    return getBaseWallRect(world.layout.getBaseCell(world.getTeam(player.getIndex())))
               .contains(cell.getRect()) &&
           (world.map[cell].getTerrain() != Terrain::Brick || !isObstructedByOwnWall(player, world));
}

[[gnu::noinline]] SliverRule getSliverRule(const World& world) {
    if (world.tick < firstStalemateTick) return SliverRule::Solid;
    TerrainMasks terrain{world.map};
    terrain.brick = terrain.brick - findCellsIf(world.map, [](Tile tile) { return tile.isPartBrick(); });
    for (const PlayerTank& player : world.players) {
        if (!player.isSolid()) continue;
        const CellMask region =
            terrain.getPassableBlocks(player.getHull()).floodFill(getNearestBlock(player.getPosition()));
        for (const EnemyTank& enemy : world.enemies)
            if (enemy.isSolid() && !region.contains(getNearestBlock(enemy.getPosition())))
                return SliverRule::Removable;
    }
    return SliverRule::Solid;
}

bool isConnectedByLand(Cell from, Cell to, const TileMap& map) {
    return TerrainMasks{map}.getPassableBlocks(Hull::Tracks).floodFill(from).contains(to);
}

DistanceField computeDistanceToStartRegion(Cell start, const TileMap& map) {
    const TerrainMasks terrain{map};
    const CellMask startRegion = terrain.getPassableBlocks(Hull::Tracks).floodFill(start);
    const CellMask navigableBlocks = terrain.getPassableBlocks(Hull::Boat);
    DistanceFieldBuilder search{map};
    startRegion.forEachCell([&](Cell block) { search.addGoal(block); });
    search.propagate([&](Cell block, Direction /*direction*/) {
        return navigableBlocks.contains(block) ? 1 : DistanceField::unreachable;
    });
    return search.getField();
}

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/cell_mask.hpp"
#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

// Which parts of the field a tank can drive to or shoot at. The rules that prevent traps and stalemates use
// it.
namespace tankcity::sim {

inline constexpr int firstStalemateTick = 120 * ticksPerSecond; // A11, A12, B17, X6

// Returns the blocks on which a tank can be hit by a shot from any of `firingBlocks`, through brick too.
CellMask findBlocksUnderFire(const CellMask& firingBlocks, const TerrainMasks& terrain);

// Whether a region of `blockCount` blocks encloses a player who would have `openBlockCount` blocks without
// the base's wall (P13).
constexpr bool isEnclosure(int blockCount, int openBlockCount) {
    return 2 * blockCount <= openBlockCount;
}

// Whether the brick of the player's own base wall encloses the player, or separates it from its start, from
// an entry, or from every shot at an entry's enemies (H7).
bool isObstructedByOwnWall(const PlayerTank& player, const World& world);

// Whether `cell` is part of the player's own base or its wall, other than brick that obstructs the player.
bool isProtectedWallCell(Cell cell, const PlayerTank& player, const World& world);

// Returns Removable once the stage may be in a stalemate: from firstStalemateTick, while some player has no
// path to some enemy that avoids all part-bricks (B17).
SliverRule getSliverRule(const World& world);

// As countShotsToEnter for the world's map, under the world's sliver rule. That rule takes a flood fill, so
// it is computed only when needed, and kept in `cachedRule` for further calls on the same state of `world`.
inline std::optional<int> countShotsToEnter(const World& world, Cell block, Direction direction, Hull hull,
                                            std::optional<SliverRule>& cachedRule) {
    const std::optional<int> shotCount = countShotsToEnter(world.map, block, direction, hull);
    if (shotCount || world.tick < firstStalemateTick) return shotCount;
    const std::optional<int> withSlivers =
        countShotsToEnter(world.map, block, direction, hull, SliverRule::Removable);
    if (!withSlivers) return std::nullopt;
    if (!cachedRule) cachedRule = getSliverRule(world);
    return cachedRule == SliverRule::Removable ? withSlivers : std::nullopt;
}

inline std::optional<int> countShotsToEnter(const World& world, Cell block, Direction direction, Hull hull) {
    std::optional<SliverRule> cachedRule;
    return countShotsToEnter(world, block, direction, hull, cachedRule);
}

// Whether a tank on tracks has a path from `from` to `to`, through brick too.
bool isConnectedByLand(Cell from, Cell to, const TileMap& map);

// Returns the distance in cells, over water too, from each block to the land that is connected to `start`
// (X6).
DistanceField computeDistanceToStartRegion(Cell start, const TileMap& map);

} // namespace tankcity::sim

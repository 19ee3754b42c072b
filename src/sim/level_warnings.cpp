#include "tankcity/sim/level_warnings.hpp"

#include "tankcity/sim/ally.hpp"
#include "tankcity/sim/connectivity.hpp"
#include "tankcity/sim/sight.hpp"

namespace tankcity::sim {
namespace {

std::vector<LevelWarning> findArenaWarnings(const Level& arena) {
    const CellMask passableBlocks = TerrainMasks{arena.map}.getPassableBlocks(Hull::Tracks);
    std::vector<LevelWarning> warnings;
    arena.layout.forEachSpawnPoint([&](int playerIndex, Cell start) {
        const CellMask region = passableBlocks.floodFill(start);
        if (region.size() == 1) {
            warnings.push_back({LevelWarning::Kind::PlayerSealedIn, start});
            return;
        }
        for (const Cell base : arena.layout.bases) {
            bool canHit = base == arena.layout.getBaseCell(getDefaultTeam(arena.getMode(), playerIndex));
            for (const Direction direction : allDirections)
                forEachFiringPosition(arena.map, base, direction, maxCells, [&](const FiringPosition& spot) {
                    canHit |= region.contains(spot.block);
                });
            const LevelWarning warning{LevelWarning::Kind::BaseOutOfReach, base};
            if (!canHit && !std::ranges::contains(warnings, warning)) warnings.push_back(warning);
        }
    });
    for (const Cell entry : arena.layout.enemySpawnPoints)
        warnings.push_back({LevelWarning::Kind::EntryInArena, entry});
    return warnings;
}

std::vector<LevelWarning> findObjectiveWarnings(const Level& level) {
    const MissionConfig& mission = level.mission;
    std::vector<LevelWarning> warnings;
    if (mission.ally && mission.getObjective() == Objective::Escort && findConvoyRoute(level).empty())
        warnings.push_back({LevelWarning::Kind::ConvoyWithoutRoute, mission.ally->block});

    std::vector<Cell> targets{std::from_range, mission.targets};
    targets.append_range(mission.turrets);
    if (targets.empty() && !mission.boss) return warnings;
    const TerrainMasks terrain{level.map};
    const CellMask underFire = findBlocksUnderFire(
        terrain.getPassableBlocks(Hull::Tracks).floodFill(level.layout.playerSpawnPoints[0]), terrain);
    for (const Cell target : targets)
        if (!underFire.contains(target)) warnings.push_back({LevelWarning::Kind::TargetOutOfReach, target});
    if (mission.boss && (underFire & CellMask{mission.boss->getBodyRect()}).empty())
        warnings.push_back({LevelWarning::Kind::TargetOutOfReach, mission.boss->cell});
    return warnings;
}

std::vector<LevelWarning> findWaveWarnings(const Level& level) {
    const SpawnLayout& layout = level.layout;
    const TerrainMasks terrain{level.map};
    const CellMask passableBlocks = terrain.getPassableBlocks(Hull::Tracks);
    FixedVector<Cell, maxPlayers> starts;
    layout.forEachSpawnPoint([&](int /*playerIndex*/, Cell start) { starts.add(start); });
    FixedVector<CellMask, maxPlayers> regions;
    for (const Cell start : starts) regions.add(passableBlocks.floodFill(start));
    const auto isJoined = [&](Cell block) { return regions[0].contains(block); };
    if (std::ranges::all_of(starts, isJoined) && std::ranges::all_of(layout.enemySpawnPoints, isJoined))
        return {};

    FixedVector<CellMask, maxPlayers> underFire;
    for (const CellMask& region : regions) underFire.add(findBlocksUnderFire(region, terrain));
    std::vector<LevelWarning> warnings;
    CellMask enemyBlocks;
    for (const Cell entry : layout.enemySpawnPoints) {
        const CellMask entryRegion = passableBlocks.floodFill(entry);
        enemyBlocks = enemyBlocks | entryRegion;
        if ((entryRegion & underFire[0]).empty())
            warnings.push_back({LevelWarning::Kind::EntryOutOfReach, entry}); // player 1 may be alone
    }
    for (int player = 0; player < starts.size(); ++player)
        if (regions[player].size() == 1 || (underFire[player] & enemyBlocks).empty())
            warnings.push_back({LevelWarning::Kind::PlayerSealedIn, starts[player]});
    return warnings;
}

Level sealGatesWithoutSwitch(Level level) {
    if (std::ranges::contains(level.map.getTiles(), Tile{Terrain::Switch})) return level;
    forEachCellUnder(level.map.getBounds(), [&](Cell cell) {
        if (level.map[cell].getTerrain() == Terrain::Gate) level.map[cell] = Tile{Terrain::Steel};
    });
    return level;
}

} // namespace

std::vector<LevelWarning> findWarnings(const Level& level) {
    const Level sealedLevel = sealGatesWithoutSwitch(level);
    if (!gameModeDefinitions[level.getMode()].hasEnemies) return findArenaWarnings(sealedLevel);
    std::vector<LevelWarning> warnings = findWaveWarnings(sealedLevel);
    warnings.append_range(findObjectiveWarnings(sealedLevel));
    return warnings;
}

} // namespace tankcity::sim

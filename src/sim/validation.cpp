#include "tankcity/sim/validation.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/sim/enemy_hits.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/mission_validation.hpp"
#include "tankcity/sim/upgrades/arsenal_validation.hpp"
#include "tankcity/sim/validation_support.hpp"

namespace tankcity::sim {
namespace {

struct LayoutBlock {
    std::string field;
    Cell cell;
};

std::vector<LayoutBlock> listLayoutBlocks(const SpawnLayout& layout) {
    std::vector<LayoutBlock> blocks{{"/layout/base", layout.bases[0]}};
    for (int index = 1; index < layout.bases.size(); ++index)
        blocks.push_back({index == 1 ? "/layout/secondBase" : formatText("/layout/otherBases/{}", index - 2),
                          layout.bases[index]});
    layout.forEachSpawnPoint([&](int index, Cell cell) {
        blocks.push_back({index < layout.playerSpawnPoints.size()
                              ? formatText("/layout/starts/{}", index)
                              : formatText("/layout/extraStarts/{}", index - levelSpawnPointCount),
                          cell});
    });
    for (int index = 0; index < layout.enemySpawnPoints.size(); ++index)
        blocks.push_back({formatText("/layout/entries/{}", index), layout.enemySpawnPoints[index]});
    return blocks;
}

std::string formatLayout(const SpawnLayout& layout) {
    std::string text;
    for (const LayoutBlock& block : listLayoutBlocks(layout))
        text += formatText("{}{}", text.empty() ? "" : " ", formatCell(block.cell));
    return text;
}

OptionalError validateLayout(const SpawnLayout& layout, const TileMap& map) {
    const std::vector<LayoutBlock> blocks = listLayoutBlocks(layout);
    for (const LayoutBlock& block : blocks) {
        if (!map.getBounds().contains(block.cell.getBlockRect()))
            return makeError(block.field, formatCell(block.cell),
                             "a 2x2 block inside the map of " + formatMapSize(map));
        for (const LayoutBlock& other : blocks)
            if (&other != &block && other.cell.getBlockRect().overlaps(block.cell.getBlockRect()))
                return makeError(block.field, formatCell(block.cell),
                                 "a 2x2 block that does not overlap " + other.field);
    }
    return std::nullopt;
}

// The map must have base terrain exactly under the bases, and no terrain under the spawn points.
OptionalError validateMap(const TileMap& map, const SpawnLayout& layout) {
    TileMap expectedMap = map;
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (map[cell].getTerrain() == Terrain::Base) expectedMap[cell] = {};
    });
    applyLayout(layout, expectedMap);

    const auto getSymbol = [](Tile tile) {
        return terrainSymbols[static_cast<std::size_t>(tile.getTerrain())];
    };
    OptionalError error;
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (error || map[cell] == expectedMap[cell]) return;
        error = makeError(formatText("/map/{}", cell.row),
                          formatText("'{}' at column {}", getSymbol(map[cell]), cell.column),
                          formatText("'{}' to match /layout", getSymbol(expectedMap[cell])));
    });
    return error;
}

OptionalError validateTank(const Tank& tank, const TileMap& map) {
    if (!map.getBounds().contains(tank.getHitbox()))
        return makeError("/position", formatPoint(tank.getPosition()), "a position inside the map");
    if (tank.isSolid() && !map.canOccupy(tank.getHitbox(), Hull::Boat))
        return makeError("/position", formatPoint(tank.getPosition()),
                         "a position that overlaps no wall or base");
    const int maxSteps = tank.getState() == TankState::Spawning ? spawnSteps : explosionSteps;
    const bool hasTimer = tank.getState() == TankState::Spawning || tank.getState() == TankState::Exploding;
    if (hasTimer && (tank.getStepsLeft() < 1 || tank.getStepsLeft() > maxSteps))
        return makeError("/stepsLeft", tank.getStepsLeft(),
                         formatText("1 to {} while {}", maxSteps, toString(tank.getState())));
    return std::nullopt;
}

OptionalError validatePlayer(int playerIndex, const World& world) {
    const PlayerTank& player = world.players[playerIndex];
    const TankId expectedId{Side::Players, static_cast<std::uint8_t>(playerIndex)};
    if (player.getId() != expectedId)
        return makeError("/id", formatTankId(player.getId()), formatTankId(expectedId));
    if (player.isOut() && player.getState() != TankState::Absent)
        return makeError("/state", toString(player.getState()), "absent for a player with 0 lives");
    const bool canBeAbsent = player.isOut() || world.tick == 0 || world.phase != StagePhase::Fighting ||
                             world.getModeRules().isRespawnSuspended(playerIndex, world);
    if (player.getState() == TankState::Absent && !canBeAbsent)
        return makeError("/state", toString(player.getState()),
                         "another state for a player with lives and no respawn timer");
    // A wave that repeats has no limit of its own (O5).
    const int maxKillCount = world.mission.hasStoryPieces ? 1'000'000 : maxArrivals;
    for (const EnemyTraits& traits : enemyTraits)
        if (const int killCount = player.getKills()[traits.kind]; killCount > maxKillCount)
            return makeError(formatText("/kills/{}", static_cast<int>(traits.kind)), killCount,
                             formatText("at most {}", maxKillCount));
    return validateTank(player, world.map);
}

OptionalError validateEnemy(const EnemyTank& enemy, const World& world) {
    if (enemy.getId().side != Side::Enemies)
        return makeError("/id/side", toString(enemy.getId().side), "enemies");
    if (enemy.getState() == TankState::Absent)
        return makeError("/state", toString(enemy.getState()), "spawning, active or exploding");
    const int minHits = enemy.isSolid() ? 1 : 0;
    int maxHits = enemyTraits[enemy.getKind()].hitsToKill + countTeamPlates(enemy.getSlot(), world);
    if (enemy.getKind() == EnemyKind::Depot) maxHits = getDepotHits(world);
    if (isBossPart(enemy.getKind())) maxHits = 1000; // validateMission knows a boss's
    if (enemy.getHitsLeft() < minHits || enemy.getHitsLeft() > maxHits)
        return makeError("/hitsLeft", enemy.getHitsLeft(), formatText("{} to {}", minHits, maxHits));
    return validateTank(enemy, world.map);
}

OptionalError validateBullet(const Bullet& bullet, const World& world) {
    const bool isPlayerBullet = bullet.owner.side == Side::Players;
    if (isPlayerBullet && bullet.owner.index >= world.players.size())
        return makeError("/owner/number", bullet.owner.index,
                         formatText("less than the player count, {}", world.players.size()));
    if (!isPlayerBullet && !world.getModeDefinition().hasEnemies)
        return makeError("/owner/side", toString(bullet.owner.side), "players in a mode without enemies");
    if (const int slotCount = isPlayerBullet ? bulletsPerPlayer : 1; bullet.barrel >= slotCount)
        return makeError("/barrel", bullet.barrel, formatText("less than {}", slotCount));
    if (!world.map.getBounds().inflate(blockSize).containsPoint(bullet.position))
        return makeError("/position", formatPoint(bullet.position),
                         formatText("a position within {} px of the map", blockSize));
    return std::nullopt;
}

// The players of `world` must be those of `initialWorld`, followed by any that have joined (G18).
OptionalError validateJoinedPlayers(const World& world, const World& initialWorld) {
    const int playerCount = world.players.size();
    if (playerCount < initialWorld.players.size())
        return makeError("/players", formatListSize(playerCount),
                         "at least " + formatListSize(initialWorld.players.size()));
    if (world.teams.size() != playerCount)
        return makeError("/teams", formatListSize(world.teams.size()), formatListSize(playerCount));
    for (int index = 0; index < playerCount; ++index) {
        const TeamId team =
            index < initialWorld.teams.size() ? initialWorld.teams[index] : getDefaultTeam(world.mode, index);
        if (world.teams[index] != team)
            return makeError(formatText("/teams/{}", index), toString(world.teams[index]),
                             std::string{toString(team)});
    }

    const auto& spawnPoints = world.layout.playerSpawnPoints;
    if (const int count = std::max(playerCount, levelSpawnPointCount); spawnPoints.size() != count)
        return makeError("/layout/starts", formatListSize(spawnPoints.size()), formatListSize(count));
    SpawnLayout layout = initialWorld.layout;
    for (int index = layout.playerSpawnPoints.size(); index < playerCount; ++index)
        layout.playerSpawnPoints.add(spawnPoints[index]);
    if (world.layout != layout)
        return makeError("/layout", formatLayout(world.layout), "the level's " + formatLayout(layout));
    return validateLayout(layout, world.map);
}

// Checks the fields that never change during a stage.
OptionalError validateConstantFields(const World& world, const World& initialWorld) {
    if (world.map.getBounds() != initialWorld.map.getBounds())
        return makeError("/map", formatMapSize(world.map), "the level's " + formatMapSize(initialWorld.map));
    if (world.mode != initialWorld.mode)
        return makeError("/mode", toString(world.mode), std::string{toString(initialWorld.mode)});
    if (world.spawner.getTotalCount() != initialWorld.spawner.getTotalCount())
        return makeError("/spawner/arrivals", formatListSize(world.spawner.getTotalCount()),
                         formatListSize(initialWorld.spawner.getTotalCount()));
    return std::nullopt;
}

OptionalError validateModeState(const World& world) {
    const GameModeDefinition& definition = world.getModeDefinition();
    const auto inMode = [&](std::string_view expected) {
        return formatText("{} in {} mode", expected, definition.name);
    };
    if (world.modeState.index() != createModeState(world.mode).index()) {
        const bool hasDuelState = world.findModeState<VersusMode>() != nullptr;
        return makeError("/duel", hasDuelState ? "an object" : "null",
                         inMode(hasDuelState ? "null" : "an object"));
    }
    if (definition.isCompetitive() &&
        std::ranges::none_of(listTeams(world.mode), [&](TeamId team) { return world.bases[team].isAlive(); }))
        return makeError("/base/standing", false, inMode("at least 1 standing base"));
    if (const std::optional<TeamId> winner = world.getWinningTeam();
        winner && toIndex(*winner) >= definition.teamCount)
        return makeError("/duel/verdict/winner", toIndex(*winner),
                         inMode(formatText("less than {}", definition.teamCount)));
    if (!definition.hasEnemies && !world.enemies.empty())
        return makeError("/enemies", formatListSize(world.enemies.size()), inMode("an empty list"));
    if (!definition.usesSymmetricPhysics && world.tieBreaker != TieBreaker::FirstPlayer)
        return makeError("/toss", toString(world.tieBreaker), inMode(toString(TieBreaker::FirstPlayer)));
    return std::nullopt;
}

} // namespace

std::string ValidationError::toString(std::string_view parentPath) const {
    return formatText("{}{} is {}, expected {}", parentPath, field, value, expected);
}

OptionalError validateLevel(const Level& level) {
    const SpawnLayout& layout = level.layout;
    if (level.wave.arrivals.empty()) return makeError("/wave/arrivals", "empty", "at least 1 enemy");
    if (layout.bases.size() != gameModeDefinitions[level.getMode()].teamCount)
        return makeError("/layout/otherBases", formatListSize(layout.bases.size() - 2), "0 or 2 bases");
    if (layout.enemySpawnPoints.empty() && gameModeDefinitions[level.getMode()].hasEnemies)
        return makeError("/layout/entries", "empty", "at least 1 enemy spawn point");
    if (layout.playerSpawnPoints.size() != levelSpawnPointCount)
        return makeError("/layout/starts", formatListSize(layout.playerSpawnPoints.size()),
                         formatListSize(levelSpawnPointCount));
    if (OptionalError error = validateLayout(layout, level.map)) return error;
    if (OptionalError error = validateMap(level.map, layout)) return error;
    return validateMissionConfig(level);
}

OptionalError validateTeams(const Level& level, GameMode mode, const PlayerTeams& teams) {
    const GameModeDefinition& definition = gameModeDefinitions[mode];
    if (definition.teamCount != level.layout.bases.size())
        return makeError(
            "/mode", definition.name,
            formatText("a mode whose team count is the level's base count, {}", level.layout.bases.size()));
    if (teams.size() < definition.minPlayers)
        return makeError(
            "/players", formatListSize(teams.size()),
            formatText("{} to {} players in {} mode", definition.minPlayers, maxPlayers, definition.name));
    for (int index = 0; index < teams.size(); ++index)
        if (toIndex(teams[index]) >= definition.teamCount)
            return makeError(formatText("/teams/{}", index), toString(teams[index]),
                             formatText("a team of {} mode", definition.name));
    for (const TeamId team : listTeams(mode))
        if (std::ranges::count(teams, team) == 0)
            return makeError("/teams", formatText("a list without {}", toString(team)),
                             "at least 1 player in each team");
    return std::nullopt;
}

OptionalError validateWorld(const World& world, const World& initialWorld) {
    if (OptionalError error = validateConstantFields(world, initialWorld)) return error;
    if (OptionalError error = validateJoinedPlayers(world, initialWorld)) return error;
    if (OptionalError error = validateModeState(world)) return error;
    if (!world.isOver() && world.phaseTicks == gameOverTicks)
        return makeError("/phaseTicks", world.phaseTicks,
                         formatText("less than {} in phase {}", gameOverTicks, toString(world.phase)));
    if (world.spawner.getReserveCount() < 0)
        return makeError("/spawner/sent", world.spawner.getTotalCount() - world.spawner.getReserveCount(),
                         formatText("at most {}", world.spawner.getTotalCount()));
    if (world.powerUp && !world.map.getBounds().contains(world.powerUp->block.getBlockRect()))
        return makeError("/powerUp/block", formatCell(world.powerUp->block),
                         "a 2x2 block inside the map of " + formatMapSize(world.map));

    for (int index = 0; index < world.players.size(); ++index)
        if (const OptionalError error = validatePlayer(index, world))
            return prependPath(formatText("/players/{}", index), *error);
    if (OptionalError error = validateList(
            "/enemies", world.enemies, [&](const EnemyTank& enemy) { return validateEnemy(enemy, world); }))
        return error;
    if (OptionalError error = validateList(
            "/bullets", world.bullets, [&](const Bullet& bullet) { return validateBullet(bullet, world); }))
        return error;
    if (OptionalError error = validateMap(world.map, world.layout)) return error;
    if (OptionalError error = validateArsenal(world, initialWorld)) return error;
    return validateMission(world, initialWorld);
}

} // namespace tankcity::sim

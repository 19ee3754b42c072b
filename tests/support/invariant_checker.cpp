#include "support/invariant_checker.hpp"

#include "support/expedition_invariants.hpp"

#include <bitset>
#include <vector>

namespace tankcity::test {

using namespace sim;

namespace {

// The rules give no bound, only odds: the worst dead end is left about once in 250 ticks.
constexpr int maxStationaryTicks = 6000;

using Tanks = FixedVector<const Tank*, maxPlayers + maxEnemiesAtOnce>;

Tanks listSolidTanks(const World& world) {
    Tanks tanks;
    for (const PlayerTank& player : world.players)
        if (player.isSolid()) tanks.add(&player);
    for (const EnemyTank& enemy : world.enemies)
        if (enemy.isSolid()) tanks.add(&enemy);
    return tanks;
}

const Tank& getPreviousState(const Tank& tank, const World& before) {
    if (tank.getId().side == Side::Players) return before.players[tank.getId().index];
    return before.enemies[tank.getId().index];
}

bool isOnOpenGround(const Rect& box, const TileMap& map, Hull hull) {
    if (!map.getBounds().contains(box)) return false;
    bool open = true;
    forEachCellUnder(box, [&](Cell cell) { open &= map[cell].isDrivable(hull); });
    return open;
}

bool hasOpenDirection(const EnemyTank& enemy, const World& world) {
    const Tanks tanks = listSolidTanks(world);
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        const Rect ahead = enemy.getHitbox().translate(direction, 1);
        const auto blocks = [&](const Tank* other) {
            return other != &enemy && other->getHitbox().overlaps(ahead);
        };
        return (enemy.isAligned() || isVertical(direction) == isVertical(enemy.getFacing())) &&
               isOnOpenGround(ahead, world.map, enemy.getHull()) && std::ranges::none_of(tanks, blocks);
    });
}

// Returns the blocks that are reachable from `from` by the moves that canMove(block, direction) allows, by
// TileMap::getTileIndex.
std::bitset<maxCells> findReachableBlocks(Cell from, const TileMap& map, auto canMove) {
    std::bitset<maxCells> visited;
    visited.set(map.getTileIndex(from));
    for (std::vector<Cell> stack{from}; !stack.empty();) {
        const Cell block = stack.back();
        stack.pop_back();
        for (const Direction direction : allDirections) {
            const Cell next = block.getNeighbor(direction);
            if (!map.getBounds().contains(next.getBlockRect()) || visited[map.getTileIndex(next)] ||
                !canMove(block, direction))
                continue;
            visited.set(map.getTileIndex(next));
            stack.push_back(next);
        }
    }
    return visited;
}

// Removes barrels and a boss too, which shots also clear in the end.
TileMap removeBricks(TileMap map) {
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (isDestructible(map[cell].getTerrain()) || map[cell].getTerrain() == Terrain::Boss) map[cell] = {};
    });
    return map;
}

// Returns the blocks that a tank on `from` can reach by land, if it shoots away all brick.
std::bitset<maxCells> findLandRegion(Cell from, const TileMap& map) {
    const TileMap cleared = removeBricks(map);
    return findReachableBlocks(from, map, [&](Cell block, Direction direction) {
        return isOnOpenGround(block.getNeighbor(direction).getBlockRect(), cleared, Hull::Tracks);
    });
}

// Whether the tank is on land that it may leave over water without a boat. A boss's hull blocks the way (X6).
bool isCutOffByWater(const Tank& tank, const World& world) {
    TileMap map = world.map;
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (map[cell].getTerrain() == Terrain::Boss) map[cell] = Tile{Terrain::Steel};
    });
    const std::bitset<maxCells> region = findLandRegion(toCell(tank.getPosition()), map);
    const auto isInRegion = [&](Cell marker) { return region[world.map.getTileIndex(marker)]; };
    if (tank.getId().side == Side::Players)
        return !isInRegion(world.layout.playerSpawnPoints[tank.getId().index]);
    return world.tick >= 120 * ticksPerSecond && !isInRegion(world.layout.playerSpawnPoints[0]) &&
           std::ranges::none_of(world.layout.enemySpawnPoints, isInRegion);
}

std::string_view findPositionViolation(const Tank& tank, const World& before, const World& world) {
    const Tank& previous = getPreviousState(tank, before);
    const bool mayBeAfloat =
        world.rules.getRuleSetConfig().hasBoats && previous.isSolid() &&
        (previous.getHull() == Hull::Boat ||
         !isOnOpenGround(previous.getHitbox(), before.map, Hull::Tracks) ||
         (!isOnOpenGround(tank.getHitbox(), world.map, Hull::Tracks) && isCutOffByWater(previous, before)));
    const bool swims =
        tank.getId().side == Side::Enemies
            ? world.enemies[tank.getId().index].getAbility() == EnemyAbility::Swim
            : world.players[tank.getId().index].getPlayerState().loadout.chassis == Chassis::Hovercraft;
    if (!isOnOpenGround(tank.getHitbox(), world.map, mayBeAfloat || swims ? Hull::Boat : Hull::Tracks))
        return "a tank is in a wall, in the water or off the field";
    const int across = isVertical(tank.getFacing()) ? tank.getPosition().x : tank.getPosition().y;
    return tank.getId().side == Side::Enemies && across % cellSize != 0 ? "an enemy is off its lane" : "";
}

bool isAnyNewlyInsideAnother(const World& before, const World& world) {
    // A player spawns even if its spawn point is occupied (D8).
    const auto hasJustAppeared = [&](const Tank* tank) {
        return tank->getId().side == Side::Players && !getPreviousState(*tank, before).isSolid();
    };
    const Tanks tanks = listSolidTanks(world);
    for (const Tank* tank : tanks)
        for (const Tank* other : tanks)
            if (other != tank && other->getHitbox().overlaps(tank->getHitbox()) && !hasJustAppeared(tank) &&
                !hasJustAppeared(other) &&
                !getPreviousState(*tank, before)
                     .getHitbox()
                     .overlaps(getPreviousState(*other, before).getHitbox()))
                return true;
    return false;
}

// Whether the player can return to its start, if it shoots away all brick and no tank is in the way. Which
// water it may enter is the rule under test, so a probe tank asks the simulation.
bool canReturnToStart(const PlayerTank& player, const World& world) {
    World probeWorld = world;
    probeWorld.map = removeBricks(world.map);
    probeWorld.enemies = {};
    probeWorld.players = {};
    const auto canMove = [&](Cell block, Direction direction) {
        return PlayerTank{player.getIndex(), block, player.getPlayerState()}.findObstacleAhead(
                   direction, probeWorld) == Obstacle::None;
    };
    const Cell block = toCell(player.getPosition());
    const std::size_t startIndex = world.map.getTileIndex(world.layout.playerSpawnPoints[player.getIndex()]);
    return findLandRegion(block, world.map)[startIndex] ||
           findReachableBlocks(block, world.map, canMove)[startIndex];
}

// Whether a tank on `block` has an adjacent block to move to, if it shoots away all brick.
bool canLeaveBlock(Cell block, const TileMap& map) {
    const TileMap cleared = removeBricks(map);
    return std::ranges::any_of(allDirections, [&](Direction direction) {
        return isOnOpenGround(block.getNeighbor(direction).getBlockRect(), cleared, Hull::Tracks);
    });
}

bool hasWallBeenBuilt(const World& before, const World& world) {
    bool isBuilt = false;
    for (const TeamId team : world.layout.listBaseTeams())
        forEachCellUnder(getClippedWallRect(world.layout.getBaseCell(team), world.map), [&](Cell cell) {
            const Terrain terrain = world.map[cell].getTerrain();
            isBuilt |= isWall(terrain) && terrain != before.map[cell].getTerrain();
        });
    return isBuilt;
}

// Only building a wall and losing a boat take a path away, so only those ticks are checked.
bool isAnyPlayerTrapped(const World& before, const World& world) {
    const bool isWallBuilt = world.map != before.map && hasWallBeenBuilt(before, world);
    const auto hasLostBoat = [&](const PlayerTank& player) {
        return player.getHull() < before.players[player.getIndex()].getHull();
    };
    if (!isWallBuilt && std::ranges::none_of(world.players, hasLostBoat)) return false;
    // Gates, holes and broken bridges close a path for a time by design.
    const auto closesForTime = [](Tile tile) {
        return tile.getTerrain() == Terrain::Gate || tile.getTerrain() == Terrain::IceHole ||
               tile.getTerrain() == Terrain::BrokenBridge || tile.getTerrain() == Terrain::Ally;
    };
    if (world.mission.hasStoryPieces && std::ranges::any_of(world.map.getTiles(), closesForTime))
        return false;
    return std::ranges::any_of(world.players, [&](const PlayerTank& player) {
        const Cell start = world.layout.playerSpawnPoints[player.getIndex()];
        if (isWallBuilt && canLeaveBlock(start, before.map) && !canLeaveBlock(start, world.map)) return true;
        return (isWallBuilt || hasLostBoat(player)) && player.isSolid() && !canReturnToStart(player, world);
    });
}

// Whether the next enemy has a start time that has yet to come (O6).
bool isNextArrivalScheduled(const World& world) {
    int startSecond = 0;
    auto readStartSecond = [&]<class Field>(std::string_view /*name*/, const Field& field,
                                            auto... /*range*/) {
        if constexpr (std::same_as<Field, Arrivals>)
            startSecond = field[field.size() - world.spawner.getReserveCount()].startSecond;
    };
    if (world.spawner.getReserveCount() > 0) Spawner::visitFields(world.spawner, readStartSecond);
    return world.tick < startSecond * ticksPerSecond;
}

} // namespace

std::string_view InvariantChecker::findViolation(const World& before, const World& world,
                                                 const Events& events) {
    if (world.players.size() == before.players.size()) return findTickViolation(before, world, events);
    const int index = before.players.size();
    if (world.players.size() != index + 1) return "the player count has changed by other than one join";
    World beforeJoin = before; // with the new player absent, so that every player has a previous state
    beforeJoin.players.add({index, world.layout.playerSpawnPoints[index], {}});
    return findTickViolation(beforeJoin, world, events);
}

std::string_view InvariantChecker::findTickViolation(const World& before, const World& world,
                                                     const Events& events) {
    for (const Tank* tank : listSolidTanks(world))
        if (const std::string_view violation = findPositionViolation(*tank, before, world);
            !violation.empty())
            return violation;
    if (const std::string_view violation = findExpeditionViolation(before, world, events); !violation.empty())
        return violation;
    if (isAnyNewlyInsideAnother(before, world)) return "a tank is newly inside another";
    if (isAnyPlayerTrapped(before, world)) return "a rule has trapped a player";
    if (isAnyEnemyStuck(before, world, events)) return "an enemy with a way out stands still";
    if (world.getModeDefinition().isCompetitive() &&
        std::ranges::none_of(listTeams(world.mode), [&](TeamId team) { return world.bases[team].isAlive(); }))
        return "the bases of all teams are destroyed";
    return isStalled(before, world) ? "the stage cannot end" : "";
}

// On Hard an enemy stands still to shoot at something.
bool InvariantChecker::isAnyEnemyStuck(const World& before, const World& world, const Events& events) {
    for (const Event& event : events)
        if (event.source.side == Side::Enemies && event.source.index < maxEnemiesAtOnce &&
            (event.type == EventType::PlayerSpotted || event.type == EventType::BaseDestroyed))
            stationaryTicks_[event.source.index] = 0;
    for (const EnemyTank& enemy : world.enemies) {
        int& stationaryTicks = stationaryTicks_[enemy.getSlot()];
        if (!enemy.isActive() || enemy.isFixture() ||
            enemy.getPosition() != getPreviousState(enemy, before).getPosition())
            stationaryTicks = 0;
        else if (!world.enemiesAreFrozen() && !enemy.isFrozen() && hasOpenDirection(enemy, world) &&
                 ++stationaryTicks > maxStationaryTicks)
            return true;
    }
    return false;
}

// A round has a clock. In a stage, an empty field fills or is won, unless the players occupy the enemy spawn
// points, or the next enemy is not yet due.
bool InvariantChecker::isStalled(const World& before, const World& world) {
    if (world.getModeDefinition().hasRounds()) return world.tick > roundTicks + clearedTicks;
    const bool hasFreeEntry = std::ranges::any_of(
        world.layout.enemySpawnPoints, [&](Cell entry) { return !world.hasTankOn(entry.getBlockRect()); });
    const bool isIdle = world.enemies.empty() && world.phase == before.phase &&
                        (hasFreeEntry || world.spawner.getReserveCount() == 0) &&
                        !isNextArrivalScheduled(world);
    emptyTicks_ = isIdle ? emptyTicks_ + 1 : 0;
    return emptyTicks_ > gameOverTicks || world.phaseTicks > gameOverTicks;
}

void injectRandomEvents(World& world, Random& random) {
    const bool isExpedition = world.mode == GameMode::Expedition;
    if (world.getModeDefinition().hasEnemies && !isExpedition && !world.bases[defendingTeam].isAlive())
        world.bases[defendingTeam] = {};
    if (!random.rollOneIn(200)) return;
    const Tanks tanks = listSolidTanks(world);
    const auto kind = static_cast<PowerUpKind>(random.nextInt(powerUpTraits.size()));
    if (isExpedition && !isExpeditionDrop(kind)) return;
    if (!tanks.empty() && powerUpTraits[kind].odds[world.rules.ruleSet] > 0)
        world.powerUp = {kind, toCell(tanks[random.nextInt(tanks.size())]->getPosition())};
}

} // namespace tankcity::test

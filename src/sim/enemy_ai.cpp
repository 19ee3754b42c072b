#include "tankcity/sim/enemy_ai.hpp"

#include "tankcity/sim/connectivity.hpp"
#include "tankcity/sim/move_cost.hpp"
#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

#include <bitset>

namespace tankcity::sim {

namespace {

constexpr int sightRange = 96; // pixels
constexpr int maxShotsAtBase = 6;
constexpr int siegeRange = 40; // pixels; a longer line of fire is easy to guard

// Path costs, in ticks.
constexpr int cellTicks = 16;
constexpr int shotTicks = 30;
constexpr int lineOfFireTicks = 40; // for each cell in front of a player
constexpr int crowdedTicks = 48;    // for each cell that another enemy is on
constexpr int wrongSideTicks = 300; // for a firing position on the less favorable side of the target

enum class Role : std::uint8_t { Wanderer, Hunter, LeftFlank, RightFlank };

// H6
Role getRole(const EnemyTank& enemy, const World& world) {
    constexpr EnumArray<int, Role, 3> siegeRoles{{Role::LeftFlank, Role::RightFlank, Role::Hunter}};
    switch (getEnemyPhase(world)) {
    case EnemyPhase::Wander: return Role::Wanderer;
    case EnemyPhase::Hunt: return Role::Hunter;
    case EnemyPhase::Siege: break;
    }
    return siegeRoles[enemy.getSlot() % siegeRoles.size()];
}

void addGoalsAroundPlayer(const PlayerTank& player, const World& world, DistanceFieldBuilder& builder) {
    for (const Direction direction : allDirections) {
        const int initialCost = direction == getOpposite(player.getFacing()) ? wrongSideTicks : 0;
        forEachFiringPosition(world.map, getNearestBlock(player.getPositionOrSpawnPoint(world)), direction, 0,
                              [&](const FiringPosition& position) {
                                  if (position.range <= sightRange / 2)
                                      builder.addGoal(position.block, initialCost + position.range);
                              });
    }
}

void addGoalsAroundBase(Role role, const World& world, DistanceFieldBuilder& builder) {
    const Direction inward = role == Role::LeftFlank ? Direction::Right : Direction::Left;
    for (const Direction direction : allDirections) {
        const int initialCost = direction == inward ? 0 : wrongSideTicks;
        forEachFiringPosition(world.map, getDefendedBlock(world), direction, maxShotsAtBase,
                              [&](const FiringPosition& position) {
                                  if (position.range <= siegeRange && !position.isOffAxis)
                                      builder.addGoal(position.block,
                                                      initialCost + position.shots * shotTicks);
                              });
    }
}

bool isInPlayerLineOfFire(Cell block, const World& world) {
    return std::ranges::any_of(world.players, [&](const PlayerTank& player) {
        const Ray lineOfFire{player.getCenter(), player.getFacing()};
        const int range = lineOfFire.getForwardDistance(block.getBlockRect().getCenter());
        return player.isActive() &&
               lineOfFire.getLateralDistance(block.getBlockRect().getCenter()) < hitDistance && 0 <= range &&
               range < sightRange;
    });
}

// The edge cost of one enemy's path.
class EnemyMoveCost {
public:
    EnemyMoveCost(const EnemyTank& enemy, const World& world)
        : world_(world), model_{.hull = enemy.getHull(), .cellTicks = cellTicks, .shotTicks = shotTicks} {
        for (const EnemyTank& other : world.enemies)
            if (other.isSolid() && other.getSlot() != enemy.getSlot())
                forEachCellUnder(world.map.getBounds().clip(
                                     getNearestBlock(other.getPosition()).getRect().inflate(cellSize)),
                                 [&](Cell block) { isCrowded_[world.map.getTileIndex(block)] = true; });
    }

    int operator()(Cell block, Direction direction) const {
        return model_.computeCost(world_, block, direction, [&](int /*shotCount*/) {
            const Cell next = block.getNeighbor(direction);
            return (isInPlayerLineOfFire(next, world_) ? lineOfFireTicks : 0) +
                   (isCrowded_[world_.map.getTileIndex(next)] ? crowdedTicks : 0);
        });
    }

private:
    const World& world_;
    MoveCostModel model_;
    std::bitset<maxCells> isCrowded_;
};

Path findPathToGoals(DistanceFieldBuilder& builder, const EnemyTank& enemy, const World& world) {
    const EnemyMoveCost moveCost{enemy, world};
    const DistanceField& field = builder.getField();
    const Cell start = toCell(enemy.getPosition());
    // The path descends from `start`, so the search need not go on from any block that costs as much.
    builder.propagate([&](Cell block, Direction direction) {
        return field[block.getNeighbor(direction)] < field[start] ? moveCost(block, direction)
                                                                  : DistanceField::unreachable;
    });

    Path path;
    Direction facing = enemy.getFacing();
    for (Cell block = start; !path.full(); block = block.getNeighbor(facing)) {
        const std::optional<Direction> direction =
            followGradient(field, block, listTurnOrder(facing), 0, moveCost);
        if (!direction) break;
        facing = *direction;
        path.add(facing);
    }
    std::ranges::reverse(path);
    return path;
}

// Returns the blocks that the players who are still in the game can hit from the land around their starts.
CellMask findBlocksUnderPlayerFire(const TerrainMasks& terrain, const World& world) {
    const CellMask passableBlocks = terrain.getPassableBlocks(Hull::Tracks);
    CellMask firingBlocks;
    for (const PlayerTank& player : world.players)
        if (!player.isOut())
            firingBlocks =
                firingBlocks | passableBlocks.floodFill(world.layout.playerSpawnPoints[player.getIndex()]);
    return findBlocksUnderFire(firingBlocks, terrain);
}

} // namespace

Cell getAttackedBlock(const EnemyTank& enemy, const World& world) {
    const std::optional<Ally>& ally = world.mission.ally;
    return ally && enemy.getSlot() % 2 == 1 ? ally->getBlock() : getDefendedBlock(world);
}

Point selectDestination(const EnemyTank& enemy, EnemyIntent intent, const World& world) {
    const EnemyAbility ability = enemy.getAbility();
    if (ability == EnemyAbility::Repair)
        for (const EnemyTank& other : world.enemies)
            if (other.isFixture() && other.isActive()) return other.getCenter();
    if (ability == EnemyAbility::Repair || ability == EnemyAbility::Lob) {
        const auto& entries = world.layout.enemySpawnPoints;
        return entries[enemy.getSlot() % entries.size()].getBlockRect().getCenter();
    }
    if (intent == EnemyIntent::HeadForPlayer || ability == EnemyAbility::Cloak)
        return enemy.getTargetPlayer(world).getCenter();
    return getAttackedBlock(enemy, world).getBlockRect().getCenter();
}

const PlayerTank* findPlayerInSight(const EnemyTank& enemy, const World& world) {
    for (const PlayerTank& player : world.players) {
        const Point gap = player.getCenter() - enemy.getCenter();
        if (std::min(std::abs(gap.x), std::abs(gap.y)) >= hitDistance) continue; // in line on neither axis
        const Ray shot = makeShotRay(enemy.getCenter(), getDirectionTo(gap));
        const int range = shot.getForwardDistance(player.getCenter());
        if (!player.isActive() || player.getShieldTicks() > 0 || range > sightRange) continue;
        const bool isHidden = world.map[toCell(player.getCenter())].getTerrain() == Terrain::Forest;
        if (!isHidden && countShotsToClear(world.map, shot, range - hitDistance + 1) == 0) return &player;
    }
    return nullptr;
}

PlayerTank* findRammedPlayer(const EnemyTank& enemy, World& world) {
    for (PlayerTank& player : world.players)
        if (player.isActive() && player.getShieldTicks() == 0 &&
            !player.getHitbox().overlaps(enemy.getHitbox()) &&
            player.getHitbox().overlaps(enemy.getHitbox().translate(enemy.getFacing(), 1)))
            return &player;
    return nullptr;
}

std::optional<Direction> findDirectionToBase(const EnemyTank& enemy, const World& world) {
    const Role role = getRole(enemy, world);
    if ((role != Role::LeftFlank && role != Role::RightFlank) || !world.bases[defendingTeam].isAlive())
        return std::nullopt;
    const Point base = getBaseCenter(world);
    const Ray shot = makeShotRay(enemy.getCenter(), getDirectionTo(base - enemy.getCenter()));
    if (shot.getLateralDistance(base) != 0 || shot.getForwardDistance(base) - halfBlock > siegeRange)
        return std::nullopt;
    const std::optional<int> shots = countShotsToBase(world.map, shot, getDefendedBlock(world));
    return shots && *shots <= maxShotsAtBase ? std::optional{shot.direction} : std::nullopt;
}

Path findPath(const EnemyTank& enemy, const World& world) {
    const Role role = getRole(enemy, world);
    if (role == Role::Wanderer || world.isLossCertain(defendingTeam)) return {};
    DistanceFieldBuilder builder{world.map};
    if (role == Role::Hunter)
        addGoalsAroundPlayer(enemy.getTargetPlayer(world), world, builder);
    else
        addGoalsAroundBase(role, world, builder);
    return findPathToGoals(builder, enemy, world);
}

Path findPathToBase(const EnemyTank& enemy, const World& world) {
    DistanceFieldBuilder builder{world.map};
    for (const Direction side : allDirections) {
        const Cell block = getAttackedBlock(enemy, world).getNeighbor(side).getNeighbor(side);
        if (builder.getField().covers(block) && isPassable(block, world.map, enemy.getHull()))
            builder.addGoal(block);
    }
    return findPathToGoals(builder, enemy, world);
}

// Out of line, or the flattened advanceWorld() would inline it.
[[gnu::noinline]] std::optional<Path> findPathToLineOfFire(const EnemyTank& enemy, const World& world) {
    const TerrainMasks terrain{world.map};
    const CellMask enemyRegion =
        terrain.getPassableBlocks(Hull::Tracks).floodFill(toCell(enemy.getPosition()));
    const auto canDriveToEnemy = [&](const PlayerTank& player) {
        return !player.isOut() && enemyRegion.contains(world.layout.playerSpawnPoints[player.getIndex()]);
    };
    if (enemyRegion.empty() || std::ranges::any_of(world.players, canDriveToEnemy)) return std::nullopt;

    // A line of fire through the base's wall counts only if there is no other.
    TerrainMasks wallClosed = terrain;
    wallClosed.brick = terrain.brick - CellMask{getDefendedRect(world)};
    CellMask goals = enemyRegion & findBlocksUnderPlayerFire(wallClosed, world);
    if (goals.empty()) goals = enemyRegion & findBlocksUnderPlayerFire(terrain, world);
    if (goals.empty() || goals.contains(toCell(enemy.getPosition()))) return Path{};

    DistanceFieldBuilder builder{world.map};
    goals.forEachCell([&](Cell block) { builder.addGoal(block); });
    return findPathToGoals(builder, enemy, world);
}

} // namespace tankcity::sim

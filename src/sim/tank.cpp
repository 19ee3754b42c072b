#include "tankcity/sim/tank.hpp"

#include "tankcity/sim/connectivity.hpp"
#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

#include <utility>

namespace tankcity::sim {
namespace {

constexpr int cornerAssistRange = 6; // D5

// Returns `point` in one word, with x in the low half. Differences are exact only if no x is negative.
constexpr std::uint64_t packPoint(Point point) {
    return static_cast<std::uint32_t>(point.x) | std::uint64_t{static_cast<std::uint32_t>(point.y)} << 32U;
}

// Tests both axes at once. `a` and `b` are the top left corners of two blocks, from packPoint(). The blocks
// overlap if both halves of `offset` are from 0 to 30.
constexpr bool doPackedBlocksOverlap(std::uint64_t a, std::uint64_t b) {
    static_assert(blockSize == 16);
    constexpr std::uint64_t farMask = ~packPoint({31, 31});
    const std::uint64_t offset = a - (b - packPoint({15, 15}));
    return (offset & farMask) == 0 && ((offset + packPoint({1, 1})) & farMask) == 0;
}

// So that a tank that has lost its boat can leave the water, and do nothing else on it (X2).
[[gnu::cold, gnu::noinline]] bool leadsToLand(const Rect& tank, Direction direction, const TileMap& map) {
    if (!map.hasWaterUnder(tank)) return false;
    const DistanceField shore = computeDistanceToLand(map);
    const Cell block = toCell(tank.getTopLeft());
    return shore[block.getNeighbor(direction)] < shore[block];
}

// Whether a move from `block` takes a player who has no path by land to `start` closer to one (X6).
[[gnu::cold, gnu::noinline]] bool leadsToStartRegion(Cell block, Direction direction, Cell start,
                                                     const TileMap& map) {
    if (isConnectedByLand(block, start, map)) return false;
    const DistanceField distances = computeDistanceToStartRegion(start, map);
    return distances[block.getNeighbor(direction)] < distances[block];
}

// Whether it takes an enemy that has no path by land to any entry or start closer to an entry (X6).
[[gnu::cold, gnu::noinline]] bool leadsToEntryRegion(Cell block, Direction direction, const World& world) {
    const CellMask region = TerrainMasks{world.map}.getPassableBlocks(Hull::Tracks).floodFill(block);
    const auto isInRegion = [&](Cell marker) { return region.contains(marker); };
    if (std::ranges::any_of(world.layout.enemySpawnPoints, isInRegion) ||
        isInRegion(world.layout.playerSpawnPoints[0]))
        return false;
    return std::ranges::any_of(world.layout.enemySpawnPoints, [&](Cell entry) {
        return leadsToStartRegion(block, direction, entry, world.map);
    });
}

// B17
[[gnu::noinline]] void removeBrickSlivers(const Tank& tank, World& world, Events& events) {
    const Cell block = toCell(tank.getPosition());
    for (const Cell cell : getEnteredCells(block, tank.getFacing())) {
        if (!isInaccessibleSliver(world.map, block, tank.getFacing(), cell) ||
            getSliverRule(world) == SliverRule::Solid)
            continue;
        const bool isPlayer = tank.getId().side == Side::Players;
        if (isPlayer && isProtectedWallCell(cell, world.players[tank.getId().index], world)) continue;
        world.map[cell] = {};
        events.push_back({EventType::BrickBroken, cell.getRect().getCenter(), tank.getId()});
    }
}

} // namespace

void Tank::startSpawning(Point position, Direction facing) {
    position_ = position;
    facing_ = facing;
    state_ = TankState::Spawning;
    stepsLeft_ = spawnSteps;
}

void Tank::startExploding() {
    state_ = TankState::Exploding;
    stepsLeft_ = explosionSteps;
}

void Tank::updateStateTimer(World& world, Events& events) {
    if (state_ == TankState::Absent || --stepsLeft_ > 0) return;
    if (state_ == TankState::Spawning) {
        state_ = TankState::Active;
        onSpawned();
    } else {
        despawn();
        onExploded(world, events);
    }
}

// Tanks that already overlap do not block each other until they have parted (D3). That rule also keeps
// a tank from blocking itself.
bool Tank::isBlockedByTank(Point destination, const World& world) const {
    const std::uint64_t target = packPoint(destination);
    const std::uint64_t own = packPoint(position_);
    return world.anySolidTank([&](Point otherPosition) {
        const std::uint64_t other = packPoint(otherPosition);
        return doPackedBlocksOverlap(other, target) && other != own && !doPackedBlocksOverlap(other, own);
    });
}

bool Tank::canMoveFrom(const Rect& tankBox, Direction direction, const World& world) const {
    if (world.map.canEnterCells(tankBox, direction, Hull::Tracks)) return true;
    if (!world.rules.getRuleSetConfig().hasBoats && !world.mission.hasStoryPieces &&
        world.mode != GameMode::Expedition)
        return false;
    if (getHull() == Hull::Boat) return world.map.canEnterCells(tankBox, direction, Hull::Boat);
    if (!world.rules.getRuleSetConfig().hasBoats || !world.map.canEnterCells(tankBox, direction, Hull::Boat))
        return false;
    if (leadsToLand(tankBox, direction, world.map)) return true;

    const Cell block = toCell(tankBox.getTopLeft());
    if (id_.side == Side::Players)
        return leadsToStartRegion(block, direction, world.layout.playerSpawnPoints[id_.index], world.map);
    return world.tick >= firstStalemateTick && leadsToEntryRegion(block, direction, world);
}

Obstacle Tank::findObstacleAhead(Direction direction, const World& world) const {
    const Point ahead = position_ + toUnitVector(direction);
    // Between two lines of cells there is nothing new to meet, but for other tanks.
    const bool entersNewCells =
        isVertical(direction) ? position_.y % cellSize == 0 : position_.x % cellSize == 0;
    if (entersNewCells && !world.map.getBounds().contains(makeBlockRect(ahead))) return Obstacle::Edge;
    if (entersNewCells && !canMoveFrom(getHitbox(), direction, world)) return Obstacle::Terrain;
    return isBlockedByTank(ahead, world) ? Obstacle::Tank : Obstacle::None;
}

Obstacle Tank::advance(const World& world) {
    const Obstacle obstacle = findObstacleAhead(facing_, world);
    if (obstacle == Obstacle::None) position_ = position_ + toUnitVector(facing_);
    return obstacle;
}

void Tank::turn(Direction direction, const World& world, CornerAssist assist) {
    const bool isQuarterTurn = isVertical(direction) != isVertical(facing_);
    facing_ = direction;
    if (isQuarterTurn) snapToLane(world, assist);
}

// Either neighboring lane lies in cells that the tank already covers, so terrain never forbids a snap;
// only another tank can (D4).
void Tank::snapToLane(const World& world, CornerAssist assist) {
    const int offset = (isVertical(facing_) ? position_.x : position_.y) % cellSize;
    if (offset == 0) return;

    const Direction across = isVertical(facing_) ? Direction::Right : Direction::Down;
    Rect first = getHitbox().translate(across, -offset);
    Rect second = getHitbox().translate(across, cellSize - offset);
    if (2 * offset == cellSize ? world.tieBreaker == TieBreaker::FirstPlayer : 2 * offset > cellSize)
        std::swap(first, second);

    const auto isOpen = [&](const Rect& lane) {
        return world.map.getBounds().contains(lane.translate(facing_, 1)) &&
               canMoveFrom(lane, facing_, world);
    };
    const bool isSecondInRange = std::max(offset, cellSize - offset) <= cornerAssistRange;
    if (assist == CornerAssist::On && isSecondInRange && !isOpen(first) && isOpen(second))
        std::swap(first, second);

    if (!isBlockedByTank(first.getTopLeft(), world))
        position_ = first.getTopLeft();
    else if (!isBlockedByTank(second.getTopLeft(), world))
        position_ = second.getTopLeft();
}

void Tank::fire(const Gun& gun, World& world, Events& events) const {
    const Bullet bullet{
        .position = getCenter() + toUnitVector(facing_) * (blockSize / 2), // B6
        .owner = id_,
        .direction = facing_,
        .speed = gun.speed,
        .strength = gun.strength,
        .barrel = static_cast<std::uint8_t>(world.bullets.contains(getFirstBulletSlot(id_)) ? 1 : 0),
    };
    world.bullets.insert(bullet);
    events.push_back({EventType::Fired, bullet.position, id_});
    removeSliversInStalemate(world, events);
}

void Tank::removeSliversInStalemate(World& world, Events& events) const {
    if (world.tick >= firstStalemateTick && isAligned()) removeBrickSlivers(*this, world, events);
}

} // namespace tankcity::sim

#include "tankcity/sim/enemy_ai.hpp"
#include "tankcity/sim/enemy_tank.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"
#include "tankcity/sim/world.hpp"

#include <algorithm>

// The members of EnemyTank that use its ability (E19-E26).
namespace tankcity::sim {
namespace {

// The ticks from one use of each ability to the next, on Normal.
constexpr auto abilityCooldowns = [] {
    using enum EnemyAbility;
    EnumArray<EnemyAbility, int, static_cast<std::size_t>(Sentry) + 1> ticks{};
    ticks[Cloak] = 110;
    ticks[Flame] = 150;
    ticks[Charge] = 150;
    ticks[Burrow] = 270;
    ticks[LayMines] = 100;
    ticks[Repair] = 50;
    ticks[Lob] = 270;
    ticks[Sentry] = 90;
    return ticks;
}();

constexpr int flameLength = 2 * blockSize;
constexpr int chargeLength = 7 * blockSize;
constexpr int chargePixelsPerTick = 2;
constexpr int dazedSteps = 40;
constexpr int burrowRangeCells = 6;
constexpr int burrowAttemptCount = 6;
constexpr int burrowBaseMargin = 3 * cellSize; // it never surfaces nearer to the base's wall
constexpr int repairRange = 3 * cellSize;
constexpr int repairCellCount = 4;
constexpr int lobRange = 11 * blockSize;

int getWarningTicks(const World& world) {
    constexpr int normalWarningTicks = 40;
    return normalWarningTicks * world.rules.getDifficultyConfig().threatDelayFactor;
}

int getCooldownTicks(EnemyAbility ability, const World& world) {
    return abilityCooldowns[ability] * world.rules.getDifficultyConfig().threatDelayFactor;
}

// Returns the direction of a player in sight, or else of the attacked base, if that is in line within
// `range`.
std::optional<Direction> findTargetDirection(const EnemyTank& enemy, int range, const World& world) {
    const PlayerTank* player = findPlayerInSight(enemy, world);
    const bool attacksPlayer =
        player != nullptr &&
        isWithinChebyshevDistance(range + halfBlock, player->getCenter(), enemy.getCenter());
    if (!attacksPlayer && getEnemyPhase(world) == EnemyPhase::Wander) return std::nullopt;
    const Point target =
        attacksPlayer ? player->getCenter() : getAttackedBlock(enemy, world).getBlockRect().getCenter();
    const Ray line{enemy.getCenter(), getDirectionTo(target - enemy.getCenter())};
    if (line.getLateralDistance(target) >= hitDistance || line.getForwardDistance(target) > range + halfBlock)
        return std::nullopt;
    return line.direction;
}

// Returns the pixels that `enemy` can drive straight ahead over the terrain, up to `maxLength`.
int measureOpenLane(const EnemyTank& enemy, int maxLength, const TileMap& map) {
    int length = 0;
    while (length < maxLength &&
           map.canOccupy(enemy.getHitbox().translate(enemy.getFacing(), length + cellSize), enemy.getHull()))
        length += cellSize;
    return length;
}

bool layMine(const EnemyTank& enemy, World& world, Events& events) {
    const Cell cell = getEnteredCells(toCell(enemy.getPosition()), getOpposite(enemy.getFacing()))[0];
    if (!world.map.contains(cell) || world.hasTankOn(cell.getRect()) ||
        world.layout.hasSpawnPointOn(cell.getRect().inflate(cellSize)) ||
        (world.map[cell] != Tile{} && world.map[cell] != Tile{Terrain::Sand}))
        return false;
    changeTerrain(cell, Tile{Terrain::Mine}, world, events);
    return true;
}

bool lobShell(const EnemyTank& enemy, World& world, Events& events) {
    const PlayerTank& player = enemy.getTargetPlayer(world);
    if (!player.isActive() || !isWithinChebyshevDistance(lobRange, player.getCenter(), enemy.getCenter()))
        return false;
    scheduleStrike(
        {StrikeKind::Mortar, enemy.getId(), mortarWarningTicks, getMortarRect(player.getCenter(), world.map)},
        world, events);
    return true;
}

bool canSurfaceAt(Cell block, const World& world) {
    const Rect rect = block.getBlockRect();
    return world.map.canOccupy(rect, Hull::Tracks) && !world.hasTankOn(rect.inflate(cellSize)) &&
           !rect.overlaps(getDefendedRect(world).inflate(burrowBaseMargin));
}

} // namespace

void EnemyTank::updateAbility(World& world, Events& events) {
    if (!isActive() || isFrozen() || world.enemiesAreFrozen()) return;
    if (isCharging()) {
        continueCharge(world, events);
    } else if (isFixture() && waitSteps_ > 0) {
        if (--waitSteps_ == 0 && !world.bullets.contains(getFirstBulletSlot(getId())))
            fire({.speed = enemyTraits[getKind()].bulletSpeed}, world, events);
    } else if (abilityTicks_ > 0) {
        --abilityTicks_;
    } else if (isAligned() && intent_ != EnemyIntent::AimAtWall && useAbility(world, events) &&
               !isCharging()) {
        abilityTicks_ = getCooldownTicks(getAbility(), world);
    }
}

bool EnemyTank::useAbility(World& world, Events& events) {
    switch (getAbility()) {
    case EnemyAbility::Cloak: return aimFromCover(world, events);
    case EnemyAbility::Flame: return announceFlame(world, events);
    case EnemyAbility::Charge: return announceCharge(world, events);
    case EnemyAbility::Burrow: return burrow(world, events);
    case EnemyAbility::LayMines: return layMine(*this, world, events);
    case EnemyAbility::Repair: return repairSurroundings(world, events);
    case EnemyAbility::Lob: return lobShell(*this, world, events);
    case EnemyAbility::Sentry: return aimTurret(world, events);
    case EnemyAbility::None:
    case EnemyAbility::Swim: break;
    }
    return false;
}

bool EnemyTank::aimFromCover(World& world, Events& events) {
    if (!aimTurret(world, events)) return false;
    intent_ = EnemyIntent::AimAtPlayer;
    waitSteps_ = getWarningTicks(world) / enemyTraits[getKind()].getTicksPerStep();
    return true;
}

bool EnemyTank::aimTurret(World& world, Events& events) {
    const PlayerTank* player = findPlayerInSight(*this, world);
    if (player == nullptr || world.bullets.contains(getFirstBulletSlot(getId()))) return false;
    turn(getDirectionTo(player->getCenter() - getCenter()), world);
    waitSteps_ = getWarningTicks(world);
    events.push_back({EventType::PlayerSpotted, getCenter(), getId(), player->getId()});
    return true;
}

bool EnemyTank::announceFlame(World& world, Events& events) {
    const Cell ahead = getEnteredCells(toCell(getPosition()), getFacing())[0];
    const bool hasFuelAhead =
        world.map.contains(ahead) &&
        (world.map[ahead].getTerrain() == Terrain::Forest || isDestructible(world.map[ahead].getTerrain()));
    const std::optional<Direction> target = findTargetDirection(*this, flameLength, world);
    if (!target && !hasFuelAhead) return false;
    turn(target.value_or(getFacing()), world);
    plan_ = {};
    intent_ = EnemyIntent::Wait;
    waitSteps_ = getWarningTicks(world) / enemyTraits[getKind()].getTicksPerStep() + 1;
    const Rect line =
        traceLine(getAdjacentRect(getHitbox(), getFacing(), flameLength), getFacing(), world.map);
    scheduleStrike(
        {StrikeKind::Flame, getId(), static_cast<std::uint8_t>(getWarningTicks(world)), line, getFacing()},
        world, events);
    return true;
}

bool EnemyTank::announceCharge(World& world, Events& events) {
    const std::optional<Direction> target = findTargetDirection(*this, chargeLength, world);
    if (!target) return false;
    turn(*target, world);
    plan_ = {};
    intent_ = EnemyIntent::Charge;
    waitSteps_ = getWarningTicks(world);
    const int length = measureOpenLane(*this, chargeLength, world.map) + cellSize; // with what it will hit
    abilityTicks_ = length / chargePixelsPerTick;
    const Rect lane = world.map.getBounds().clip(getAdjacentRect(getHitbox(), getFacing(), length));
    scheduleStrike({StrikeKind::Charge, getId(), static_cast<std::uint8_t>(waitSteps_ + abilityTicks_), lane,
                    getFacing()},
                   world, events);
    return true;
}

void EnemyTank::continueCharge(World& world, Events& events) {
    rollTreads();
    if (waitSteps_ > 0) {
        --waitSteps_;
        return;
    }
    Obstacle obstacle = Obstacle::None;
    for (int pixel = 0; pixel < chargePixelsPerTick && obstacle == Obstacle::None; ++pixel)
        obstacle = advance(world);
    if (obstacle == Obstacle::None && abilityTicks_ > 1) {
        --abilityTicks_;
        return;
    }
    if (obstacle != Obstacle::None)
        events.push_back({EventType::ChargeEnded, makeShotRay(getCenter(), getFacing()).origin, getId()});
    if (PlayerTank* player = findRammedPlayer(*this, world)) player->takeDamage(getId(), world, events);
    if (obstacle == Obstacle::Terrain) {
        const Rect row = getAdjacentRect(getHitbox(), getFacing(), cellSize);
        damageDefendedObjects(row, getId(), world, events);
        forEachCellUnder(row, [&](Cell cell) { crushCell(cell, getId(), barrelFuseTicks, world, events); });
    }
    intent_ = EnemyIntent::Wait;
    waitSteps_ = dazedSteps;
    abilityTicks_ = getCooldownTicks(getAbility(), world);
}

// Of a few random blocks in range, it takes the nearest to the base.
bool EnemyTank::burrow(World& world, Events& events) {
    const Point base = getAttackedBlock(*this, world).getTopLeft();
    std::optional<Cell> destination;
    for (int attempt = 0; attempt < burrowAttemptCount; ++attempt) {
        Cell block = toCell(getPosition());
        block.column += world.random.nextInt(2 * burrowRangeCells + 1) - burrowRangeCells;
        block.row += world.random.nextInt(2 * burrowRangeCells + 1) - burrowRangeCells;
        if (canSurfaceAt(block, world) &&
            (!destination || getManhattanDistance(block.getTopLeft(), base) <
                                 getManhattanDistance(destination->getTopLeft(), base)))
            destination = block;
    }
    if (!destination) return true;
    events.push_back({EventType::Burrowed, getCenter(), getId()});
    startSpawning(destination->getTopLeft(), getDirectionTo(base - destination->getTopLeft()));
    plan_ = {};
    intent_ = EnemyIntent::Drive;
    return true;
}

bool EnemyTank::repairSurroundings(World& world, Events& events) {
    const Rect area = getHitbox().inflate(repairRange);
    if (rebuildBricks(area, repairCellCount, world, events) > 0) return true;
    for (EnemyTank& other : world.enemies) {
        if (&other == this || !other.isActive() || isBossPart(other.getKind()) ||
            !other.getHitbox().overlaps(area) || other.hitsLeft_ >= enemyTraits[other.getKind()].hitsToKill)
            continue;
        ++other.hitsLeft_;
        events.push_back({EventType::EnemyRepaired, other.getCenter(), getId(), other.getId()});
        break;
    }
    return true;
}

} // namespace tankcity::sim

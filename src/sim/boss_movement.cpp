#include "tankcity/sim/boss.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

#include <algorithm>

// The members of Boss that move it (Z3, Z9).
namespace tankcity::sim {
namespace {

constexpr int bossChargeWarningTicks = 60;
constexpr int bossStunTicks = 270;
constexpr int chargesPerBaseCharge = 3;

bool canBossCrush(Terrain terrain) {
    using enum Terrain;
    return std::ranges::contains(
        std::array{Empty, Brick, Forest, Ice, Base, Barrel, Fire, ThinIce, Sand, Mine}, terrain);
}

} // namespace

bool Boss::canEnter(const Rect& row, const World& world) const {
    const auto isImpassable = [&](Terrain terrain) {
        return getDefinition().wake == Terrain::Water ? terrain != Terrain::Water : !canBossCrush(terrain);
    };
    if (!world.map.getBounds().contains(row) || world.layout.hasSpawnPointOn(row) ||
        world.map.hasTerrain(row, isImpassable))
        return false;
    for (const EnemyTank& enemy : world.enemies)
        if (enemy.getKind() == EnemyKind::Turret && enemy.getHitbox().overlaps(row)) return false;
    return true;
}

void Boss::updateMovement(World& world, Events& events) {
    const BossMovement movement = getPhase().movement;
    if (movement == BossMovement::None) return;
    if (movement == BossMovement::Charge)
        forEachBossPart(world.enemies, [&](EnemyTank& part) { part.setShielded(!isStunned()); });
    if (isStunned()) {
        --stunTicks_;
        return;
    }
    if (isBossStrikePending(StrikeKind::Cannon, world) || --moveDelayTicks_ > 0) return;
    if (chargeCellsLeft_ > 0)
        continueCharge(world, events);
    else if (movement == BossMovement::Charge)
        announceCharge(world, events);
    else
        announceMove(world, events);
}

void Boss::announceMove(World& world, Events& events) {
    const BossPhaseDefinition& phase = getPhase();
    moveDelayTicks_ = phase.moveIntervalTicks * world.rules.getDifficultyConfig().threatDelayFactor;
    const auto getRow = [&](Direction direction) {
        return getAdjacentRect(getBodyRect(), direction, cellSize);
    };

    Direction direction = heading_;
    if (phase.movement == BossMovement::Advance) {
        int partCount = 0;
        forEachBossPart(world.enemies, [&](const EnemyTank& /*part*/) { ++partCount; });
        moveDelayTicks_ = moveDelayTicks_ * phase.getPartCount() / std::max(partCount, 1);
        direction = Direction::Down;
    } else if (!canEnter(getRow(heading_), world)) {
        heading_ = getOpposite(heading_);
        direction = phase.movement == BossMovement::Sweep ? Direction::Down : heading_;
    }
    if (canEnter(getRow(direction), world))
        scheduleStrike({StrikeKind::Crush, bossId, crushWarningTicks, getRow(direction), direction}, world,
                       events);
}

void Boss::announceCharge(World& world, Events& events) {
    const Rect body = getBodyRect();
    const PlayerTank& player = world.players[chargeCount_ % world.players.size()];
    const bool targetsBase = ++chargeCount_ % chargesPerBaseCharge == 0 || !player.isActive();
    const Point target = targetsBase ? getBaseCenter(world) : player.getCenter();

    // Of the directions that are open, it takes the one that leads furthest toward its target.
    heading_ = *std::ranges::max_element(allDirections, {}, [&](Direction direction) {
        return std::pair{canEnter(getAdjacentRect(body, direction, cellSize), world),
                         Ray{body.getCenter(), direction}.getForwardDistance(target)};
    });
    Rect row = getAdjacentRect(body, heading_, cellSize);
    for (chargeCellsLeft_ = 1; canEnter(row, world) && !world.map.hasTerrain(row, stopsBullets);
         row = row.translate(heading_, cellSize))
        ++chargeCellsLeft_;

    moveDelayTicks_ = bossChargeWarningTicks;
    const auto durationTicks =
        static_cast<std::uint8_t>(bossChargeWarningTicks + chargeCellsLeft_ * bossChargeCellTicks);
    const Rect lane =
        world.map.getBounds().clip(getAdjacentRect(body, heading_, chargeCellsLeft_ * cellSize));
    scheduleStrike({StrikeKind::Charge, bossId, durationTicks, lane, heading_}, world, events);
}

// Brick cushions a charge, and what it cannot crush stuns it.
void Boss::continueCharge(World& world, Events& events) {
    const Rect row = getAdjacentRect(getBodyRect(), heading_, cellSize);
    const bool isStunning = !canEnter(row, world);
    if (!isStunning) landStrike({StrikeKind::Crush, bossId, 0, row, heading_}, world, events);

    moveDelayTicks_ = bossChargeCellTicks;
    if (--chargeCellsLeft_ > 0 && lastMoveTick_ == world.tick) return;
    chargeCellsLeft_ = 0;
    moveDelayTicks_ = getPhase().moveIntervalTicks * world.rules.getDifficultyConfig().threatDelayFactor;
    if (isStunning) stunTicks_ = bossStunTicks * world.rules.getDifficultyConfig().threatDelayFactor;
    events.push_back({isStunning ? EventType::BossStunned : EventType::ChargeEnded, row.getCenter(), bossId});
}

void Boss::move(Direction direction, World& world, Events& events) {
    const Rect row = getAdjacentRect(getBodyRect(), direction, cellSize);
    if (isDestroyed_ || getPhase().movement == BossMovement::None || !canEnter(row, world) ||
        world.map.hasTerrain(row, stopsBullets) || world.hasTankOn(row))
        return;
    world.map.fill(getBodyRect(), getDefinition().wake);
    placement_.cell = placement_.cell.getNeighbor(direction);
    lastMoveTick_ = world.tick;
    lastMoveDirection_ = direction;
    forEachBossPart(world.enemies, [&](EnemyTank& part) {
        part.moveFixture(toCell(part.getPosition()).getNeighbor(direction));
    });
    stampHull(world);
    events.push_back(
        {.type = EventType::BossAdvanced, .position = row.getCenter(), .source = bossId, .area = row});
}

} // namespace tankcity::sim

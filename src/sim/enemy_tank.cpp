#include "tankcity/sim/enemy_tank.hpp"

#include "tankcity/sim/connectivity.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

#include <utility>

namespace tankcity::sim {

namespace {

constexpr int firstAbilityTicks = 90;

bool isLoaded(const EnemyTank& enemy, const World& world) {
    return !world.bullets.contains(playerBulletSlots + enemy.getSlot());
}

} // namespace

EnemyPhase getEnemyPhase(const World& world) {
    constexpr int ticksPerPeriod = 64; // T2
    const int periodCount = world.tick / ticksPerPeriod;
    EnemyPhase phase = EnemyPhase::Wander;
    if (periodCount > world.spawner.getIntervalTicks() / 8) phase = EnemyPhase::Hunt;
    if (periodCount > world.spawner.getIntervalTicks() / 4) phase = EnemyPhase::Siege;
    return std::min(phase, world.rules.getDifficultyConfig().lastPhase);
}

EnemyTank::EnemyTank(int slot, Arrival arrival, Cell entry)
    : Tank({Side::Enemies, static_cast<std::uint8_t>(slot)}, entry.getTopLeft(), Direction::Down),
      arrival_(arrival), hitsLeft_(enemyTraits[arrival.kind].hitsToKill) {
    startSpawning(getPosition(), getFacing());
    if (isFixture()) intent_ = EnemyIntent::Idle;
    if (isBulldozer()) intent_ = EnemyIntent::Bulldoze;
    if (getAbility() != EnemyAbility::None) abilityTicks_ = firstAbilityTicks;
}

EnemyTank EnemyTank::createFixture(int slot, EnemyKind kind, Cell block, int hitCount) {
    EnemyTank fixture{slot, {.kind = kind}, block};
    fixture.hitsLeft_ = hitCount;
    fixture.moveFixture(block);
    return fixture;
}

void EnemyTank::drive(World& world, Events& events) {
    if (world.enemiesAreFrozen()) return;
    switch (const EnemyIntent intent = std::exchange(intent_, EnemyIntent::Drive)) {
    case EnemyIntent::Drive:
    case EnemyIntent::Shoot:
        if (world.rules.getDifficultyConfig().enemiesHaveTactics && isArmed() && useTactics(world, events))
            break;
        if (!plan_.empty() && followPlan(world)) break; // A11
        if (isAligned() && world.random.rollOneIn(16))  // A1
            selectTarget(world);
        else
            moveForward(world);
        break;
    case EnemyIntent::Wait:
        if (--waitSteps_ > 0) intent_ = EnemyIntent::Wait;
        break;
    case EnemyIntent::AimAtPlayer:
    case EnemyIntent::AimAtWall: intent_ = --waitSteps_ > 0 ? intent : EnemyIntent::Shoot; break;
    case EnemyIntent::Bulldoze: driveBulldozer(world, events); [[fallthrough]];
    case EnemyIntent::Charge:
    case EnemyIntent::Idle: intent_ = intent; break;
    case EnemyIntent::Frozen:
        if (--waitSteps_ > 0)
            intent_ = intent;
        else if (isBulldozer())
            intent_ = EnemyIntent::Bulldoze;
        break;
    case EnemyIntent::Choose: selectDirection(world); break;
    case EnemyIntent::HeadForPlayer:
    case EnemyIntent::HeadForBase: turnToward(selectDestination(*this, intent, world), world); break;
    }
}

[[gnu::noinline]] bool EnemyTank::useTactics(World& world, Events& events) {
    if (isAligned() && isLoaded(*this, world)) {
        if (const PlayerTank* player = findPlayerInSight(*this, world)) {
            startAiming(EnemyIntent::AimAtPlayer, getDirectionTo(player->getCenter() - getCenter()), world);
            events.push_back({EventType::PlayerSpotted, getCenter(), getId(), player->getId()});
            return true;
        }
    }
    if (isAligned() && plan_.empty() && world.tick >= nextPlanTick_) {
        plan_ = findPath(*this, world);
        if (plan_.empty()) nextPlanTick_ = world.tick + replanDelayTicks;
    }
    if (!plan_.empty()) return followPlan(world);

    const std::optional<Direction> direction = isAligned() ? findDirectionToBase(*this, world) : std::nullopt;
    if (direction) startAiming(EnemyIntent::AimAtWall, *direction, world);
    return direction.has_value();
}

// H5
[[gnu::noinline]] bool EnemyTank::followPlan(World& world) {
    if (isAligned()) turn(plan_[plan_.size() - 1], world);
    const Obstacle obstacle = advance(world);
    if (obstacle == Obstacle::None) {
        rollTreads();
        if (isAligned()) plan_.removeLast();
    } else if (obstacle == Obstacle::Terrain &&
               countShotsToEnter(world, toCell(getPosition()), getFacing(), getHull())) {
        startAiming(EnemyIntent::AimAtWall, getFacing(), world);
    } else {
        plan_ = {}; // two enemies that kept their paths could deadlock
        nextPlanTick_ = world.tick + replanDelayTicks;
        return false;
    }
    return true;
}

void EnemyTank::startAiming(EnemyIntent aim, Direction direction, const World& world) {
    turn(direction, world);
    intent_ = aim;
    waitSteps_ = aimTicks / enemyTraits[getKind()].getTicksPerStep();
}

[[gnu::flatten]] void EnemyTank::moveForward(World& world) {
    rollTreads();
    const Obstacle obstacle = advance(world);
    if (obstacle == Obstacle::None) return;

    if (obstacle == Obstacle::Edge) { // D9
        turn(rotateClockwise(getFacing(), 1 + world.random.nextInt(3)), world);
    } else if (world.random.rollOneIn(4)) { // A3
        turn(getOpposite(getFacing()), world);
        if (isAligned()) intent_ = EnemyIntent::Choose;
    } else { // A2
        intent_ = EnemyIntent::Wait;
        waitSteps_ = 2;
    }
}

// A4
void EnemyTank::selectDirection(World& world) {
    if (world.random.rollOneIn(2))
        selectTarget(world);
    else
        turn(rotateClockwise(getFacing(), world.random.rollOneIn(2) ? 1 : 3), world);
}

void EnemyTank::selectTarget(World& world) {
    if (breakStalemate(world)) return;
    switch (getEnemyPhase(world)) {
    case EnemyPhase::Wander: turn(rotateClockwise(getFacing(), world.random.nextInt(4)), world); break;
    case EnemyPhase::Hunt: intent_ = EnemyIntent::HeadForPlayer; break;
    case EnemyPhase::Siege: intent_ = EnemyIntent::HeadForBase; break;
    }
}

[[gnu::noinline]] bool EnemyTank::breakStalemate(World& world) {
    if (world.tick < firstStalemateTick || nextPlanTick_ == hiddenPlanTick) return false;
    const std::optional<Path> path = findPathToLineOfFire(*this, world);
    if (!path) return false;
    plan_ = *path;
    if (plan_.empty()) turn(rotateClockwise(getFacing(), world.random.nextInt(4)), world);
    return true;
}

// A8
void EnemyTank::turnToward(Point target, World& world) {
    const Point gap = target - getCenter();
    const Direction horizontal = gap.x < 0 ? Direction::Left : Direction::Right;
    const Direction vertical = gap.y > 0 ? Direction::Down : Direction::Up;
    const bool goesAcross = gap.x != 0 && (gap.y == 0 || world.random.rollOneIn(2));
    turn(goesAcross ? horizontal : vertical, world);
}

const PlayerTank& EnemyTank::getTargetPlayer(const World& world) const {
    const int count = world.players.size();
    int index = getSlot() % count;
    for (int skipped = 0; skipped < count - 1 && world.players[index].isOut(); ++skipped)
        index = (index + 1) % count;
    return world.players[index];
}

// A10, H4
void EnemyTank::maybeFire(World& world, Events& events) const {
    if (!isActive()) return;
    // An aimed shot is never early, so that a player who sees the aim can count on it.
    if (intent_ < EnemyIntent::AimAtPlayer
            ? !world.random.rollOneIn(world.rules.getDifficultyConfig().fireOdds) || !isArmed()
            : intent_ != EnemyIntent::Shoot)
        return;
    const bool isFast = gear.gun || world.enemyShotsAreFast; // X5
    fire({.speed = isFast ? BulletSpeed::Fast : enemyTraits[getKind()].bulletSpeed,
          .strength = gear.gun ? Strength::BreaksSteel : Strength::Normal},
         world, events);
}

[[gnu::noinline]] HitResult EnemyTank::takeHit(const Bullet& bullet, World& world, Events& events) {
    if (deflects(bullet.direction, bullet.strength))
        events.push_back({EventType::ShotDeflected, bullet.position, bullet.owner, getId()});
    else
        takeDamage(1, bullet.owner, bullet.position, world, events);
    return HitResult::Explodes;
}

void EnemyTank::takeDamage(int hitCount, TankId attacker, Point position, World& world, Events& events) {
    if (isShielded_) return;
    if (std::exchange(arrival_.cargo, Cargo::None) == Cargo::PowerUp) dropPowerUp(attacker, world, events);
    for (int hit = 0; hit < hitCount && hitsLeft_ > 0; ++hit) {
        const bool isAbsorbed = std::exchange(gear.plates, false) || std::exchange(gear.boat, false) ||
                                std::exchange(gear.gun, false);
        if (!isAbsorbed) --hitsLeft_;
    }
    if (hitsLeft_ > 0) {
        events.push_back({EventType::ArmourStruck, position, attacker, getId()});
        return;
    }
    startExploding();
    events.push_back({EventType::EnemyDestroyed, getCenter(), attacker, getId()});
    if (attacker.side == Side::Players) world.players[attacker.index].creditKill(getKind(), world, events);
}

// P5
void EnemyTank::takeGrenade(TankId thrower, Events& events) {
    if (!isFixture()) destroy(thrower, events);
}

void EnemyTank::destroy(TankId source, Events& events) {
    if (!isActive()) return;
    startExploding();
    events.push_back({EventType::EnemyDestroyed, getCenter(), source, getId()});
}

bool EnemyTank::freeze(int durationTicks) {
    if (!isActive() || isFixture() || isCharging()) return false;
    waitSteps_ =
        std::max(durationTicks / enemyTraits[getKind()].getTicksPerStep(), isFrozen() ? waitSteps_ : 1);
    intent_ = EnemyIntent::Frozen;
    return true;
}

void EnemyTank::skipStep() {
    if (intent_ != EnemyIntent::Drive) return;
    intent_ = EnemyIntent::Wait;
    waitSteps_ = 1;
}

void EnemyTank::onExploded(World& world, Events& /*events*/) {
    world.enemies.remove(*this);
}

} // namespace tankcity::sim

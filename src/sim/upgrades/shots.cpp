#include "tankcity/sim/upgrades/shots.hpp"

#include "tankcity/sim/terrain_dynamics.hpp"
#include "tankcity/sim/upgrades/damage.hpp"
#include "tankcity/sim/upgrades/targeting.hpp"

namespace tankcity::sim {
namespace {

constexpr int shotSpeed = static_cast<int>(BulletSpeed::Fast);
constexpr int gunShotReserve = 32; // of maxShots, which only the tanks' own guns may use
constexpr int fragmentRange = 48;
constexpr int gadgetShotRange = 96;
constexpr int minRangeAfterTurn = 64;
constexpr int returnRange = 192;
constexpr int maxSwerveDistance = 48;
constexpr int interceptDistance = 12;
constexpr int diggingDistance = 24;
constexpr int diggingReloadTicks = 8;

// Only these damage terrain, so that automatic fire does not strip the field of its cover.
bool isFromGun(const Shot& shot) {
    return shot.weapon == Weapon::Gun || shot.weapon == Weapon::Ricochet;
}

// One tick of one shot. A shot whose pixelsLeft is 0 afterward is removed.
class ShotUpdater {
public:
    ShotUpdater(Shot& shot, CombatContext& context)
        : shot_(shot), context_(context), world_(context.world),
          stats_(context.arsenal.tanks[shot.playerIndex].stats) {}

    void update() {
        if (shot_.returnCount > 0)
            steerToOwner();
        else if (shot_.swerveCount < stats_[Stat::SwerveCount])
            swerveToEnemy();
        if (shot_.pixelsLeft == 0) return;

        shot_.position = getFlight().at(shotSpeed);
        const bool isStopped = collideWithTerrain() || collideWithBullets() || collideWithEnemies();
        shot_.pixelsLeft =
            static_cast<std::uint16_t>(isStopped ? 0 : std::max(shot_.pixelsLeft - shotSpeed, 0));
        if (shot_.pixelsLeft == 0 && isFromGun(shot_) && shot_.returnCount < stats_[Stat::ReturnCount])
            turnBack();
    }

private:
    Ray getFlight() const { return {shot_.position, shot_.direction}; }
    const PlayerTank& getOwner() const { return world_.players[shot_.playerIndex]; }
    Strength getStrength() const {
        return shot_.kind == ShotKind::Heavy ? Strength::BreaksSteel : Strength::Normal;
    }
    bool isIgnored(const EnemyTank& enemy) const {
        return (unsigned{shot_.ignoredSlots} >> enemy.getId().index & 1U) != 0;
    }

    void turn(Direction direction, int minRange) {
        shot_.direction = direction;
        shot_.pixelsLeft = std::max(shot_.pixelsLeft, static_cast<std::uint16_t>(minRange));
        if (isFromGun(shot_)) enqueueAtShot(EffectTrigger::Turn);
        if (shot_.weapon == Weapon::Gun) shot_.weapon = Weapon::Ricochet;
        context_.report(EventType::ShotTurned, shot_.playerIndex, shot_.position);
    }

    void turnBack() {
        ++shot_.returnCount;
        shot_.pierceCount = 0;
        shot_.ignoredSlots = 0;
        turn(getOpposite(shot_.direction), returnRange);
    }

    void steerToOwner() {
        const Point center = getOwner().getCenter();
        if (isWithinChebyshevDistance(hitDistance, shot_.position, center))
            shot_.pixelsLeft = 0;
        else if (getFlight().getForwardDistance(center) < shotSpeed)
            shot_.direction = getDirectionTo(center - shot_.position);
    }

    // A shot that is on course keeps to it.
    void swerveToEnemy() {
        const Ray flight = getFlight();
        for (const EnemyTank& enemy : world_.enemies) {
            if (std::abs(flight.getForwardDistance(enemy.getCenter())) > shotSpeed / 2 || isIgnored(enemy) ||
                !isTargetable(enemy))
                continue;
            const std::optional<Direction> direction =
                findClearShot(shot_.position, enemy, maxSwerveDistance, world_);
            if (!direction || hasEnemyInLine(flight, shot_.pixelsLeft, world_)) continue;
            ++shot_.swerveCount;
            turn(*direction, minRangeAfterTurn);
            return;
        }
    }

    // Toward the nearest enemy, in any direction but the blocked one.
    Direction selectBounceDirection() const {
        const EnemyTank* enemy =
            findNearestEnemy(world_, shot_.position, [](const EnemyTank&) { return true; });
        if (enemy == nullptr) return getOpposite(shot_.direction);
        const Point gap = enemy->getCenter() - shot_.position;
        if (getDirectionTo(gap) != shot_.direction) return getDirectionTo(gap);
        if (isVertical(shot_.direction)) return gap.x < 0 ? Direction::Left : Direction::Right;
        return gap.y < 0 ? Direction::Up : Direction::Down;
    }

    void enqueueAtShot(EffectTrigger trigger) {
        context_.enqueue({trigger, shot_.playerIndex, shot_.direction, 0, shot_.position});
    }

    void enqueueImpact() {
        if (shot_.kind != ShotKind::Fragment) enqueueAtShot(EffectTrigger::Impact);
    }

    bool tryPierce() {
        if (shot_.pierceCount >= stats_[Stat::PierceCount]) return false;
        ++shot_.pierceCount;
        return true;
    }

    // Digging at close range is as quick as with a classic gun.
    Impact damageTerrain(const Bullet& bullet) {
        const Impact impact = strikeTerrain(bullet, world_, context_.events);
        int& reloadTicks = context_.arsenal.tanks[shot_.playerIndex].reloadTicks;
        if (impact == Impact::Brick && shot_.direction == getOwner().getFacing() &&
            isWithinChebyshevDistance(diggingDistance, shot_.position, getOwner().getCenter()))
            reloadTicks = std::min(reloadTicks, diggingReloadTicks);
        return impact;
    }

    // Each of these returns whether the shot has stopped.
    bool collideWithTerrain() {
        if (shot_.returnCount > 0) return false;
        const Bullet bullet{shot_.position, getOwner().getId(), shot_.direction, BulletSpeed::Fast,
                            getStrength()};
        const Terrain obstacle = findObstacle(getFlight(), 0, world_);
        if (obstacle == Terrain::Empty)
            return shot_.weapon == Weapon::Gun && shot_.direction == getOwner().getFacing() &&
                   strikeFloor(bullet, world_, context_.events);
        if (isWall(obstacle) && world_.map.getBounds().containsPoint(shot_.position) &&
            stats_[Stat::GhostPixels] > 0 && hasEnemyInLine(getFlight(), stats_[Stat::GhostPixels], world_))
            return false;
        if (isFromGun(shot_) && damageTerrain(bullet) == Impact::Brick && tryPierce()) return false;

        // One more pixel, or a shot that turns here could graze the same wall with its second probe.
        shot_.position = getFlight().at(-shotSpeed - 1);
        enqueueImpact();
        if (shot_.bounceCount >= stats_[Stat::BounceCount]) return true;
        ++shot_.bounceCount;
        shot_.ignoredSlots = 0;
        shot_.pixelsLeft = 0; // a bounce leaves only a short range
        turn(selectBounceDirection(), minRangeAfterTurn);
        return false;
    }

    bool collideWithBullets() {
        const bool intercepts = shot_.interceptCount < stats_[Stat::InterceptCount];
        const Rect area = makeSquare(shot_.position, intercepts ? interceptDistance : cancelDistance);
        if (destroyBullets(area, shot_.playerIndex, context_) == 0) return false;
        if (isFromGun(shot_)) enqueueAtShot(EffectTrigger::Intercept);
        if (intercepts) ++shot_.interceptCount;
        return !intercepts;
    }

    bool collideWithEnemies() {
        for (EnemyTank& enemy : world_.enemies) {
            if (!isWithinChebyshevDistance(hitDistance, shot_.position, enemy.getCenter()) ||
                !enemy.isActive() || isIgnored(enemy))
                continue;
            enqueueImpact();
            if (enemy.deflects(shot_.direction, getStrength())) {
                context_.events.push_back(
                    {EventType::ShotDeflected, shot_.position, getOwner().getId(), enemy.getId()});
                return true;
            }
            damageEnemy(enemy, {shot_.playerIndex, shot_.weapon, shot_.damage}, context_);
            context_.enqueue(makeEnemyStimulus(EffectTrigger::Hit, shot_.playerIndex, enemy));
            shot_.ignoredSlots |= static_cast<std::uint16_t>(1U << enemy.getId().index);
            return !tryPierce();
        }
        return false;
    }

    Shot& shot_;
    CombatContext& context_;
    World& world_;
    const TankStats& stats_;
};

// A fragment leaves the enemy that it starts in alone.
std::uint16_t findOverlappedSlots(Point position, const World& world) {
    unsigned slots = 0;
    for (const EnemyTank& enemy : world.enemies)
        if (isWithinChebyshevDistance(hitDistance, position, enemy.getCenter()))
            slots |= 1U << enemy.getId().index;
    return static_cast<std::uint16_t>(slots);
}

} // namespace

void launchShot(const Ray& flight, int playerIndex, Weapon weapon, CombatContext& context) {
    auto& shots = context.arsenal.shots;
    if (shots.size() >= maxShots - (weapon == Weapon::Gun ? 0 : gunShotReserve)) return;
    const TankSystems& systems = context.arsenal.tanks[playerIndex];
    Shot shot{.position = flight.origin,
              .direction = flight.direction,
              .playerIndex = static_cast<std::uint8_t>(playerIndex),
              .weapon = weapon,
              .pixelsLeft = gadgetShotRange};
    if (weapon == Weapon::Gun || weapon == Weapon::Reflected) {
        shot.kind = systems.shotKind;
        shot.damage = static_cast<std::uint8_t>(systems.stats[Stat::Damage]);
        shot.pixelsLeft = static_cast<std::uint16_t>(weapon == Weapon::Gun ? systems.stats[Stat::RangePixels]
                                                                           : maxFieldCells * cellSize);
    } else if (weapon == Weapon::Fragment) {
        shot.kind = ShotKind::Fragment;
        shot.pixelsLeft = fragmentRange;
        shot.ignoredSlots = findOverlappedSlots(flight.origin, context.world);
    } else {
        shot.kind = ShotKind::Pellet;
    }
    shots.add(shot);
}

void updateShots(CombatContext& context) {
    for (Shot& shot : context.arsenal.shots) ShotUpdater{shot, context}.update();
    const Rect bounds = context.world.map.getBounds().inflate(blockSize);
    context.arsenal.shots.removeIf(
        [&](const Shot& shot) { return shot.pixelsLeft == 0 || !bounds.containsPoint(shot.position); });
}

} // namespace tankcity::sim

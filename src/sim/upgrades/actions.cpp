#include "tankcity/sim/upgrades/actions.hpp"

#include "tankcity/sim/base_condition.hpp"
#include "tankcity/sim/upgrades/damage.hpp"
#include "tankcity/sim/upgrades/gadgets.hpp"
#include "tankcity/sim/upgrades/shots.hpp"
#include "tankcity/sim/upgrades/targeting.hpp"

namespace tankcity::sim {
namespace {

constexpr int flankShotRange = 112;
constexpr int beamWidth = 8;
constexpr int jetWidth = 24;
constexpr int absorbShieldTicks = 90;
constexpr int gadgetSetupTicks = 20;

FixedVector<Direction, 4> listDirections(Spread spread, Direction forward) {
    switch (spread) {
    case Spread::Back: return {getOpposite(forward)};
    case Spread::Sides: return {rotateClockwise(forward, 1), rotateClockwise(forward, 3)};
    case Spread::Cross: break;
    }
    return {Direction::Up, Direction::Right, Direction::Down, Direction::Left};
}

// A shot starts one move behind the muzzle, so that it probes the first piece in front of that.
void fireBarrel(const PlayerTank& player, Direction direction, int sideOffset, CombatContext& context) {
    const Point origin = player.getCenter() + toUnitVector(rotateClockwise(direction, 1)) * sideOffset;
    launchShot({Ray{origin, direction}.at(halfBlock - pieceSize), direction}, player.getIndex(), Weapon::Gun,
               context);
}

// One overload for each alternative of Action.
class ActionPerformer {
public:
    ActionPerformer(const Stimulus& stimulus, CombatContext& context)
        : stimulus_(stimulus), context_(context), world_(context.world), playerIndex_(stimulus.playerIndex),
          player_(world_.players[playerIndex_]) {}

    bool operator()(std::monostate /*action*/) { return false; }

    bool operator()(FireGuns action) {
        for (const Direction direction : listDirections(action.spread, stimulus_.direction))
            fireBarrel(player_, direction, 0, context_);
        return true;
    }

    bool operator()(FireFragments action) {
        for (const Direction direction : listDirections(action.spread, stimulus_.direction))
            launchShot({stimulus_.position, direction}, playerIndex_, Weapon::Fragment, context_);
        return true;
    }

    bool operator()(FireAtFlank /*action*/) {
        const int range = std::min(context_.getStat(playerIndex_, Stat::RangePixels), flankShotRange);
        for (const EnemyTank& enemy : world_.enemies) {
            const std::optional<Direction> direction =
                isTargetable(enemy) ? findClearShot(player_.getCenter(), enemy, range, world_) : std::nullopt;
            if (!direction || direction == player_.getFacing()) continue;
            fireBarrels(player_, *direction, context_);
            context_.events.back().weapon = Weapon::Turret; // the player has not fired
            return true;
        }
        return false;
    }

    bool operator()(FireBeam action) {
        sweepLane(EventType::BeamFired, {beamWidth, maxFieldCells * cellSize},
                  {playerIndex_, Weapon::Beam, action.damage});
        return true;
    }

    bool operator()(FireJet action) {
        sweepLane(EventType::JetFired, {jetWidth, action.length}, {playerIndex_, Weapon::Fire});
        return true;
    }

    bool operator()(Explode action) {
        explodeAt(stimulus_.position, 0, {playerIndex_, Weapon::Blast, action.damage}, context_);
        return true;
    }

    bool operator()(Bombard action) {
        FixedVector<const EnemyTank*, maxEnemiesAtOnce> targets;
        while (targets.size() < action.targetCount) {
            const EnemyTank* target =
                findNearestEnemy(world_, getBaseCenter(world_), [&](const EnemyTank& enemy) {
                    return !std::ranges::contains(targets, &enemy) && !isNearEntry(enemy.getCenter(), world_);
                });
            if (target == nullptr ||
                !addGadget(createGadget(GadgetKind::Shell, target->getCenter(), shellFlightTicks), context_))
                break;
            context_.report(EventType::ShellLaunched, playerIndex_, player_.getCenter(), target->getHitbox());
            targets.add(target);
        }
        return !targets.empty();
    }

    bool operator()(PlaceGadget action) {
        const Point position =
            action.kind == GadgetKind::BaseTurret ? getBaseCenter(world_) : stimulus_.position;
        if (action.kind == GadgetKind::Wreck && isNearEntry(position, world_)) return false;
        Gadget gadget = createGadget(action.kind, position, action.lifetimeTicks);
        for (int index = 0; index < action.count; ++index) {
            gadget.facing = rotateClockwise(stimulus_.direction, index * 4 / action.count);
            if (!addGadget(gadget, context_)) return false;
        }
        if (action.kind == GadgetKind::Mine || action.kind == GadgetKind::Sentry ||
            action.kind == GadgetKind::Wreck)
            context_.report(EventType::GadgetPlaced, playerIndex_, position);
        return true;
    }

    bool operator()(Freeze action) {
        bool isAnyNewlyFrozen = false;
        for (EnemyTank& enemy : world_.enemies)
            if (isWithinRadius(enemy, stimulus_.position, action.radius) && !enemy.isFrozen())
                isAnyNewlyFrozen |= enemy.freeze(action.durationTicks);
        if (isAnyNewlyFrozen) reportAround(EventType::FrostSpread, action.radius);
        return isAnyNewlyFrozen;
    }

    bool operator()(RaiseAlarm action) {
        for (EnemyTank& enemy : world_.enemies) enemy.freeze(action.durationTicks);
        context_.report(EventType::AlarmRang, playerIndex_, getBaseCenter(world_));
        return true;
    }

    bool operator()(ChainArc action) {
        FixedVector<int, maxEnemiesAtOnce> struckSlots{stimulus_.enemySlot};
        Point origin = stimulus_.position;
        while (struckSlots.size() <= action.jumpCount) {
            EnemyTank* target = findNearestEnemy(world_, origin, [&](const EnemyTank& enemy) {
                return isWithinRadius(enemy, origin, action.range) &&
                       !std::ranges::contains(struckSlots, enemy.getSlot());
            });
            if (target == nullptr) break;
            strikeWithArc(std::exchange(origin, target->getCenter()), *target);
            struckSlots.add(target->getSlot());
        }
        return struckSlots.size() > 1;
    }

    bool operator()(GuardBase action) {
        const Point origin = getBaseCenter(world_);
        EnemyTank* target = findNearestEnemy(world_, origin, [&](const EnemyTank& enemy) {
            return isWithinRadius(enemy, origin, action.range);
        });
        if (target != nullptr) strikeWithArc(origin, *target);
        return target != nullptr;
    }

    // It is kept for when something is near.
    bool operator()(EmitShockwave action) {
        bool hasHit =
            destroyBullets(makeSquare(stimulus_.position, action.radius), playerIndex_, context_) > 0;
        for (EnemyTank& enemy : world_.enemies)
            if (isWithinRadius(enemy, stimulus_.position, action.radius))
                hasHit |= damageEnemy(enemy, {playerIndex_, Weapon::Blast}, context_);
        if (hasHit) reportAround(EventType::ShockwaveSpread, action.radius);
        return hasHit;
    }

    bool operator()(Smash action) {
        if (!damageEnemy(world_.enemies[stimulus_.enemySlot], {playerIndex_, Weapon::Ram, action.damage},
                         context_))
            return false;
        context_.report(EventType::Rammed, playerIndex_,
                        makeShotRay(player_.getCenter(), player_.getFacing()).origin);
        getSystems().straightTicks = 0;
        return true;
    }

    bool operator()(CrushBricks /*action*/) {
        const Rect ahead = getAdjacentRect(player_.getHitbox(), player_.getFacing(), 1);
        if (!world_.map.getBounds().contains(ahead)) return false;
        forEachCellUnder(ahead, [&](Cell cell) {
            if (world_.map[cell].getTerrain() == Terrain::Brick &&
                !getDefendedRect(world_).contains(cell.getRect()))
                crushCell(cell, player_.getId(), barrelFuseTicks, world_, context_.events);
        });
        return true;
    }

    bool operator()(Accelerate /*action*/) {
        if (player_.isActionTick(world_.tick)) player_.drift(player_.getFacing(), world_);
        return true;
    }

    bool operator()(StartRapidFire action) {
        getSystems().rapidFireTicks = std::max(getSystems().rapidFireTicks, action.durationTicks);
        return true;
    }

    bool operator()(RaiseShield action) {
        player_.raiseShield(std::max(player_.getShieldTicks(), action.durationTicks));
        return true;
    }

    bool operator()(BlockBullet /*action*/) {
        context_.report(EventType::BulletBlocked, playerIndex_, stimulus_.position);
        return true;
    }

    bool operator()(ReflectBullet /*action*/) {
        launchShot({stimulus_.position, player_.getFacing()}, playerIndex_, Weapon::Reflected, context_);
        context_.report(EventType::BulletReflected, playerIndex_, stimulus_.position);
        return true;
    }

    // The caller of the trigger spares the target.
    bool operator()(AbsorbHit /*action*/) {
        if (stimulus_.trigger == EffectTrigger::FatalHit) return (*this)(RaiseShield{absorbShieldTicks});
        context_.report(EventType::BaseShielded, playerIndex_, stimulus_.position);
        return true;
    }

    bool operator()(RepairWall /*action*/) {
        // A repair that a tank prevents costs a path search, so it is not retried on every tick.
        const std::optional<Cell> cell =
            world_.tick % (ticksPerSecond / 2) == 0 ? repairWallCell(world_) : std::nullopt;
        if (cell) context_.report(EventType::WallRepaired, playerIndex_, cell->getRect().getCenter());
        return cell.has_value();
    }

private:
    TankSystems& getSystems() { return context_.arsenal.tanks[playerIndex_]; }

    Gadget createGadget(GadgetKind kind, Point position, int lifetimeTicks) const {
        return {position,
                kind,
                stimulus_.playerIndex,
                stimulus_.direction,
                gadgetSetupTicks,
                static_cast<std::uint16_t>(lifetimeTicks)};
    }

    void reportAround(EventType type, int radius) {
        context_.report(type, playerIndex_, stimulus_.position, makeSquare(stimulus_.position, radius));
    }

    void strikeWithArc(Point origin, EnemyTank& target) {
        context_.report(EventType::ArcStruck, playerIndex_, origin, target.getHitbox());
        damageEnemy(target, {playerIndex_, Weapon::Arc}, context_);
    }

    // Attacks the tanks and bullets in a lane in front of the tank through any terrain. The height of `size`
    // is its length.
    void sweepLane(EventType type, Size size, const Attack& attack) {
        const Point muzzle = makeShotRay(player_.getCenter(), player_.getFacing()).origin;
        const Rect muzzleRect =
            makeSquare(muzzle, size.width / 2).translate(player_.getFacing(), -size.width / 2);
        const Rect lane =
            world_.map.getBounds().clip(getAdjacentRect(muzzleRect, player_.getFacing(), size.height));
        context_.report(type, playerIndex_, muzzle, lane);
        destroyBullets(lane, playerIndex_, context_);
        for (EnemyTank& enemy : world_.enemies)
            if (enemy.getHitbox().overlaps(lane)) damageEnemy(enemy, attack, context_);
    }

    const Stimulus& stimulus_;
    CombatContext& context_;
    World& world_;
    int playerIndex_;
    PlayerTank& player_;
};

} // namespace

bool performAction(const Action& action, const Stimulus& stimulus, CombatContext& context) {
    return std::visit(ActionPerformer{stimulus, context}, action);
}

void fireBarrels(const PlayerTank& player, Direction direction, CombatContext& context) {
    const int barrelCount = context.getStat(player.getIndex(), Stat::BarrelCount);
    const int spacing = barrelCount > 2 ? 6 : 8; // so that together they dig a lane for the tank
    for (int index = 0; index < barrelCount; ++index)
        fireBarrel(player, direction, (2 * index - barrelCount + 1) * spacing / 2, context);
    context.report(EventType::Fired, player.getIndex(), makeShotRay(player.getCenter(), direction).origin);
}

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/enemy_ai.hpp"
#include "tankcity/sim/tank.hpp"

#include <limits>

namespace tankcity::sim {

// What an enemy's next step is for. AimAtPlayer, AimAtWall and Shoot are Hard's (H4). A bulldozer and a
// fixture keep Bulldoze and Idle permanently, so that a gunner's step needs no test of its kind.
enum class EnemyIntent : std::uint8_t {
    Drive,
    Wait,
    Choose,
    HeadForPlayer,
    HeadForBase,
    AimAtPlayer,
    AimAtWall,
    Shoot,
    Charge, // a plough's, from its warning to its end (E21)
    Bulldoze,
    Idle,
    Frozen, // by an upgrade
};

// What an enemy has picked up (X5). Each item absorbs one hit.
struct EnemyGear {
    bool plates = false;
    bool boat = false;
    bool gun = false;

    static void visitFields(auto& self, auto& visit) {
        visit("plates", self.plates);
        visit("boat", self.boat);
        visit("gun", self.gun);
    }
};

EnemyPhase getEnemyPhase(const World& world); // A5-A7

class PlayerTank;

class EnemyTank final : public Tank {
public:
    EnemyTank() = default;
    EnemyTank(int slot, Arrival arrival, Cell entry);

    int getSlot() const { return getId().index; }
    EnemyKind getKind() const { return arrival_.kind; }
    bool isCarrier() const { return arrival_.cargo == Cargo::PowerUp; }
    bool isFixture() const { return enemyTraits[getKind()].isFixture(); }
    bool isBulldozer() const { return enemyTraits[getKind()].behavior == EnemyBehavior::Bulldozer; }
    bool isArmed() const { return enemyTraits[getKind()].behavior == EnemyBehavior::Gunner; }
    // Whether a bulldozer's blade is working on brick, a player or the base (E17).
    bool isPushing() const { return intent_ == EnemyIntent::Bulldoze && waitSteps_ > 0; }
    EnemyAbility getAbility() const { return enemyTraits[getKind()].ability; }
    bool isCharging() const { return intent_ == EnemyIntent::Charge; }
    bool isFrozen() const { return intent_ == EnemyIntent::Frozen; }
    // Whether an ambusher shows only by its tracks (E19).
    bool isCloaked() const { return getAbility() == EnemyAbility::Cloak && isActive() && abilityTicks_ == 0; }
    // Whether a boss's weak point is closed to all damage (Z9).
    bool isShielded() const { return isShielded_; }
    // Whether a shot that flies in `direction` with `strength` does it no harm (E16, E21, Z9).
    bool deflects(Direction direction, Strength strength) const {
        return isShielded_ || ((isBulldozer() || isCharging()) && direction == getOpposite(getFacing()) &&
                               strength == Strength::Normal);
    }
    int getHitsLeft() const { return hitsLeft_; }
    bool wasDestroyedByHits() const { return hitsLeft_ == 0; } // and not by a grenade
    // 0 while it has team plates (R9).
    int countHitsTaken() const { return std::max(enemyTraits[getKind()].hitsToKill - hitsLeft_, 0); }
    bool hasPlates() const {
        return gear.plates || (!isFixture() && hitsLeft_ > enemyTraits[getKind()].hitsToKill);
    }
    int countHitsToDestroy() const { return hitsLeft_ + int{gear.plates} + int{gear.boat} + int{gear.gun}; }
    EnemyIntent getIntent() const { return intent_; }
    bool isAimingAtPlayer() const {
        return intent_ == EnemyIntent::AimAtPlayer || (waitSteps_ > 0 && (isCharging() || isFixture()));
    }
    Hull getHull() const override {
        return gear.boat || getAbility() == EnemyAbility::Swim ? Hull::Boat : Hull::Tracks;
    }
    const PlayerTank& getTargetPlayer(const World& world) const; // A9

    EnemyGear gear;

    // For a bot's copy of the world, which must not reveal the path.
    void hidePlan() {
        plan_ = {};
        nextPlanTick_ = hiddenPlanTick;
    }

    // M2. A fast tank keeps the slow rhythm while it spawns or a grenade destroys it (E9).
    bool isActionTick(int tick) const override {
        return (tick + getSlot()) % 2 != 0 || (enemyTraits[getKind()].moveRate == MoveRate::EveryTick &&
                                               (isActive() || wasDestroyedByHits()));
    }

    // The enemy's part of a tick, beside update() (T4). Its bullet slot must be free.
    void maybeFire(World& world, Events& events) const;

    // Uses its ability when that is ready and has a target. It is part of updateMission().
    void updateAbility(World& world, Events& events);
    // Makes it skip its next step, if it is just driving (L7).
    void skipStep();
    // Stops it for `durationTicks`, unless it is a fixture or is charging. Returns whether it is frozen.
    bool freeze(int durationTicks);

    void addHits(int hitCount) { hitsLeft_ += hitCount; }
    void setShielded(bool isShielded) { isShielded_ = isShielded; }

    HitResult takeHit(const Bullet& bullet, World& world, Events& events) override;
    void takeGrenade(TankId thrower, Events& events);
    // Makes it explode if it is active, with no kill credited to `source` and no power-up dropped (O5, P5).
    void destroy(TankId source, Events& events);
    // Applies `hitCount` hits at `position`, from a bullet or a strike of `attacker`.
    void takeDamage(int hitCount, TankId attacker, Point position, World& world, Events& events);

    // Returns an active fixture, which has no spawn animation.
    static EnemyTank createFixture(int slot, EnemyKind kind, Cell block, int hitCount);
    void moveFixture(Cell block) { activateAt(block.getTopLeft()); }

    static void visitFields(auto& self, auto& visit) {
        Tank::visitFields(self, visit);
        visit("arrival", self.arrival_);
        visit("hitsLeft", self.hitsLeft_);
        visit("intent", self.intent_);
        visit("waitSteps", self.waitSteps_);
        visit("abilityTicks", self.abilityTicks_);
        visit("isShielded", self.isShielded_);
        visit("gear", self.gear);
        visit("plan", self.plan_);
        visit("nextPlanTick", self.nextPlanTick_);
    }

private:
    friend class Tank; // for drive()

    static constexpr int hiddenPlanTick = std::numeric_limits<int>::max();

    void drive(World& world, Events& events);
    void onExploded(World& world, Events& events) override;

    // In bulldozer.cpp.
    void driveBulldozer(World& world, Events& events);
    void steerBulldozer(World& world);
    void pushObstacle(Obstacle obstacle, World& world, Events& events);
    void turnFromObstacle(World& world);

    // In enemy_abilities.cpp. Those that return bool return whether they acted.
    bool useAbility(World& world, Events& events);
    bool aimFromCover(World& world, Events& events);
    bool aimTurret(World& world, Events& events);
    bool announceFlame(World& world, Events& events);
    bool announceCharge(World& world, Events& events);
    void continueCharge(World& world, Events& events);
    bool burrow(World& world, Events& events);
    bool repairSurroundings(World& world, Events& events);

    void moveForward(World& world);
    void selectDirection(World& world);
    void selectTarget(World& world);
    bool breakStalemate(World& world); // A11. Returns false if the rule does not apply.
    void turnToward(Point target, World& world);

    // Returns whether tactics took the step. If not, the enemy behaves as on Normal.
    bool useTactics(World& world, Events& events);
    bool followPlan(World& world);
    void startAiming(EnemyIntent aim, Direction direction, const World& world);

    Arrival arrival_;
    EnemyIntent intent_ = EnemyIntent::Drive;
    int hitsLeft_ = 0;
    int waitSteps_ = 0;
    int abilityTicks_ = 0; // until its ability is ready, or the ticks left of a charge
    bool isShielded_ = false;
    Path plan_;
    int nextPlanTick_ = 0;
};

} // namespace tankcity::sim

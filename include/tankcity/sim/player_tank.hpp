#pragma once

#include "tankcity/sim/player_state.hpp"
#include "tankcity/sim/power_up.hpp"
#include "tankcity/sim/tank.hpp"

namespace tankcity::sim {

inline constexpr int spawnShieldTicks = 180; // D7
inline constexpr int heldFireTicks = 30;     // D6
inline constexpr int fullStunSteps = 200;    // B16

// What the terrain under a player does to its driving, ice apart (L3, L7). A slow tank is stalled on the
// steps that it skips.
enum class Traction : std::uint8_t { Firm, Sand, Drift, Stalled };

class PlayerTank final : public Tank {
public:
    PlayerTank() = default;
    PlayerTank(int index, Cell start, PlayerState playerState);

    int getIndex() const { return getId().index; }
    const PlayerState& getPlayerState() const { return playerState_; }
    const PerEnemyKind<int>& getKills() const { return kills_; }
    int getShieldTicks() const { return shieldTicks_; }
    int getStunSteps() const { return stunSteps_; }
    bool isStunned() const { return stunSteps_ > 0; }
    bool isOut() const { return playerState_.lives == 0; }
    bool hasHelp() const { return help_ == Help::On; }
    bool holdsDirection() const { return heldDirection_.has_value(); }
    Hull getHull() const override {
        return playerState_.loadout.chassis == Chassis::Hovercraft ? Hull::Boat : playerState_.hull;
    }
    Gun getGun() const {
        Gun result = playerGuns[playerState_.stars];
        if (playerState_.clearsForest) result.strength = Strength::ClearsForest;
        return result;
    }
    bool canFire(const World& world) const;

    // Returns its spawn point while it is exploding or absent.
    Point getPositionOrSpawnPoint(const World& world) const;

    // An exploding tank's next life is reserved (D13).
    bool hasLifeToSpare() const { return playerState_.lives > (getState() == TankState::Exploding ? 2 : 1); }

    bool isActionTick(int tick) const override { return tick % 4 != 2; } // M1

    // The player's parts of a tick, beside update() (T4).
    void steer(Input input, const World& world);
    void updateShield();
    void handleFireInput(Input input, World& world, Events& events);

    HitResult takeHit(const Bullet& bullet, World& world, Events& events) override;

    // From a hostile bullet or grenade, with no shield in the way.
    void takeDamage(TankId attacker, World& world, Events& events);
    void stun();

    void spawnIfAbsent(const World& world);
    void creditKill(EnemyKind kind, const World& world, Events& events);
    void addPoints(int points, const World& world, Events& events);
    void gainLife(const World& world, Events& events);
    void gainStars(int count, const World& world);
    void gainBoat() { playerState_.hull = Hull::Boat; }
    Traction getTraction() const { return traction_; }
    void setTraction(Traction traction) { traction_ = traction; }
    void raiseShield(int ticks) { shieldTicks_ = ticks; }

    void applySymmetry(Symmetry symmetry, Size fieldSize) {
        transformPose(symmetry, fieldSize);
        if (heldDirection_) heldDirection_ = symmetry.apply(*heldDirection_);
    }

    // Deducts a life unless the player has help, and respawns the tank if one is left (G1, H8).
    void loseLife(const World& world, Events& events);

    // A death costs its life even if the stage ends before the explosion does (Q8).
    void applyPendingDeath();

    static void visitFields(auto& self, auto& visit) {
        Tank::visitFields(self, visit);
        visit("standing", self.playerState_);
        visit("kills", self.kills_);
        visit("shieldTicks", self.shieldTicks_, ValueRange{0, fullHelmetTicks});
        visit("stunSteps", self.stunSteps_);
        visit("slideSteps", self.slideSteps_);
        visit("nextHeldShotTick", self.nextHeldShotTick_);
        visit("held", self.heldDirection_);
        visit("cornerAssist", self.cornerAssist_);
        visit("help", self.help_);
        visit("onIce", self.onIce_);
        visit("traction", self.traction_);
        visit("triggerWasDown", self.triggerWasDown_);
    }

private:
    friend class Tank; // for drive()

    void drive(World& world, Events& events);
    void onSpawned() override;
    void onExploded(World& world, Events& events) override;

    void fireUpgradedGun(World& world, Events& events);
    void borrowLife(World& world, Events& events);

    PlayerState playerState_;
    PerEnemyKind<int> kills_{};
    int shieldTicks_ = 0;
    int stunSteps_ = 0;
    int slideSteps_ = 0;
    int nextHeldShotTick_ = 0;
    std::optional<Direction> heldDirection_;
    CornerAssist cornerAssist_ = CornerAssist::On;
    Help help_ = Help::Off;
    Traction traction_ = Traction::Firm;
    bool onIce_ = false;
    bool triggerWasDown_ = false;
};

} // namespace tankcity::sim

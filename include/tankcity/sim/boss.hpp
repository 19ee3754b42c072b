#pragma once

#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/core/geometry.hpp"
#include "tankcity/sim/boss_definitions.hpp"
#include "tankcity/sim/events.hpp"
#include "tankcity/sim/expedition_rules.hpp"
#include "tankcity/sim/strike.hpp"
#include "tankcity/sim/teams.hpp"

#include <cstdint>

namespace tankcity::sim {

struct World;

inline constexpr int cannonWarningTicks = 70;
inline constexpr int crushWarningTicks = 45;
inline constexpr int bossChargeCellTicks = 3;

// A boss in play (section Z of the rules). Its hull is Terrain::Boss in the map, and its weak points are
// enemies in the gaps of that hull, so that bullets, tanks and pathfinding need no case for it.
class Boss {
public:
    Boss() = default;
    explicit Boss(BossPlacement placement) : placement_(placement) {}

    BossKind getKind() const { return placement_.kind; }
    const BossDefinition& getDefinition() const { return bossDefinitions[getKind()]; }
    Rect getBodyRect() const { return placement_.getBodyRect(); }

    // It stays at the last phase once the boss is destroyed.
    int getPhaseIndex() const { return phaseIndex_; }
    const BossPhaseDefinition& getPhase() const {
        return getDefinition().phases[static_cast<std::size_t>(phaseIndex_)];
    }
    bool isDestroyed() const { return isDestroyed_; }
    // The tick on which its phase began, or on which it was destroyed.
    int getPhaseStartTick() const { return phaseStartTick_; }

    // The tick on which it last moved a cell, or 0, and the direction of that move.
    int getLastMoveTick() const { return lastMoveTick_; }
    Direction getLastMoveDirection() const { return lastMoveDirection_; }
    bool isStunned() const { return stunTicks_ > 0; }

    // The blocks of this phase's weak points, destroyed or not.
    FixedVector<Cell, 4> listPartBlocks() const;
    // The hits that each weak point of `phase` starts with (Z2).
    int getPartHits(const BossPhaseDefinition& phase) const {
        return phase.partHits * (playerCount_ + 2) / 3 * hitPercent_ / 100;
    }
    // The hits that its present and future weak points can still take, and the same at the start.
    int countHitsLeft(const World& world) const;
    int getTotalHits() const { return countHitsFromPhase(0); }

    // Adds its hull and its first weak points to `world`, before the first tick.
    void deploy(World& world);

    // Its part of a tick (T4).
    void update(World& world, Events& events);

    // Turns each destroyed weak point into hull. It must run before any tank can enter the gap.
    void closeHull(World& world) const;

    // Moves it a cell, if a Crush strike has cleared the way (Z3).
    void move(Direction direction, World& world, Events& events);

    static void visitFields(auto& self, auto& visit) {
        visit("placement", self.placement_);
        visit("phaseIndex", self.phaseIndex_);
        visit("isDestroyed", self.isDestroyed_);
        visit("phaseStartTick", self.phaseStartTick_);
        visit("lastMoveTick", self.lastMoveTick_);
        visit("lastMoveDirection", self.lastMoveDirection_);
        visit("heading", self.heading_);
        visit("playerCount", self.playerCount_, ValueRange{1, maxPlayers});
        visit("hitPercent", self.hitPercent_, weakPointPercentRange);
        visit("moveDelayTicks", self.moveDelayTicks_);
        visit("attackDelayTicks", self.attackDelayTicks_);
        visit("attackCount", self.attackCount_);
        visit("chargeCount", self.chargeCount_);
        visit("chargeCellsLeft", self.chargeCellsLeft_);
        visit("stunTicks", self.stunTicks_);
    }

private:
    int countHitsFromPhase(int phaseIndex) const;
    void beginPhase(World& world);
    void updatePhase(World& world, Events& events);
    void stampHull(World& world) const;

    // In boss_movement.cpp.
    bool canEnter(const Rect& row, const World& world) const;
    void updateMovement(World& world, Events& events);
    void announceMove(World& world, Events& events);
    void announceCharge(World& world, Events& events);
    void continueCharge(World& world, Events& events);

    BossPlacement placement_;
    int phaseIndex_ = 0;
    bool isDestroyed_ = false;
    int phaseStartTick_ = 0;
    int lastMoveTick_ = 0;
    Direction lastMoveDirection_ = Direction::Down;
    Direction heading_ = Direction::Right; // of a patrol, a sweep or a charge
    int playerCount_ = 1;                  // at the start of the stage
    int hitPercent_ = 100;
    int moveDelayTicks_ = 0;
    int attackDelayTicks_ = 0;
    int attackCount_ = 0;
    int chargeCount_ = 0;
    int chargeCellsLeft_ = 0; // with the one that it will hit
    int stunTicks_ = 0;
};

// Whether a strike of `kind`, which only a boss makes, has yet to land.
bool isBossStrikePending(StrikeKind kind, const World& world);

// Calls action(enemy) for each active weak point among `enemies`.
void forEachBossPart(auto& enemies, auto action) {
    for (auto& enemy : enemies)
        if (isBossPart(enemy.getKind()) && enemy.isActive()) action(enemy);
}

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/expedition_rules.hpp"
#include "tankcity/sim/modes/defense_mode.hpp"
#include "tankcity/sim/upgrades/arsenal.hpp"

namespace tankcity::sim {

inline constexpr int baseGraceTicks = 150; // in which a base that was hit cannot be hit again

// A defense with upgraded tanks, hazards, and a base that survives some hits (section R of the rules).
class ExpeditionMode final : public ModeRules {
public:
    Arsenal arsenal;

    int getBaseHitPoints() const { return baseHitPoints_; }
    int getBaseGraceTicks() const { return baseGraceTicks_; }

    // Applies the world's ExpeditionRules and its players' loadouts, before the first tick.
    void deploy(World& world);

    void startTick(World& world) override;
    void updateTimers(World& world, Events& events) override;
    void updatePhase(World& world) override { defense_.updatePhase(world); }

    bool deflectBullet(const PlayerTank& player, const Bullet& bullet, World& world, Events& events) override;
    bool absorbPlayerHit(PlayerTank& player, World& world, Events& events) override;
    bool absorbBaseHit(TankId attacker, World& world, Events& events) override;

    void onPlayerDestroyed(TankId victim, TankId attacker, World& world, Events& events) override {
        defense_.onPlayerDestroyed(victim, attacker, world, events);
    }
    void onPlayerExploded(PlayerTank& player, World& world, Events& events) override {
        defense_.onPlayerExploded(player, world, events);
    }

    bool isRespawnSuspended(int /*playerIndex*/, const World& /*world*/) const override { return false; }
    bool areBasesVulnerable(const World& /*world*/) const override { return true; }

    std::optional<TeamId> getWinningTeam(const World& world) const override {
        return defense_.getWinningTeam(world);
    }
    void completeResult(StageResult& result, const World& world) const override;

    static void visitFields(auto& self, auto& visit) {
        visit("baseHitPoints", self.baseHitPoints_, ValueRange{0, maxBaseHitPoints});
        visit("baseGraceTicks", self.baseGraceTicks_, ValueRange{0, baseGraceTicks});
        visit("arsenal", self.arsenal);
    }

private:
    DefenseMode defense_;
    int baseHitPoints_ = maxBaseHitPoints;
    int baseGraceTicks_ = 0;
};

} // namespace tankcity::sim

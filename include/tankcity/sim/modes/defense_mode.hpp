#pragma once

#include "tankcity/sim/modes/mode_rules.hpp"

namespace tankcity::sim {

inline constexpr int killBonusPoints = 1000; // G12

// The team of all players, and so the owner of the base that enemies attack.
inline constexpr TeamId defendingTeam = TeamId::First;

// The players defend one base against a wave of enemies (section G of the rules). Campaign and endless games
// use these rules.
class DefenseMode final : public ModeRules {
public:
    void startTick(World& /*world*/) override {}
    void updateTimers(World& /*world*/, Events& /*events*/) override {}
    void updatePhase(World& world) override;

    void onPlayerDestroyed(TankId victim, TankId attacker, World& world, Events& events) override;
    void onPlayerExploded(PlayerTank& player, World& world, Events& events) override;

    bool isRespawnSuspended(int /*playerIndex*/, const World& /*world*/) const override { return false; }
    bool areBasesVulnerable(const World& /*world*/) const override { return true; }
    std::optional<TeamId> getWinningTeam(const World& world) const override;
    void completeResult(StageResult& result, const World& world) const override;
};

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/expedition_rules.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {

// The outcome, kills and bonuses of a finished stage or round (G11, G12, U9).
struct StageResult {
    explicit StageResult(const World& world);

    int getTotalKills(int playerIndex) const;

    std::optional<TeamId> winningTeam; // absent if the enemies won
    int ticks;
    Medals medals;
    PerPlayer<PerEnemyKind<int>> kills{};
    std::optional<int> bonusWinner; // the index of the player who earned the kill bonus
    PlayerStates statesBeforeBonus;
    PlayerStates playerStates;

    struct Round {
        RoundResult result;
        PerPlayer<int> kills{};
        PerTeam<bool> intactBases{};
    };
    std::optional<Round> round; // in a mode that has rounds

    struct Expedition {
        BaseCondition base; // with at least 1 hit point, even if the base has fallen
        int lostTankCount = 0;
        int baseHitCount = 0;
    };
    std::optional<Expedition> expedition; // in that mode
};

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/modes/mode_rules.hpp"

namespace tankcity::sim {

inline constexpr int roundsToWin = 3;        // U8
inline constexpr int respawnDelayTicks = 45; // U3
inline constexpr int roundTicks = 7200;      // U6
inline constexpr int wallsDownTicks = 1800;  // before the end of the round

// U9
inline constexpr int duelKillPoints = 300;
inline constexpr int roundPoints = 2000;
inline constexpr int pointsPerSecondLeft = 20;

enum class WinReason : std::uint8_t { Base, Kills, Ground, TieBreaker }; // U5, U6

struct RoundResult {
    TeamId winningTeam = TeamId::First;
    WinReason reason = WinReason::Base;

    // Whether the round was decided by its time limit.
    bool isOnTime() const { return reason != WinReason::Base; }

    template <class Self>
    static void visitFields(Self& self, auto& visit) {
        int teamIndex = toIndex(self.winningTeam); // stored as a number
        visit("winner", teamIndex, ValueRange{0, maxTeams - 1});
        if constexpr (!std::is_const_v<Self>) self.winningTeam = static_cast<TeamId>(teamIndex);
        visit("decision", self.reason);
    }
};

// One timed round in which each team attacks the others' bases (section U of the rules).
class VersusMode final : public ModeRules {
public:
    int getKillCount(int playerIndex) const { return killCounts_[playerIndex]; }
    int getTeamKillCount(TeamId team, const World& world) const;

    // Returns nullopt until the round is decided.
    const std::optional<RoundResult>& getRoundResult() const { return roundResult_; }

    // Whether a player has lost both base and tank, and is out until the round ends (U11).
    static bool isEliminated(int playerIndex, const World& world);

    // Returns the round's clock, which stops when the round is decided.
    static int getTicksLeft(const World& world);

    // Returns the result that the round would have if its time ran out now (U6).
    RoundResult computeTimeoutResult(const World& world) const;

    void startTick(World& world) override;
    void updateTimers(World& world, Events& events) override;
    void updatePhase(World& world) override;

    void onPlayerDestroyed(TankId victim, TankId attacker, World& world, Events& events) override;
    void onPlayerExploded(PlayerTank& player, World& world, Events& events) override;

    bool isRespawnSuspended(int playerIndex, const World& world) const override;
    bool areBasesVulnerable(const World& world) const override;
    std::optional<TeamId> getWinningTeam(const World& world) const override;
    void completeResult(StageResult& result, const World& world) const override;

    static void visitFields(auto& self, auto& visit, int playerCount) {
        visitPerPlayer(visit, "kills", self.killCounts_, playerCount);
        visitPerPlayer(visit, "waitTicks", self.respawnTicksLeft_, playerCount, {0, respawnDelayTicks});
        visit("verdict", self.roundResult_);
    }

private:
    std::optional<RoundResult> checkWinCondition(const World& world) const;

    PerPlayer<int> killCounts_{};
    PerPlayer<int> respawnTicksLeft_{};
    std::optional<RoundResult> roundResult_;
};

} // namespace tankcity::sim

#include "tankcity/sim/modes/defense_mode.hpp"

#include "tankcity/sim/stage_result.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {
namespace {

bool isDefeated(const World& world) {
    return world.bases[defendingTeam].hasFinishedExploding() || world.mission.isAllyLost() ||
           std::ranges::all_of(world.players, &PlayerTank::isOut);
}

// Returns the player who has more kills than each of the others, or nullopt on a tie or with one player.
std::optional<int> findKillLeader(const StageResult& result) {
    const int playerCount = result.playerStates.size();
    if (playerCount < 2) return std::nullopt;
    std::optional<int> leader;
    int maxKillCount = -1;
    for (int playerIndex = 0; playerIndex < playerCount; ++playerIndex) {
        const int killCount = result.getTotalKills(playerIndex);
        if (killCount < maxKillCount) continue;
        leader = killCount > maxKillCount ? std::optional{playerIndex} : std::nullopt;
        maxKillCount = killCount;
    }
    return leader;
}

[[gnu::noinline]] void updateClosingPhase(World& world) {
    switch (world.phase) {
    case StagePhase::Cleared: {
        ++world.phaseTicks;
        const bool hasSurvived = world.phaseTicks >= clearedTicks && world.bases[defendingTeam].isAlive();
        if (hasSurvived) std::ranges::for_each(world.players, &PlayerTank::applyPendingDeath);
        if (isDefeated(world))
            world.enterPhase(StagePhase::GameOver);
        else if (hasSurvived)
            world.phase = StagePhase::Won;
        break;
    }
    case StagePhase::GameOver:
        ++world.phaseTicks;
        if (world.phaseTicks >= gameOverTicks) world.phase = StagePhase::Lost;
        break;
    case StagePhase::Fighting:
    case StagePhase::Won:
    case StagePhase::Lost: break;
    }
}

} // namespace

// G7-G9. Nearly every tick is one of fighting, which needs no call here.
[[gnu::flatten]] void DefenseMode::updatePhase(World& world) {
    if (world.phase != StagePhase::Fighting)
        updateClosingPhase(world);
    else if (isDefeated(world))
        world.enterPhase(StagePhase::GameOver);
    else if (world.enemies.empty() && world.spawner.getReserveCount() == 0)
        world.enterPhase(StagePhase::Cleared);
}

void DefenseMode::onPlayerDestroyed(TankId /*victim*/, TankId /*attacker*/, World& world,
                                    Events& /*events*/) {
    ++world.mission.lostTankCount;
}

void DefenseMode::onPlayerExploded(PlayerTank& player, World& world, Events& events) {
    player.loseLife(world, events);
}

std::optional<TeamId> DefenseMode::getWinningTeam(const World& world) const {
    return world.phase == StagePhase::Won ? std::optional{defendingTeam} : std::nullopt;
}

// G12
void DefenseMode::completeResult(StageResult& result, const World& world) const {
    const std::optional<int> leader = findKillLeader(result);
    if (!leader || !world.bases[defendingTeam].isAlive()) return;
    PlayerState& playerState = result.playerStates[*leader];
    if (playerState.lives == 0) return;
    result.bonusWinner = leader;
    if (playerState.earnsLifeWith(killBonusPoints)) ++playerState.lives;
    playerState.score += killBonusPoints;
}

} // namespace tankcity::sim

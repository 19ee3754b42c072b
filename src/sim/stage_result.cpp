#include "tankcity/sim/stage_result.hpp"

#include <numeric>

namespace tankcity::sim {

StageResult::StageResult(const World& world)
    : winningTeam(world.getWinningTeam()), ticks(world.tick), medals(computeMedals(world)) {
    for (const PlayerTank& player : world.players) {
        kills[player.getIndex()] = player.getKills();
        statesBeforeBonus.add(player.getPlayerState());
    }
    playerStates = statesBeforeBonus;
    world.getModeRules().completeResult(*this, world);
}

int StageResult::getTotalKills(int playerIndex) const {
    return std::accumulate(kills[playerIndex].begin(), kills[playerIndex].end(),
                           round ? round->kills[playerIndex] : 0);
}

} // namespace tankcity::sim

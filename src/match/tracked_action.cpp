#include "tankcity/match/tracked_action.hpp"

#include <algorithm>

namespace tankcity::match {

PlayerStats computePlayerStats(std::span<const TrackedAction> actions, int playerIndex) {
    const auto countTrackedActions = [&](TrackedActionType type) {
        return static_cast<int>(std::ranges::count_if(actions, [&](const TrackedAction& action) {
            return action.type == type && action.playerIndex == playerIndex;
        }));
    };
    const int shotCount = countTrackedActions(TrackedActionType::Shot);
    return {.shotCount = shotCount,
            .hitCount = std::min(countTrackedActions(TrackedActionType::ShotHit), shotCount),
            .killCount = countTrackedActions(TrackedActionType::Kill),
            .guardKillCount = countTrackedActions(TrackedActionType::GuardKill),
            .deathCount = countTrackedActions(TrackedActionType::Death),
            .powerUpCount = countTrackedActions(TrackedActionType::PowerUp),
            .brickCount = countTrackedActions(TrackedActionType::Brick),
            .baseCount = countTrackedActions(TrackedActionType::BaseDestroyed),
            .pixelsDriven = countTrackedActions(TrackedActionType::BlockDriven) * blockSize};
}

} // namespace tankcity::match

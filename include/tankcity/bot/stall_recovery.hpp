#pragma once

#include "tankcity/bot/ambush.hpp"

namespace tankcity::bot {

// Changes tactics when no enemy has been destroyed for a long time.
class StallRecovery {
public:
    // Call before each new route. `idleTicks` is the time since an enemy was last destroyed.
    void update(const sim::World& world, BotConfig config, int idleTicks);

    WallPolicy getWallPolicy() const { return wallPolicy_; }
    const std::optional<Ambush>& getAmbush() const { return ambush_; }

    // Whether to skip the look-ahead, whose dodging can prolong a stand-off indefinitely.
    bool ignoresDanger() const { return ignoresDanger_; }

private:
    WallPolicy wallPolicy_ = WallPolicy::Protect;
    bool ignoresDanger_ = false;
    std::optional<Ambush> ambush_;
    int nextChangeTick_ = 0;
};

} // namespace tankcity::bot

#pragma once

#include "tankcity/net/online_session.hpp"

namespace tankcity::app {

// What `tankcity host` does in its first lobby, with or without a window: it prints the invite code, and
// starts the game.
class RoomLauncher {
public:
    // Without `startPlayerCount`, the player starts the game.
    explicit RoomLauncher(std::optional<int> startPlayerCount) : startPlayerCount_(startPlayerCount) {}

    // Call it after each update of `session`.
    void update(net::OnlineSession& session);

private:
    std::optional<int> startPlayerCount_; // reset once a game has started
    int mappingWaitTicks_ = 0;
    bool hasPrintedCode_ = false;
};

} // namespace tankcity::app

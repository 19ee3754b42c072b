#pragma once

#include "app/lobby_fixtures.hpp"

namespace tankcity::test {

// For each of two machines: a round trip of 150 ms between them.
inline constexpr LinkConfig slowLink{
    .delay = std::chrono::microseconds{37'500}, .jitter = std::chrono::milliseconds{4}, .lossPercent = 2};

// An empty field with one enemy that cannot leave its corner, so that the stage never ends.
std::string createStalemateLevel();

const net::OnlineStage& getOnlineStage(AppDriver& game);

// Runs until `condition` holds. Fails the test on a timeout.
void runUntilTrue(AppDriver& game, const std::function<bool()>& condition);

// Opens a room as Ann, with a game of the levels at `path`.
AppDriver& hostLevels(AppDriver& host, const std::filesystem::path& path);
// Returns once `guest` is in the host's room.
AppDriver& joinHost(AppDriver& guest, AppDriver& host, std::string name, int playerCount = 1);
// From the lobby, when every guest is ready, to the host's stage intro.
AppDriver& startWhenReady(AppDriver& host);
// From a stage intro until the players can move on every machine.
AppDriver& runUntilOnlineSpawn(AppDriver& game);

// Ann hosts, and Bob joins her over a slowLink.
struct OnlinePair {
    AppDriver host;
    AppDriver guest{host.network};

    OnlinePair();
    // All run until the players can move.
    void start(const std::filesystem::path& hostPath, int guestPlayerCount = 1);
    void startCampaign() { start(host.levels.getPath() / "campaign"); }
    void startStalemate(int guestPlayerCount = 1) {
        start(host.levels.write("stalemate", createStalemateLevel()), guestPlayerCount);
    }
};

} // namespace tankcity::test

#include "app/online_match_fixture.hpp"

#include "support/catch.hpp"
#include "support/level_text.hpp"

namespace tankcity::test {

std::string createStalemateLevel() {
    return formatLevelText("*.@ ..@ @@@", "enemies: 1 basic\nname: Stalemate");
}

const net::OnlineStage& getOnlineStage(AppDriver& game) {
    const net::OnlineStage* stage = getOnlineSession(game).findStage();
    if (stage == nullptr)
        throw std::logic_error{"no stage has started. The screen has:\n" + game.describeScreen()};
    return *stage;
}

void runUntilTrue(AppDriver& game, const std::function<bool()>& condition) {
    constexpr int maxTickCount = 40 * sim::ticksPerSecond;
    for (int tickCount = 0; !condition(); ++tickCount) {
        if (tickCount == maxTickCount)
            FAIL("the condition is still false. The screen has:\n" << game.describeScreen());
        game.runTicks(1);
    }
}

AppDriver& hostLevels(AppDriver& host, const std::filesystem::path& path) {
    app::App& app = host.getApp();
    app.handleRequest(ui::HostRoom{{.name = "Ann"}, app.getSessions().loadSession(path, app.getToast())});
    runUntilTrue(host, [&] { return getOnlineSession(host).getHostRoutes().isSettled; });
    return host;
}

AppDriver& joinHost(AppDriver& guest, AppDriver& host, std::string name, int playerCount) {
    guest.getApp().handleRequest(
        ui::JoinRoom{{std::move(name), playerCount, getInviteTarget(getOnlineSession(host))}});
    runUntilTrue(guest, [&] { return getOnlineSession(guest).getStatus() == net::SessionStatus::Connected; });
    getOnlineSession(guest).sendRequest(net::SetReady{});
    return guest;
}

AppDriver& startWhenReady(AppDriver& host) {
    runUntilTrue(host, [&] { return getOnlineSession(host).getRoom().areAllReady(); });
    getOnlineSession(host).startGame();
    return host.runTicks(20);
}

AppDriver& runUntilOnlineSpawn(AppDriver& game) {
    runUntilTrue(game, [&] { return game.getInput().mode == input::InputMode::Play; });
    return game.runTicks(60);
}

OnlinePair::OnlinePair() {
    host.machine.setLink(slowLink);
    guest.machine.setLink(slowLink);
}

void OnlinePair::start(const std::filesystem::path& hostPath, int guestPlayerCount) {
    joinHost(guest, hostLevels(host, hostPath), "Bob", guestPlayerCount);
    runUntilOnlineSpawn(startWhenReady(host));
}

} // namespace tankcity::test

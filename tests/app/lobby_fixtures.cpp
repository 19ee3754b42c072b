#include "app/lobby_fixtures.hpp"

#include "support/catch.hpp"

namespace tankcity::test {
namespace {

net::OnlineSession& addSession(SharedNetwork& network, const auto&... arguments) {
    return *network.sessions.emplace_back(std::make_unique<net::OnlineSession>(
        network.simulation.addMachine(network.defaultLan), arguments...));
}

} // namespace

net::OnlineSession& getOnlineSession(AppDriver& game) {
    net::OnlineSession* session = game.getApp().findOnlineSession();
    if (session == nullptr)
        throw std::logic_error{"No room is open. The screen has:\n" + game.describeScreen()};
    return *session;
}

AppDriver& openOnlineMenu(AppDriver& game, std::string_view name) {
    game.getSettings().online.name = name;
    return game.selectTitleEntry(TitleEntry::Online);
}

AppDriver& openHostScene(AppDriver& game, std::string_view name) {
    return openOnlineMenu(game, name).confirm();
}

AppDriver& openJoinScene(AppDriver& game, std::string_view name) {
    return openOnlineMenu(game, name).sendAction(input::UiAction::Right).confirm();
}

AppDriver& hostLobby(AppDriver& game, std::string_view name) {
    openHostScene(game, name).confirm().runUntilText("TANK-");
    return game;
}

AppDriver& submitCode(AppDriver& game, std::string code) {
    game.clipboard.text = std::move(code);
    return game.tapKey("v", {.control = true}).confirm();
}

AppDriver& joinLobby(AppDriver& guest, AppDriver& host, std::string_view name) {
    submitCode(openJoinScene(guest, name), formatInviteCode(getOnlineSession(host).getHostRoutes().invite))
        .runUntilText("LOBBY");
    return guest.runTicks(10);
}

AppDriver& applyOverLan(AppDriver& guest, std::string_view hostName) {
    openJoinScene(guest).runUntilText(hostName);
    guest.sendAction(input::UiAction::Down).confirm().runUntilText("WAITING FOR THE HOST");
    return guest;
}

void startOnlineGame(AppDriver& host, AppDriver& guest) {
    guest.sendAction(input::UiAction::First).confirm();
    host.sendAction(input::UiAction::First).runUntilText("Everyone is ready");
    host.confirm().runTicks(net::stageIntroTicks + 30);
    REQUIRE(host.getInput().mode == input::InputMode::Play);
    REQUIRE(guest.getInput().mode == input::InputMode::Play);
}

net::OnlineSession& addHostSession(AppDriver& game, std::string_view name) {
    return addSession(
        *game.network, net::HostConfig{.name = std::string{name}},
        net::GameOffer{game.getApp().getSessions().createEndlessSession(1), {{}, net::TitleKind::Seed, "1"}});
}

net::OnlineSession& addGuestSession(AppDriver& game, const net::JoinConfig& config) {
    return addSession(*game.network, config);
}

transport::ConnectTarget getInviteTarget(const net::OnlineSession& host) {
    const transport::Invite& invite = host.getHostRoutes().invite;
    return {.secret = invite.secret, .addresses = invite.addresses, .relay = invite.relay};
}

} // namespace tankcity::test

#pragma once

#include "app/app_driver.hpp"

// Steps through the scenes of online play, as a player does.
namespace tankcity::test {

// Fails the test unless a room is open.
net::OnlineSession& getOnlineSession(AppDriver& game);

// From the title, with `name` in the settings.
AppDriver& openOnlineMenu(AppDriver& game, std::string_view name);
AppDriver& openHostScene(AppDriver& game, std::string_view name = "Anna");
AppDriver& openJoinScene(AppDriver& game, std::string_view name = "Bruno");

// From the title to the lobby, once its code is final.
AppDriver& hostLobby(AppDriver& game, std::string_view name = "Anna");

// From the join scene: pastes `code`, and starts to connect.
AppDriver& submitCode(AppDriver& game, std::string code);

// From the title to the lobby of `host`, by its code.
AppDriver& joinLobby(AppDriver& guest, AppDriver& host, std::string_view name = "Bruno");

// From the title: picks the game of `hostName` on the LAN, and runs until the host is asked.
AppDriver& applyOverLan(AppDriver& guest, std::string_view hostName = "Anna");

// With both in the lobby: runs until the first tick of play.
void startOnlineGame(AppDriver& host, AppDriver& guest);

// These add a member that has no application, on a machine of its own, and run no tick.
net::OnlineSession& addHostSession(AppDriver& game, std::string_view name);
net::OnlineSession& addGuestSession(AppDriver& game, const net::JoinConfig& config);

transport::ConnectTarget getInviteTarget(const net::OnlineSession& host);

} // namespace tankcity::test

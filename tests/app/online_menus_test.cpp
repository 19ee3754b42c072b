#include "app/lobby_fixtures.hpp"
#include "support/catch.hpp"
#include "tankcity/transport/endpoint.hpp"
#include "tankcity/ui/invite_code_view.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::GamepadButton;
using input::UiAction;

TEST_CASE("no socket is open before Host or Join is chosen, or after leaving", "[online]") {
    AppDriver game;
    openHostScene(game).runTicks(60);
    CHECK(game.machine.getOpenSocketCount() == 0);
    game.confirm().runTicks(30);
    CHECK(game.machine.getOpenSocketCount() == 1);
    game.escape().sendAction(UiAction::Down).confirm().runTicks(1);
    CHECK(game.isTitleShown());
    CHECK(game.machine.getOpenSocketCount() == 0);

    openJoinScene(game);
    CHECK(game.machine.getOpenSocketCount() == 1);
    game.escape();
    CHECK(game.machine.getOpenSocketCount() == 0);
}

TEST_CASE("the name starts empty, and is remembered with the choices of the host", "[online]") {
    AppDriver game;
    CHECK(game.selectTitleEntry(TitleEntry::Online).containsText("type a name"));
    game.typeText("Zoë of the long name").sendAction(UiAction::Down).sendAction(UiAction::Right);
    game.confirm().confirm().sendAction(UiAction::Right).sendAction(UiAction::Last);
    game.typeText("203.0.113.7:4000").sendAction(UiAction::Up).typeText("relay.example");
    CHECK(game.relaunch().getSettings().online == store::OnlineSettings{.name = "Zoë of the long ",
                                                                        .playerCount = 2,
                                                                        .isInternet = true,
                                                                        .relay = "relay.example",
                                                                        .publicAddress = "203.0.113.7:4000"});
}

TEST_CASE("a gamepad alone enters a name, hosts, and copies the code", "[online]") {
    using enum GamepadButton;
    AppDriver game;
    game.connectGamepads(1).selectTitleEntry(TitleEntry::Online);
    for (const GamepadButton button : {Right, RightShoulder, Right, Right, Left, A, A, A})
        game.tapButton(button);
    game.runUntilText("TANK-");
    CHECK(game.tapButton(Y).containsLabels({"Ba"}));
    CHECK(transport::parseInviteCode(game.clipboard.text).has_value());
}

TEST_CASE("a relay that is no address is reported before any socket opens", "[online]") {
    AppDriver game;
    openHostScene(game).sendAction(UiAction::Right).sendAction(UiAction::Last).sendAction(UiAction::Up);
    CHECK(game.typeText("relay:99999").confirm().containsText("That is not an address"));
    CHECK(game.machine.getOpenSocketCount() == 0);
}

TEST_CASE("a game for this network ignores the remembered routes from the internet", "[online]") {
    AppDriver game;
    game.getSettings().online.relay = "203.0.113.7";
    const net::HostRoutes& routes = getOnlineSession(hostLobby(game)).getHostRoutes();
    CHECK_FALSE(routes.invite.relay.has_value());
    CHECK_FALSE(routes.portMapping.has_value());
    CHECK(game.containsText("this network only"));
}

TEST_CASE("the lobby says which routes work, and what to do without one", "[online]") {
    AppDriver game;
    game.getSettings().online.isInternet = true;
    SECTION("the router forwards the port") {
        game.network->simulation.enableUpnp(game.network->defaultLan);
        CHECK(hostLobby(game).containsText("Send the code to your friends"));
        CHECK(game.clickText("Invite friends").containsText("It forwards"));
    }
    SECTION("neither the router nor the relay answers") {
        game.getSettings().online.relay = "203.0.113.7";
        CHECK(hostLobby(game).containsText("No internet route: forward UDP port 27850"));
        game.clickText("Invite friends");
        CHECK(game.containsText("No router answered"));
        CHECK(game.containsText("203.0.113.7:27849 does not answer"));
        CHECK(game.containsText("Nobody can join from the internet"));
    }
    SECTION("the player has forwarded a port") {
        game.getSettings().online.publicAddress = "203.0.113.7";
        CHECK(hostLobby(game)
                  .clickText("Invite friends")
                  .containsText("203.0.113.7:27850, if that port is open"));
    }
}

TEST_CASE("hosting without a free port returns to the host scene", "[online]") {
    AppDriver game;
    std::vector<std::unique_ptr<transport::Socket>> sockets;
    sockets.reserve(transport::gamePortCount);
    for (int index = 0; index < transport::gamePortCount; ++index)
        sockets.push_back(
            game.machine.openSocket(static_cast<transport::Port>(transport::defaultGamePort + index)));
    CHECK(openHostScene(game).confirm().containsText("No network port could be opened"));
    CHECK(game.confirm().containsText("Who can join"));
}

TEST_CASE("a code is pasted with the keyboard, the mouse or a gamepad, or is typed", "[online]") {
    AppDriver host;
    AppDriver guest{host.network};
    hostLobby(host).sendAction(UiAction::Secondary);
    REQUIRE(host.containsText(host.clipboard.text));
    CHECK(host.containsText("The code is copied"));
    guest.clipboard.text = "Come and play:\n" + host.clipboard.text + " now";
    openJoinScene(guest);
    SECTION("Ctrl+V") {
        guest.tapKey("v", {.control = true});
    }
    SECTION("the button") {
        guest.clickText("paste");
    }
    SECTION("a gamepad") {
        guest.connectGamepads(1).tapButton(GamepadButton::Y);
    }
    SECTION("typing") {
        guest.typeText(toLowerCase(decodeUtf8Lossy(host.clipboard.text)) + "x\b");
    }
    CHECK(guest.containsText("The code is complete"));
    guest.confirm().runUntilText("hosted by Anna");
}

TEST_CASE("a failure to copy the code is reported", "[online]") {
    AppDriver game;
    game.clipboard.writeError = "no selection owner";
    CHECK(hostLobby(game).sendAction(UiAction::Secondary).containsText("no selection owner"));
    CHECK_FALSE(game.containsText("The code is copied"));
}

TEST_CASE("each fault of a code has its message", "[online]") {
    AppDriver game;
    const std::string code =
        transport::formatInviteCode({.addresses = {{transport::IpAddress::Loopback, 1}}});
    std::string mistypedCode = code;
    mistypedCode[12] = mistypedCode[12] == '7' ? '8' : '7';
    CHECK(submitCode(openJoinScene(game), "my password").containsText("That is not an invite code"));
    CHECK_FALSE(game.containsText("PASSWORD"));
    CHECK(submitCode(game, code.substr(0, 20)).containsText("The code is incomplete"));
    CHECK(submitCode(game, mistypedCode).containsText("The code has a wrong character"));
    CHECK(game.getApp().findOnlineSession() == nullptr);
}

TEST_CASE("a failure to connect says why, and returns to the code", "[online]") {
    AppDriver host;
    transport::Invite invite = getOnlineSession(hostLobby(host)).getHostRoutes().invite;
    SECTION("the host is on another network") {
        AppDriver guest{host.network, host.network->simulation.addLan()};
        invite.addresses[0].port = 4000;
        submitCode(openJoinScene(guest), formatInviteCode(invite)).runUntilText("The host did not answer");
        CHECK(guest.containsText("Tried 192.168.1.2:4000"));
        CHECK(guest.containsText("works only on the host's own network"));
        CHECK(guest.confirm().containsText(formatInviteCode(invite)));
        CHECK(guest.escape().machine.getOpenSocketCount() == 0);
    }
    SECTION("the code is that of an earlier lobby") {
        AppDriver guest{host.network};
        ++invite.secret[0];
        submitCode(openJoinScene(guest), formatInviteCode(invite)).runUntilText("did not accept this code");
    }
    SECTION("the host has another version") {
        transport::Network& machine = host.network->simulation.addMachine(host.network->defaultLan);
        transport::Endpoint newerHost{machine, machine.openSocket(4000), {999, "9.1.0"}};
        newerHost.listen({.secret = invite.secret});
        invite.addresses = {{machine.listLocalAddresses().front(), 4000}};
        AppDriver guest{host.network};
        submitCode(openJoinScene(guest), formatInviteCode(invite));
        for (int tick = 0; tick < 600 && guest.getApp().findOnlineSession() != nullptr; ++tick) {
            newerHost.poll();
            newerHost.flush();
            guest.runTicks(1);
        }
        CHECK(guest.containsText("The host has Tank City 9.1.0, and you have " +
                                 net::getLocalVersion().release));
    }
}

TEST_CASE("cancelling an attempt to connect closes its socket", "[online]") {
    AppDriver host;
    AppDriver guest{host.network};
    hostLobby(host);
    applyOverLan(guest).escape();
    CHECK(guest.containsText("GAMES ON THIS NETWORK"));
    CHECK(guest.machine.getOpenSocketCount() == 1); // the scanner's
    CHECK_FALSE(host.runTicks(30).containsText("asks to join"));
}

TEST_CASE("a game that is not listed stays out of the list", "[online]") {
    AppDriver host;
    AppDriver guest{host.network};
    host.getSettings().online.isListedOnLan = false;
    hostLobby(host);
    addHostSession(host, "Carla");
    openJoinScene(guest).runUntilText("Carla");
    CHECK_FALSE(guest.runTicks(120).containsText("Anna"));
}

TEST_CASE("a code is broken only after hyphens, unless it has none", "[online]") {
    using Lines = std::vector<std::string_view>;
    CHECK(ui::splitInviteCode("AB-CD-EF", 8) == Lines{"AB-CD-EF"});
    CHECK(ui::splitInviteCode("AB-CD-EF", 5) == Lines{"AB-", "CD-EF"});
    CHECK(ui::splitInviteCode("ABCDEFG", 3) == Lines{"ABC", "DEF", "G"});
}

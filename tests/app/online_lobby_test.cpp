#include "app/lobby_fixtures.hpp"
#include "app/story_fixtures.hpp"
#include "support/catch.hpp"
#include "tankcity/ui/online_text.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::GamepadButton;
using input::PlayerAction;
using input::UiAction;

namespace {

// Anna hosts, and Bruno has joined her lobby.
struct LobbyPair {
    LobbyPair() { joinLobby(guest, hostLobby(host)); }

    const net::Room& getRoom() { return getOnlineSession(guest).getRoom(); }

    AppDriver host;
    AppDriver guest{host.network};
};

} // namespace

TEST_CASE_METHOD(LobbyPair, "the host can start once the guest is ready", "[online]") {
    CHECK(host.containsText("Bruno has joined"));
    CHECK(guest.containsLabels({"Anna"}));
    CHECK(guest.containsText("ms direct"));
    CHECK(host.confirm().runTicks(30).containsText("Waiting for Bruno to be ready"));
    CHECK(getRoom().phase == net::RoomPhase::Lobby);
    host.getSettings().speed = 50;
    startOnlineGame(host, guest);
    CHECK(getRoom().slots.size() == 2);
    CHECK(host.output.tickRate == 100);
}

TEST_CASE_METHOD(LobbyPair, "a guest changes its players, or watches", "[online]") {
    guest.sendAction(UiAction::Down).sendAction(UiAction::Right).runTicks(10);
    CHECK(getRoom().countPlayers() == 3);
    guest.sendAction(UiAction::Left).runTicks(10).sendAction(UiAction::Left);
    host.runUntilText("Watching: Bruno");
    CHECK_FALSE(guest.runTicks(10).containsText("READY?"));
    CHECK(host.containsText("Everyone is ready"));
}

TEST_CASE("a guest is told if there are too few tanks for its players", "[online]") {
    const auto [hostPlayerCount, expectedText] = GENERATE(
        table<int, std::string>({{3, "Only 1 tank was free"}, {4, "No tank is free, so you are watching"}}));
    AppDriver host;
    AppDriver guest{host.network};
    host.getSettings().online.playerCount = hostPlayerCount;
    guest.getSettings().online.playerCount = 2;
    CHECK(joinLobby(guest, hostLobby(host)).containsText(expectedText));
}

TEST_CASE("a guest can join as a spectator", "[online]") {
    AppDriver host;
    AppDriver guest{host.network};
    hostLobby(host).tapKey("c", {.control = true});
    submitCode(openJoinScene(guest).sendAction(UiAction::Right), host.clipboard.text);
    host.runUntilText("Watching: Bruno");
}

TEST_CASE_METHOD(LobbyPair, "the host adds computer partners, and sets the teams of a duel", "[online]") {
    host.clickText("CPU tanks").sendAction(UiAction::Right).sendAction(UiAction::Right).runTicks(10);
    CHECK(getRoom().slots.size() == 4);
    CHECK(guest.containsText("computer"));

    host.dropFile(host.levels.write("arena", formatLevelText("E...2.4 . . . . . 1.....3 . ...E")))
        .runTicks(30);
    REQUIRE(getRoom().game.mode == sim::GameMode::Duel);
    CHECK(getRoom().slots.size() == 2);
    host.clickText("Teams").sendAction(UiAction::Right).runTicks(10);
    CHECK(getRoom().slots.size() == 4);
    CHECK(hasOpposingHumans(getRoom().slots));
    host.sendAction(UiAction::Right).runTicks(10);
    CHECK_FALSE(hasOpposingHumans(getRoom().slots));
}

TEST_CASE_METHOD(LobbyPair, "the scenes that select a game offer it to the room", "[online]") {
    host.runTicks(120).clickText("Choose the game");
    SECTION("Classic from stage 2") {
        host.clickText("CLASSIC");
        CHECK_FALSE(host.containsText("People"));
        host.clickText("Stage").sendAction(UiAction::Right).confirm();
        guest.runUntilText("stage 2 of 2");
    }
    SECTION("today's run") {
        host.clickText("ENDLESS").sendAction(UiAction::Right).confirm();
        guest.runUntilText("Today's run");
    }
    SECTION("a level of the browser") {
        host.data.write("levels/mine.txt", createCorridorLevel("Backyard"));
        host.clickText("LEVELS").typeText("backyard").runTicks(5).confirm();
        guest.runUntilText("Backyard");
    }
    CHECK(host.containsText("INVITE CODE"));
    CHECK(getRoom().phase == net::RoomPhase::Lobby);
    CHECK(host.getStores().saves.listIds().empty());
}

TEST_CASE("after a won Story stage, the lobby offers the next one", "[online]") {
    AppDriver host;
    AppDriver guest{host.network};
    joinLobby(guest, hostLobby(installStory(host)));
    host.runTicks(120).clickText("Choose the game").clickText("STORY").confirm().confirm();
    guest.runUntilText("Story 1-1: Street 1");
    startOnlineGame(host, guest);
    host.hold(PlayerAction::Fire).runUntilText("CLEAR");
    CHECK(ui::formatGameTitle(getOnlineSession(host.runTicks(10)).getRoom().game) == "Story 1-2: Street 2");
}

TEST_CASE("the difficulty that the host selects is shown to a guest, and played", "[online]") {
    AppDriver host;
    AppDriver guest{host.network};
    joinLobby(guest, hostLobby(installStory(host)));
    host.runTicks(120).clickText("Choose the game").clickText("STORY").confirm();
    host.tap(PlayerAction::Down).tap(PlayerAction::Left);
    REQUIRE(host.containsText("EASY"));
    host.confirm();
    guest.runUntilText("easy");
    startOnlineGame(host, guest);
    CHECK(getOnlineSession(guest).findStage()->getConfirmedWorld().rules.difficulty == sim::Difficulty::Easy);
}

TEST_CASE("the lobby's computer partners stay when another game is offered", "[online]") {
    AppDriver host;
    hostLobby(host).clickText("CPU tanks").tap(PlayerAction::Right).runTicks(1);
    const int partnerCount = getOnlineSession(host).getOffer().roster.partnerCount;
    REQUIRE(partnerCount > 0);
    host.dropFile(host.levels.write("street.txt", createStoryLevel("Street"))).runTicks(1);
    CHECK(ui::formatGameTitle(getOnlineSession(host).getRoom().game) == "Street");
    CHECK(getOnlineSession(host).getOffer().roster.partnerCount == partnerCount);
}

TEST_CASE("the right Ctrl of Ctrl+C does not start the game", "[online]") {
    AppDriver host;
    hostLobby(host).runTicks(120).tapKey("right ctrl", {.control = true}).runTicks(5);
    CHECK(getOnlineSession(host).getRoom().phase == net::RoomPhase::Lobby);
    CHECK(getOnlineSession(host.confirm().runTicks(5)).getRoom().phase == net::RoomPhase::Playing);
}

TEST_CASE_METHOD(LobbyPair, "a pack with too many levels is refused", "[online]") {
    for (int number = 0; number <= net::maxOnlineStageCount; ++number)
        host.levels.write(formatText("large/{}", number), createCorridorLevel("Large"));
    CHECK(host.dropFile(host.levels.getPath() / "large")
              .containsText("It has 201 levels, and the limit is 200"));
    CHECK(ui::formatGameTitle(getOnlineSession(host).getRoom().game) == "Classic");
}

TEST_CASE_METHOD(LobbyPair, "nothing starts a local game while a room is open", "[online]") {
    const auto checkRefusal = [](AppDriver& game) {
        CHECK(game.runTicks(1).containsText("Leave the online game first"));
        game.getApp().getToast().dismiss();
    };
    checkRefusal(guest.dropFile(guest.levels.getPath() / "campaign" / "1"));
    checkRefusal(host.dropFile(host.data.write("a.tankreplay", "")));
    for (const ui::AppRequest& request : {ui::AppRequest{ui::OpenEditor{}}, {ui::OpenTutorial{}}}) {
        host.getApp().handleRequest(request);
        checkRefusal(host);
    }
    CHECK(guest.runTicks(700).containsText("LOBBY")); // beyond the delay of attract mode
    startOnlineGame(host, guest);
    checkRefusal(host.dropFile(host.levels.getPath() / "campaign" / "2"));
    CHECK(getRoom().phase == net::RoomPhase::Playing);
}

TEST_CASE("a guest from the LAN list waits for the consent of the host", "[online]") {
    AppDriver host;
    AppDriver guest{host.network};
    hostLobby(host);
    applyOverLan(guest);
    host.runUntilText("Bruno asks to join");
    SECTION("it is admitted") {
        host.sendAction(UiAction::Reload);
        guest.runUntilText("hosted by Anna");
    }
    SECTION("it is declined") {
        host.clickText("decline");
        guest.runUntilText("The host did not let you in");
        CHECK(guest.confirm().containsText("GAMES ON THIS NETWORK"));
    }
    CHECK_FALSE(host.runTicks(1).containsText("asks to join"));
}

TEST_CASE("no key that drives or fires answers an applicant during a stage", "[online]") {
    AppDriver host;
    AppDriver guest{host.network};
    hostLobby(host).connectGamepads(1).confirm().runTicks(net::stageIntroTicks + 10);
    applyOverLan(guest);
    const auto pressGameplayKeys = [&] {
        for (const int layoutIndex : {0, 1})
            for (const PlayerAction action :
                 {PlayerAction::Left, PlayerAction::Fire, PlayerAction::SecondFire})
                host.tap(action, layoutIndex);
        host.tapButton(GamepadButton::A).runTicks(30);
        CHECK(getOnlineSession(host).listApplicants().size() == 1);
    };
    host.runUntilText("Bruno asks to join: press F5");
    pressGameplayKeys();
    CHECK(host.sendAction(UiAction::Reload).containsText("asks to join with 1 player"));
    host.runTicks(30);
    CHECK(getOnlineSession(host).getRoom().pause.has_value());
    pressGameplayKeys();
    host.sendAction(UiAction::Reload).runTicks(60);
    CHECK(getOnlineSession(guest).findStage() != nullptr);
}

TEST_CASE("of several applicants, the one that the prompt names is answered first", "[online]") {
    AppDriver host;
    hostLobby(host).confirm().runTicks(net::stageIntroTicks + 10);
    transport::ConnectTarget target = getInviteTarget(getOnlineSession(host));
    target.secret.reset();
    for (const char* name : {"Bruno", "Carla"}) {
        addGuestSession(host, {name, 1, target});
        host.runTicks(20);
    }
    CHECK(host.containsText("Bruno asks to join"));
    host.sendAction(UiAction::Reload).sendAction(UiAction::Reload).runTicks(10);
    CHECK(getOnlineSession(host).getRoom().members.back().name == "Bruno");
    CHECK(getOnlineSession(host).listApplicants().at(0).name == "Carla");
}

TEST_CASE_METHOD(LobbyPair, "a removed guest is told, and then needs consent despite the code", "[online]") {
    const std::string code = formatInviteCode(getOnlineSession(host).getHostRoutes().invite);
    host.clickText("Who is here").sendAction(UiAction::Down).confirm().clickText("REMOVE");
    guest.runUntilText("The host removed you");
    CHECK(guest.machine.getOpenSocketCount() == 0);
    CHECK_FALSE(guest.containsText("CONTINUE"));
    REQUIRE(guest.confirm().isTitleShown());
    submitCode(openJoinScene(guest), code).runUntilText("WAITING FOR THE HOST");
    host.runUntilText("asks to join");
}

TEST_CASE_METHOD(LobbyPair, "a guest that is removed during a stage keeps the game", "[online]") {
    startOnlineGame(host, guest);
    getOnlineSession(host).removeMember(getOnlineSession(guest).getLocalId());
    guest.runUntilText("The game is kept under CONTINUE");
    CHECK_FALSE(guest.tap(PlayerAction::Fire).isTitleShown());
    CHECK(guest.confirm().containsText("CONTINUE"));
    CHECK(guest.isTitleShown());
}

TEST_CASE_METHOD(LobbyPair, "closing the window leaves the room, and saves the game", "[online]") {
    startOnlineGame(host, guest);
    CHECK(guest.closeWindow().getApp().shouldQuit());
    CHECK(guest.machine.getOpenSocketCount() == 0);
    host.runUntilText("Bruno has left");
    CHECK(guest.relaunch().containsText("CONTINUE"));
}

TEST_CASE_METHOD(LobbyPair, "a guest that has taken over as the host has the host's lobby", "[online]") {
    startOnlineGame(host, guest);
    host.closeWindow();
    guest.runUntilText("You are now the host");
    getOnlineSession(guest).returnToLobby();
    guest.runUntilText("TANK-");
    guest.runTicks(400).clickText("START").runTicks(net::stageIntroTicks + 10);
    CHECK(guest.getInput().mode == input::InputMode::Play);
}

TEST_CASE_METHOD(LobbyPair, "a guest in the lobby is told when the host has gone", "[online]") {
    SECTION("it has left") {
        host.escape().clickText("LEAVE");
        guest.runUntilText("The host has left");
    }
    SECTION("it is unreachable") {
        host.machine.setConnected(false);
        guest.runUntilText("Reconnecting");
        guest.runUntilText("The connection to the host was lost");
    }
    CHECK(guest.machine.getOpenSocketCount() == 0);
}

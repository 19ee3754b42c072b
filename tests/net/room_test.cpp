#include "support/catch.hpp"
#include "support/online_room.hpp"
#include "support/test_sessions.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::test {
namespace {

bool waitForStatus(OnlineRoom& room, const OnlinePeer& peer, net::SessionStatus status) {
    return room.runUntil([&] { return peer.session->getStatus() == status; }).has_value();
}

std::optional<net::EndReason> waitForEnd(OnlineRoom& room, const OnlinePeer& peer) {
    waitForStatus(room, peer, net::SessionStatus::Ended);
    return peer.session->getEnd().transform([](const net::SessionEnd& end) { return end.reason; });
}

net::JoinConfig makeJoinConfig(int playerCount) {
    return {.name = {}, .playerCount = playerCount, .target = {}};
}

} // namespace

TEST_CASE("two on one sofa, one far away and a bot share a stage") {
    OnlineRoom room;
    net::GameOffer offer = createSafeOffer(10);
    offer.roster.partnerCount = 3;
    const OnlinePeer& host = room.addHost(offer);
    const OnlinePeer& sofa = room.addGuest(makeJoinConfig(2));
    REQUIRE(room.startGame());
    REQUIRE(room.runUntilFinished());

    CHECK(room.findDisagreement() == std::nullopt);
    CHECK((host.session->listLocalSlots() == net::SlotIndices{0}));
    CHECK((sofa.session->listLocalSlots() == net::SlotIndices{1, 2}));
    CHECK(sofa.getStage().getSession().getPlayers()[3].isBot());
    CHECK(sofa.getStage().getSession().getStats().id != host.getStage().getSession().getStats().id);
}

TEST_CASE("every mode goes on to its second stage online") {
    const GameMode mode =
        GENERATE(GameMode::Campaign, GameMode::Duel, GameMode::Endless, GameMode::FreeForAll);
    net::GameOffer offer = createSafeOffer(10, 3);
    const match::MatchConfig config = match::createMatchConfig(mode, {}, {.difficulty = Difficulty::Easy}, 5);
    if (mode == GameMode::Duel) offer.session = createDuel({});
    if (mode == GameMode::Endless) offer.session = match::GameSession{config};
    if (mode == GameMode::FreeForAll)
        offer.session = match::GameSession{config, {{std::make_shared<const Level>(createFourBaseArena())}}};
    offer.roster = {.partnerCount = 2, .teamSize = 2};
    OnlineRoom room;
    room.addHost(offer);
    OnlinePeer& guest = room.addGuest();
    guest.machine.setLink(makeLink(100, 10, 5));
    REQUIRE(room.startGame());
    REQUIRE(room.runUntilFinished(1, 40'000));
    CHECK(room.findDisagreement() == std::nullopt);

    const net::StageFinished result = guest.listEvents<net::StageFinished>().back();
    const match::GameSession expected = result.session.finishStage(*result.runner).after;
    REQUIRE(
        room.runUntil([&] { return guest.session->getRoom().phase == net::RoomPhase::Intermission; }, 60));
    for (OnlinePeer& peer : room.getPeers()) peer.session->sendRequest(net::SetReady{});
    REQUIRE(room.runUntil([&] { return guest.listEvents<net::StageStarted>().size() == 2; }, 60));
    CHECK(computeHash(guest.getStage().getConfirmedWorld()) ==
          computeHash(expected.createStageSetup().createWorld()));
    CHECK(guest.getStage().getSession().getStats().id == result.session.getStats().id);
}

TEST_CASE(
    "the next stage does not wait for ever for a player who is not ready, and the last leads to the lobby") {
    OnlineRoom room;
    room.addHost(createSafeOffer(10, 2));
    const OnlinePeer& guest = room.addGuest();
    REQUIRE(room.startGame());
    REQUIRE(room.runUntilFinished(2));
    CHECK(room.runUntil([&] { return guest.session->getRoom().phase == net::RoomPhase::Lobby; }, 60));
    CHECK(guest.session->getRoom().game.stageNumber == 1);
}

TEST_CASE("a guest joins in mid-stage, as a new tank or in a bot's, and gets the whole replay") {
    const int botCount = GENERATE(0, 1);
    OnlineRoom room;
    net::GameOffer offer = createSafeOffer(20);
    offer.roster.partnerCount = botCount;
    const OnlinePeer& host = room.addHost(offer);
    REQUIRE(room.startGame());
    room.runFrames(500);
    OnlinePeer& guest = room.addGuest();
    guest.machine.setLink(makeLink(150));
    guest.generateInputs = [](const net::OnlineStage& /*stage*/) {
        return Inputs{{Input{Left, Trigger::Held}, Input{Up, Trigger::Held}}};
    };
    REQUIRE(room.runUntilFinished());

    CHECK(room.findDisagreement() == std::nullopt);
    const Inputs lastInputs = host.getStage().createRunner().getInputLog().back();
    CHECK(host.getStage().getConfirmedWorld().players.size() == 2);
    CHECK((lastInputs[1] == Input{Up, Trigger::Held}));
}

TEST_CASE("a versus game in play gains no tank, and no machine a second one") {
    const int teamSize = GENERATE(1, 2);
    OnlineRoom room;
    const OnlinePeer& host = room.addHost({createDuel({}), {"Duel"}, {.teamSize = teamSize}});
    const OnlinePeer& guest = room.addGuest();
    REQUIRE(room.startGame());
    guest.session->sendRequest(net::SetPlayerCount{2});
    const OnlinePeer& newcomer = room.addGuest(makeJoinConfig(3));
    room.runFrames(60);

    CHECK(host.session->getRoom().slots.size() == 2 * teamSize);
    CHECK(guest.session->listLocalSlots().size() == 1);
    CHECK(newcomer.session->listLocalSlots().size() == 2 * teamSize - 2);
}

TEST_CASE("a room holds four players and sixteen spectators") {
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(createSafeOffer(10));
    for (int count = 1; count < net::maxMembers; ++count)
        REQUIRE(waitForStatus(room, room.addGuest(), net::SessionStatus::Connected));
    CHECK(host.session->getRoom().countPlayers() == maxPlayers);
    CHECK(host.session->getRoom().countSpectators() == net::maxSpectators);

    OnlinePeer& lateGuest = room.addGuest();
    CHECK(waitForEnd(room, lateGuest) == net::EndReason::RoomFull);
    lateGuest.session.reset();
    REQUIRE(room.startGame());
    REQUIRE(room.runUntilFinished());
    CHECK(room.findDisagreement() == std::nullopt);
}

TEST_CASE("members who ask for the same name are numbered") {
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(createSafeOffer(10), {.name = "Ann"});
    for (int count = 0; count < 2; ++count)
        REQUIRE(
            waitForStatus(room, room.addGuest({.name = "Ann", .target = {}}), net::SessionStatus::Connected));
    CHECK(host.session->getRoom().members[1].name == "Ann 2");
    CHECK(host.session->getRoom().members[2].name == "Ann 3");
}

TEST_CASE("a spectator sees no corrections") {
    OnlineRoom room;
    room.addHost(createSafeOffer(10));
    room.addGuest().machine.setLink(makeLink(150, 10));
    OnlinePeer& spectator = room.addGuest(makeJoinConfig(0));
    spectator.machine.setLink(makeLink(100, 10));
    REQUIRE(room.startGame());
    REQUIRE(room.runUntilFinished());
    CHECK(spectator.getStage().getStats().maxRollbackTicks == 0);
}

TEST_CASE("a guest without the code learns nothing until the host consents") {
    const bool isAdmitted = GENERATE(false, true);
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(createSafeOffer(10));
    REQUIRE(room.startGame());
    const OnlinePeer& guest = room.addGuest(
        {.name = "Ann", .target = {.addresses = host.session->getHostRoutes().invite.addresses}});
    REQUIRE(waitForStatus(room, guest, net::SessionStatus::AwaitingConsent));
    room.runFrames(120);
    CHECK(guest.session->getRoom().members.empty());
    CHECK(guest.session->findStage() == nullptr);

    const std::vector<net::Applicant> applicants = host.session->listApplicants();
    REQUIRE(applicants.size() == 1);
    CHECK(applicants[0].name == "Ann");
    if (isAdmitted) {
        host.session->admitApplicant(applicants[0].connection);
        CHECK(waitForStatus(room, guest, net::SessionStatus::Connected));
    } else {
        host.session->declineApplicant(applicants[0].connection);
        CHECK(waitForEnd(room, guest) == net::EndReason::Declined);
    }
    CHECK(host.session->listApplicants().empty());
}

TEST_CASE("a removed guest's tank goes to a bot, and the code no longer admits without consent") {
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(createSafeOffer(30));
    const OnlinePeer& guest = room.addGuest();
    REQUIRE(room.startGame());
    room.runFrames(300);
    host.session->removeMember(guest.session->getLocalId());

    CHECK(waitForEnd(room, guest) == net::EndReason::Removed);
    CHECK(guest.machine.getOpenSocketCount() == 0);
    CHECK(host.getStage().getSession().getPlayers()[1].isBot());
    CHECK(waitForStatus(room, room.addGuest(), net::SessionStatus::AwaitingConsent));
}

TEST_CASE("another game in the lobby resets the guests' readiness") {
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(createSafeOffer(10));
    const OnlinePeer& guest = room.addGuest();
    REQUIRE(waitForStatus(room, guest, net::SessionStatus::Connected));
    CHECK_FALSE(host.session->getRoom().areAllReady());
    guest.session->sendRequest(net::SetReady{});
    REQUIRE(room.runUntil([&] { return host.session->getRoom().areAllReady(); }));

    host.session->setOffer({createDuel({}), {"The Range"}});
    CHECK_FALSE(host.session->getRoom().areAllReady());
    CHECK(room.runUntil([&] { return guest.session->getRoom().game.title.name == "The Range"; }));
}

TEST_CASE("anyone can pause for all, and a guest cannot pause again at once after another has resumed") {
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(createSafeOffer(30));
    OnlinePeer& guest = room.addGuest();
    guest.machine.setLink(makeLink(150));
    const OnlinePeer& spectator = room.addGuest(makeJoinConfig(0));
    REQUIRE(room.startGame());
    room.runFrames(300);
    spectator.session->sendRequest(net::SetPaused{});
    room.runFrames(30);
    CHECK_FALSE(host.session->getRoom().pause.has_value());

    guest.session->sendRequest(net::SetPaused{});
    room.runFrames(60);
    const std::array clocks{host.getClock(), guest.getClock(), spectator.getClock()};
    room.runFrames(600);
    CHECK(clocks == std::array{host.getClock(), guest.getClock(), spectator.getClock()});

    host.session->sendRequest(net::SetPaused{false});
    room.runFrames(1);
    guest.session->sendRequest(net::SetPaused{});
    room.runFrames(200);
    CHECK(host.getClock() > clocks[0] + 100);
    REQUIRE(room.runUntilFinished());
    CHECK(room.findDisagreement() == std::nullopt);
    CHECK(guest.getStage().getStats().stallTicks == 0);
}

TEST_CASE("a marker reaches everyone, but only for the sender's own tank and on the field") {
    OnlineRoom room;
    room.addHost(createSafeOffer(30));
    const OnlinePeer& guest = room.addGuest();
    room.addGuest(makeJoinConfig(0));
    REQUIRE(room.startGame());
    room.runFrames(200);
    for (const net::PlaceMarker marker : {net::PlaceMarker{0, {8, 8}}, {1, {-1, 8}}, {1, {40, 50}}})
        guest.session->sendRequest(marker);
    room.runFrames(30);

    for (const OnlinePeer& peer : room.getPeers()) {
        const std::vector<net::PlaceMarker> markers = peer.listEvents<net::PlaceMarker>();
        REQUIRE(markers.size() == 1);
        CHECK(markers[0].position == Point{40, 50});
    }
}

} // namespace tankcity::test

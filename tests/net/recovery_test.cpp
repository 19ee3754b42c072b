#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/online_room.hpp"
#include "support/seed_count.hpp"
#include "support/test_sessions.hpp"
#include "tankcity/transport/lan_scanner.hpp"

namespace tankcity::test {
namespace {

constexpr Input telltaleInput = [] {
    Input input{Up, Trigger::Released};
    input.turbo = Turbo::On; // which no bot sets
    return input;
}();

Inputs generateTelltaleInputs(const net::OnlineStage& /*stage*/) {
    return {{telltaleInput, telltaleInput, telltaleInput, telltaleInput}};
}

Input getLastFinalInput(const OnlinePeer& peer, int playerIndex) {
    return peer.getStage().getRollback().getFinalInputs().getInputs(playerIndex).back();
}

// Adds guests one by one, so that their slots are in that order, and plays for a few seconds.
void startPlaying(OnlineRoom& room, int guestCount, const LinkConfig& link, int seconds = 40) {
    room.addHost(createSafeOffer(seconds, 2));
    for (; guestCount > 0; --guestCount) {
        OnlinePeer& guest = room.addGuest();
        guest.machine.setLink(link);
        REQUIRE(room.runUntil([&] { return guest.session->getStatus() == net::SessionStatus::Connected; }));
    }
    REQUIRE(room.startGame());
    room.runFrames(400);
}

void checkAgreement(OnlineRoom& room) {
    REQUIRE(room.runUntilFinished());
    CHECK(room.findDisagreement() == std::nullopt);
}

} // namespace

TEST_CASE("the computer drives a dropped player's tank, and the player is back within 2 s of the link") {
    const int outageSeconds = GENERATE(2, 5, 20);
    const std::size_t droppedIndex = GENERATE(1U, 2U);
    OnlineRoom room;
    startPlaying(room, 2, makeLink(150, 10, 5));
    const OnlinePeer& host = room.getPeers()[0];
    OnlinePeer& dropped = room.getPeers()[droppedIndex];
    const auto slotIndex = static_cast<int>(droppedIndex);
    dropped.generateInputs = generateTelltaleInputs;
    room.runFrames(60);
    REQUIRE((getLastFinalInput(host, slotIndex) == telltaleInput));

    dropped.machine.setConnected(false);
    room.runFrames(outageSeconds * ticksPerSecond);
    CHECK((getLastFinalInput(host, slotIndex) != telltaleInput));
    CHECK_FALSE(host.session->getRoom().members[droppedIndex].isPresent);

    dropped.machine.setConnected(true);
    CHECK(room.runUntil([&] { return getLastFinalInput(host, slotIndex) == telltaleInput; },
                        2 * ticksPerSecond));
    checkAgreement(room);
    CHECK(room.getPeers()[3 - droppedIndex].getStage().getStats().stallTicks == 0);
}

TEST_CASE("a player whose game was restarted gets the same tank back within 2 s") {
    OnlineRoom room;
    startPlaying(room, 3, makeLink(100));
    room.getPeers()[2].kill();
    room.runFrames(GENERATE(0, 300));
    OnlinePeer& restarted = room.addGuest({.name = "Guest 2", .target = {}});
    restarted.machine.setLink(makeLink(100));
    restarted.generateInputs = generateTelltaleInputs;

    CHECK(room.runUntil([&] { return getLastFinalInput(room.getHost(), 2) == telltaleInput; },
                        2 * ticksPerSecond));
    checkAgreement(room);
}

TEST_CASE("a restarted player keeps its team, although an earlier slot is a bot's") {
    OnlineRoom room;
    room.addHost({createDuel({}), {"Duel"}, {.teamSize = 2, .teamSplit = match::TeamSplit::Together}});
    OnlinePeer& guest = room.addGuest({.name = "Ann", .target = {}});
    REQUIRE(room.startGame());
    room.runFrames(60);
    REQUIRE((guest.session->listLocalSlots() == net::SlotIndices{2}));
    guest.kill();
    const OnlinePeer& restarted = room.addGuest({.name = "Ann", .target = {}});
    room.runFrames(90);
    CHECK((restarted.session->listLocalSlots() == net::SlotIndices{2}));
}

TEST_CASE("a namesake has a silent player's tank only until that player is heard again") {
    OnlineRoom room;
    startPlaying(room, 2, makeLink(40));
    const OnlinePeer& original = room.getPeers()[2];
    original.machine.setConnected(false);
    const OnlinePeer& namesake = room.addGuest({.name = "Guest 2", .target = {}});
    room.runFrames(GENERATE(55, 200));
    REQUIRE((namesake.session->listLocalSlots() == net::SlotIndices{2}));

    original.machine.setConnected(true);
    room.runFrames(90);
    CHECK((original.session->listLocalSlots() == net::SlotIndices{2}));
    CHECK((namesake.session->listLocalSlots() == net::SlotIndices{3}));
    checkAgreement(room);
}

TEST_CASE("a player whose outage spans the end of a stage still gets its result") {
    const std::size_t droppedIndex = GENERATE(1U, 2U);
    OnlineRoom room;
    startPlaying(room, 2, makeLink(60), 10);
    const OnlinePeer& host = room.getPeers()[0];
    const OnlinePeer& dropped = room.getPeers()[droppedIndex];
    REQUIRE(room.runUntil([&] { return host.getStage().getConfirmedWorld().phase != StagePhase::Fighting; }));
    dropped.machine.setConnected(false);
    REQUIRE(room.runUntil([&] { return host.hasFinished(); }));
    room.runFrames(30);
    for (const OnlinePeer& peer : room.getPeers())
        if (&peer != &dropped) peer.session->sendRequest(net::SetReady{});
    room.runFrames(GENERATE(30, 200));
    REQUIRE(host.listEvents<net::StageStarted>().size() == 2);

    dropped.machine.setConnected(true);
    checkAgreement(room);
    REQUIRE(room.runUntilFinished(2));
    CHECK(room.findDisagreement() == std::nullopt);
}

TEST_CASE("a takeover at any moment around the end of a stage leads everyone into one next stage") {
    const int offsetTicks = GENERATE(range(0, 24, 24 / static_cast<int>(scaleSeedCount(12))));
    OnlineRoom room{static_cast<Seed>(offsetTicks)};
    startPlaying(room, 2, makeLink(40), 5);
    room.getPeers()[1].machine.setLink(makeLink(250)); // the next host knows less than the other guest
    OnlinePeer& host = room.getPeers()[0];
    REQUIRE(room.runUntil([&] { return host.getStage().getPredictedWorld().isOver(); }));
    for (int count = 0; count < offsetTicks; ++count) {
        if (room.getPeers()[2].hasFinished()) room.getPeers()[1].machine.setConnected(false);
        room.runFrames(1);
    }
    host.kill();
    room.getPeers()[1].machine.setConnected(true);

    REQUIRE(room.runUntilFinished(2));
    CHECK(room.findDisagreement() == std::nullopt);
}

TEST_CASE("a pause outlasts the player who asked for it") {
    OnlineRoom room;
    startPlaying(room, 1, makeLink(40));
    const OnlinePeer& host = room.getPeers()[0];
    OnlinePeer& guest = room.getPeers()[1];
    guest.session->sendRequest(net::SetPaused{});
    room.runFrames(30);
    const int clock = host.getClock();
    if (GENERATE(false, true)) guest.machine.setConnected(false);
    guest.session.reset();
    room.runFrames(600);
    CHECK(host.getClock() == clock);

    host.session->sendRequest(net::SetPaused{false});
    checkAgreement(room);
}

TEST_CASE("play goes on through 30% loss, reordering, duplicates and anyone's outage of 5 s") {
    const int guestCount = GENERATE(1, 3);
    const std::size_t droppedIndex = GENERATE(0U, 1U);
    OnlineRoom room;
    LinkConfig link = makeLink(200, 50, 30);
    link.duplicatePercent = 10;
    startPlaying(room, guestCount, link, 20);
    room.getPeers()[droppedIndex].machine.setConnected(false);
    room.runFrames(5 * ticksPerSecond);
    room.getPeers()[droppedIndex].machine.setConnected(true);

    checkAgreement(room);
    CHECK(room.getPeers()[0].session->getRoom().members.size() == room.getPeers().size());
    for (const OnlinePeer& peer : room.getPeers()) CHECK(peer.getStage().getStats().resyncCount == 0);
}

TEST_CASE("whichever peer vanishes or leaves, the others play on within 5 s and reach the next stage") {
    const std::size_t goneIndex = GENERATE(0U, 1U, 2U, 3U);
    const bool isKilled = GENERATE(false, true);
    OnlineRoom room;
    startPlaying(room, 3, makeLink(100, 10, 5), 20);
    if (isKilled) room.getPeers()[goneIndex].machine.setConnected(false);
    room.getPeers()[goneIndex].session.reset();
    for (OnlinePeer& peer : room.getPeers()) peer.generateInputs = generateTelltaleInputs;

    room.runFrames(5 * ticksPerSecond);
    for (const OnlinePeer& peer : room.getPeers()) {
        if (!peer.session) continue;
        CHECK(peer.session->getStatus() == net::SessionStatus::Connected);
        CHECK(peer.listEvents<net::HostChanged>().size() == (goneIndex == 0 ? 1U : 0U));
        CHECK((getLastFinalInput(room.getHost(), peer.session->listLocalSlots()[0]) == telltaleInput));
    }
    REQUIRE(room.runUntilFinished(2));
    CHECK(room.findDisagreement() == std::nullopt);
}

TEST_CASE("a listed game is listed again after a takeover") {
    OnlineRoom room;
    startPlaying(room, 1, makeLink(2));
    room.getPeers()[0].kill();
    transport::LanScanner scanner{room.addMachine()};
    REQUIRE(room.runUntil([&] {
        scanner.update();
        return !scanner.getGames().empty();
    }));
    CHECK(scanner.getGames()[0].listing.hostName == "Guest 1");
}

TEST_CASE("the third player takes over if the first two vanish together") {
    OnlineRoom room;
    startPlaying(room, 3, makeLink(60));
    room.getPeers()[0].kill();
    room.getPeers()[1].kill();
    checkAgreement(room);
    CHECK(room.getPeers()[2].session->isHost());
}

TEST_CASE("between homes, a takeover needs a route, and without one the game remains to be saved") {
    const NatType natType = GENERATE(NatType::Cone, NatType::Symmetric);
    const bool hasRelay = GENERATE(false, true);
    OnlineRoom room;
    const net::HostConfig config =
        hasRelay ? room.startRelay() : net::HostConfig{.name = {}, .reach = transport::Reach::Internet};
    OnlinePeer& host = room.addHost(createSafeOffer(60, 2), config, &room.network.addPublicMachine());
    for (int count = 0; count < 2; ++count) {
        room.addGuest({}, &room.network.addMachine(room.network.addLan(natType)))
            .machine.setLink(makeLink(60));
        room.runFrames(60);
    }
    REQUIRE(room.startGame());
    room.runFrames(400);
    host.kill();
    room.runFrames(5 * ticksPerSecond);

    const OnlinePeer& last = room.getPeers().back();
    if (hasRelay || natType == NatType::Cone) {
        CHECK(last.session->getStatus() == net::SessionStatus::Connected);
        checkAgreement(room);
    } else {
        REQUIRE(room.runUntil([&] { return last.session->getEnd().has_value(); }));
        CHECK(last.getStage().hasStageList());
        CHECK(last.getStage().createRunner().getInputLog().size() > 200);
    }
}

TEST_CASE("a corrupted world is healed within 2 s, with a report that names the field") {
    const std::size_t damagedIndex = GENERATE(0U, 1U);
    OnlineRoom room;
    startPlaying(room, 2, makeLink(250, 30, 10, 3), 20);
    room.runFrames(GENERATE(0, 13, 26));
    const OnlinePeer& damaged = room.getPeers()[damagedIndex];
    const_cast<World&>(damaged.getStage().getConfirmedWorld()).map[{25, 12}] = Tile{Terrain::Water};

    REQUIRE(
        room.runUntil([&] { return !damaged.listEvents<net::DesyncHealed>().empty(); }, 2 * ticksPerSecond));
    const std::string report = damaged.listEvents<net::DesyncHealed>()[0].report;
    CAPTURE(report);
    CHECK(report.contains("/map/12 was"));
    checkAgreement(room);
    CHECK(damaged.getStage().getStats().resyncCount == 1);
}

TEST_CASE("a world that is corrupted just before the end still gives the host's result") {
    OnlineRoom room;
    room.addHost(createSafeOffer(10, GENERATE(1, 2)));
    const OnlinePeer& guest = room.addGuest();
    guest.machine.setLink(makeLink(100));
    REQUIRE(room.startGame());
    room.runFrames(400);
    REQUIRE(room.runUntil([&] { return guest.getStage().getPredictedWorld().isOver(); }));
    const_cast<World&>(guest.getStage().getConfirmedWorld()).enemyShotsAreFast = true;
    REQUIRE(room.runUntil(
        [&] { return guest.hasFinished() || guest.session->getRoom().phase == net::RoomPhase::Lobby; }));
    CHECK(guest.hasFinished());
    checkAgreement(room);
    CHECK(guest.listEvents<net::DesyncHealed>().size() == 1);
}

} // namespace tankcity::test

#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/online_room.hpp"
#include "support/seed_count.hpp"

namespace tankcity::test {
namespace {

// Random keys that change on every tick, which run-length encoding cannot shorten.
auto createKeyMasher(Seed seed) {
    return [random = Random{seed}](const net::OnlineStage& /*stage*/) mutable {
        Inputs inputs{};
        for (Input& input : inputs.values)
            input = {static_cast<Direction>(random.nextInt(4)), Trigger::Released};
        return inputs;
    };
}

} // namespace

TEST_CASE("a player's own input is delayed by no tick on a LAN, and by at most two at 150 ms") {
    const auto [roundTrip, maxDelayTicks] = GENERATE(table<int, int>({{1, 0}, {60, 2}, {150, 2}}));
    OnlineRoom room;
    room.addHost(createSafeOffer(30));
    room.addGuest().machine.setLink(makeLink(roundTrip));
    for (OnlinePeer& peer : room.getPeers())
        peer.generateInputs = [](const net::OnlineStage& /*stage*/) { return Inputs{}; };
    REQUIRE(room.startGame());
    room.runFrames(400);

    for (OnlinePeer& peer : room.getPeers()) {
        const int index = peer.session->listLocalSlots()[0];
        peer.generateInputs = [](const net::OnlineStage& /*stage*/) {
            return Inputs{{Input{Down, Trigger::Released}, Input{Down, Trigger::Released}}};
        };
        const auto isTurned = [&] {
            return peer.getStage().getPredictedWorld().players[index].getFacing() == Down;
        };
        CHECK(room.runUntil(isTurned, 1 + maxDelayTicks));
    }
}

TEST_CASE("four players at 250 ms with jitter and bursts of loss neither stall nor desync") {
    OnlineRoom room{GENERATE(range(1U, 1 + scaleSeedCount(3)))};
    room.addHost(createSafeOffer(60));
    for (int count = 0; count < 3; ++count) room.addGuest().machine.setLink(makeLink(250, 30, 10, 3));
    REQUIRE(room.startGame());
    REQUIRE(room.runUntilFinished());

    CHECK(room.findDisagreement() == std::nullopt);
    for (const OnlinePeer& peer : room.getPeers()) {
        CHECK(peer.getStage().getStats().stallTicks == 0);
        CHECK(peer.getStage().getStats().resyncCount == 0);
        CHECK(peer.getStage().getStats().maxRollbackTicks > 0);
    }
}

TEST_CASE("nobody stalls at 250 ms with bursts of loss at the start or the end of a game") {
    OnlineRoom room{GENERATE(range(0U, scaleSeedCount(40)))};
    room.addHost(createSafeOffer(1));
    for (int count = 0; count < 3; ++count) room.addGuest().machine.setLink(makeLink(250, 30, 10, 3));
    REQUIRE(room.startGame());
    REQUIRE(room.runUntilFinished());
    for (const OnlinePeer& peer : room.getPeers()) CHECK(peer.getStage().getStats().stallTicks == 0);
}

TEST_CASE("a link carries at most 8 kB a second each way, whatever the players press") {
    const bool usesRelay = GENERATE(false, true);
    OnlineRoom room;
    const auto addHome = [&] {
        return usesRelay ? &room.network.addMachine(room.network.addLan(NatType::Symmetric)) : nullptr;
    };
    net::HostConfig config = usesRelay ? room.startRelay() : net::HostConfig{};
    config.playerCount = 2;
    room.addHost(createSafeOffer(60), config, addHome()).generateInputs = createKeyMasher(1);
    OnlinePeer& guest = room.addGuest({.name = {}, .playerCount = 2, .target = {}}, addHome());
    guest.generateInputs = createKeyMasher(2);
    guest.machine.setLink(makeLink(250, 30, 10, 3));
    REQUIRE(room.startGame());
    room.runFrames(300);
    CHECK((guest.session->getRoute() == transport::Route::Relay) == usesRelay);

    constexpr int seconds = 10;
    for (const OnlinePeer& peer : room.getPeers()) {
        const std::int64_t startBytes = peer.session->getSentBytes();
        room.runFrames(seconds * ticksPerSecond);
        CHECK((peer.session->getSentBytes() - startBytes) / seconds <= 8000);
    }
    CHECK(guest.getStage().getStats().stallTicks == 0);
}

TEST_CASE("a guest's clock stays level with the host's, also after either has missed frames") {
    const std::size_t lateIndex = GENERATE(0U, 1U);
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(createSafeOffer(60));
    OnlinePeer& guest = room.addGuest();
    guest.machine.setLink(makeLink(200, 20));
    REQUIRE(room.startGame());
    room.runFrames(300);
    CHECK(std::abs(host.getClock() - guest.getClock()) <= 2);

    OnlinePeer& latePeer = room.getPeers()[lateIndex];
    std::unique_ptr<net::OnlineSession> frozenSession = std::move(latePeer.session);
    room.runFrames(25);
    latePeer.session = std::move(frozenSession);
    room.runFrames(240);
    CHECK(std::abs(host.getClock() - guest.getClock()) <= 2);
}

} // namespace tankcity::test

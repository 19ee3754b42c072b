#include "transport/endpoint_fixture.hpp"

namespace tankcity::transport {
namespace {

using test::NatType;

// A guest that has connected through the relay, with each side behind its own NAT.
struct RelayedPair : EndpointFixture {
    RelayedPair(NatType hostNat, NatType guestNat, Seed seed = 1)
        : EndpointFixture(seed), hostLan(network.addLan(hostNat)), guestLan(network.addLan(guestNat)) {
        host.machine.setLink({.delay = 10ms});
        guest.machine.setLink({.delay = 10ms});
        connectPeers(guest, host, startListening(host, relay));
    }

    bool waitForRoute(Route route, Time timeout) {
        return runUntil(timeout,
                        [&] { return host.getInfo().route == route && guest.getInfo().route == route; });
    }

    Address relay = startRelay();
    test::SimulatedNetwork::LanId hostLan;
    test::SimulatedNetwork::LanId guestLan;
    EndpointPeer& host = addPeer(network.addMachine(hostLan));
    EndpointPeer& guest = addPeer(network.addMachine(guestLan), {7, "1.0"}, 0);
};

} // namespace

TEST_CASE("two symmetric NATs communicate through the relay, within 8 kB/s", "[endpoint][route]") {
    RelayedPair pair{NatType::Symmetric, NatType::Symmetric};
    pair.runFor(4s);
    const std::int64_t hostBytes = pair.host.endpoint->getSentBytes();
    const std::int64_t guestBytes = pair.guest.endpoint->getSentBytes();
    pair.runFor(10s, [&] {
        pair.host.send(Delivery::Unreliable, Bytes(60));
        pair.guest.send(Delivery::Unreliable, Bytes(60));
    });
    CHECK(pair.host.endpoint->getSentBytes() - hostBytes < 80'000);
    CHECK(pair.guest.endpoint->getSentBytes() - guestBytes < 80'000);
    CHECK(pair.host.unreliableMessages.size() > 590);
    CHECK(pair.waitForRoute(Route::Relay, 0s));
    CHECK_FALSE(isLocalNetworkAddress(requireValue(pair.host.getInfo().peerAddress).ip));
}

TEST_CASE("a long message stays within the relay's rate limit", "[endpoint][route]") {
    RelayedPair pair{NatType::Symmetric, NatType::Symmetric};
    pair.host.send(Delivery::Reliable, Bytes(400'000));
    CHECK(pair.runUntil(7s, [&] { return !pair.guest.reliableMessages.empty(); }));
    CHECK(pair.getRelayStats().throttledPacketCount == 0);
}

TEST_CASE("two cone NATs move to a direct route without losing a message", "[endpoint][route]") {
    RelayedPair pair{NatType::Cone, NatType::Cone};
    CHECK(pair.host.getInfo().route == Route::Relay);
    pair.runFor(2s, [&] { pair.guest.send(Delivery::Unreliable, Bytes{1}); });
    CHECK(pair.waitForRoute(Route::Direct, 0s));
    const std::int64_t forwardedCount = pair.getRelayStats().forwardedPacketCount;
    pair.runFor(2s);
    CHECK(pair.host.unreliableMessages.size() == 120);
    CHECK(pair.getRelayStats().forwardedPacketCount == forwardedCount);
}

TEST_CASE("two players behind one router end on their LAN", "[endpoint][route]") {
    EndpointFixture fixture;
    const Address relay = fixture.startRelay();
    const auto lan = fixture.network.addLan(GENERATE(NatType::Cone, NatType::Symmetric));
    EndpointPeer& host = fixture.addPeer(fixture.network.addMachine(lan));
    EndpointPeer& guest = fixture.addPeer(fixture.network.addMachine(lan));
    fixture.network.setFilter(
        [=](const test::SentDatagram& datagram) { return !isLocalNetworkAddress(datagram.recipient.ip); });
    fixture.connectPeers(guest, host, fixture.startListening(host, relay));
    CHECK(guest.getInfo().route == Route::Relay);

    fixture.network.setFilter({});
    fixture.runFor(1s);
    CHECK(guest.getInfo().peerAddress == host.getAddress());
    CHECK(host.getInfo().peerAddress == guest.getAddress());
}

TEST_CASE("a direct route that dies falls back to the relay, and is used again later", "[endpoint][route]") {
    RelayedPair pair{NatType::Cone, NatType::Cone};
    REQUIRE(pair.waitForRoute(Route::Direct, 2s));
    pair.runFor(6s);
    const auto [isHostBlocked, isGuestBlocked] =
        GENERATE(std::pair{true, true}, std::pair{true, false}, std::pair{false, true});
    pair.network.setFilter([&](const test::SentDatagram& datagram) {
        if (datagram.sender == pair.relay || datagram.recipient == pair.relay) return true;
        return datagram.sender.port == defaultGamePort ? !isHostBlocked : !isGuestBlocked;
    });
    CHECK(pair.waitForRoute(Route::Relay, 1100ms));
    CHECK_FALSE(pair.waitForRoute(Route::Direct, 5s));
    CHECK(pair.canExchangeMessages(pair.host, pair.guest));

    pair.network.setFilter({});
    CHECK(pair.waitForRoute(Route::Direct, 6s));
}

TEST_CASE("a route that passes only probes is tried less and less often", "[endpoint][route]") {
    RelayedPair pair{NatType::Cone, NatType::Cone};
    pair.network.setFilter([&](const test::SentDatagram& datagram) {
        return datagram.sender == pair.relay || datagram.recipient == pair.relay ||
               datagram.bytes.size() < 60;
    });
    int directTickCount = 0;
    pair.runFor(60s, [&] {
        pair.host.send(Delivery::Unreliable, Bytes(60));
        pair.guest.send(Delivery::Unreliable, Bytes(60));
        if (pair.guest.getInfo().route == Route::Direct) ++directTickCount;
    });
    CHECK(directTickCount > 0);
    CHECK(directTickCount < 200);
    CHECK(pair.host.unreliableMessages.size() > 3400);
}

TEST_CASE("play resumes within a second of an outage on a lossy link with two routes", "[endpoint][route]") {
    RelayedPair pair{NatType::Cone, NatType::Cone, GENERATE(range<Seed>(1, 11))};
    pair.guest.machine.setLink({.delay = 115ms, .jitter = 30ms, .lossPercent = 10, .meanBurstLength = 3});
    const auto sendInputs = [&] {
        pair.host.send(Delivery::Unreliable, Bytes(30));
        pair.guest.send(Delivery::Unreliable, Bytes(30));
    };
    pair.runFor(8s, sendInputs);
    pair.guest.machine.setConnected(false);
    pair.runFor(5s, sendInputs);
    pair.guest.machine.setConnected(true);
    pair.runFor(1s, sendInputs);

    pair.host.unreliableMessages.clear();
    pair.guest.unreliableMessages.clear();
    pair.runFor(1s, sendInputs);
    CHECK(pair.host.unreliableMessages.size() > 30);
    CHECK(pair.guest.unreliableMessages.size() > 30);
    CHECK(pair.waitForRoute(Route::Direct, 1s));
}

TEST_CASE("a connection survives a NAT's rebinding", "[endpoint][route]") {
    const NatType natType = GENERATE(NatType::Cone, NatType::Symmetric);
    RelayedPair pair{natType, natType};
    pair.runFor(6s);
    pair.network.resetNat(GENERATE(false, true) ? pair.hostLan : pair.guestLan);
    CHECK(pair.canExchangeMessages(pair.host, pair.guest, 2s));
    CHECK(pair.waitForRoute(natType == NatType::Cone ? Route::Direct : Route::Relay, 6s));
    CHECK(pair.canExchangeMessages(pair.host, pair.guest));
}

TEST_CASE("a host follows a guest's new address without a relay", "[endpoint][route]") {
    EndpointFixture fixture;
    const auto lan = fixture.network.addLan();
    EndpointPeer& host = fixture.addPublicPeer();
    EndpointPeer& guest = fixture.addPeer(fixture.network.addMachine(lan));
    fixture.connectPeers(guest, host, fixture.startListening(host));
    const auto previousAddress = host.getInfo().peerAddress;
    fixture.network.resetNat(lan);
    CHECK(fixture.canExchangeMessages(host, guest, 500ms));
    CHECK(host.getInfo().peerAddress != previousAddress);
}

TEST_CASE("a connection survives a restart of the relay", "[endpoint][route]") {
    RelayedPair pair{NatType::Symmetric, NatType::Symmetric};
    pair.startRelay();
    CHECK(pair.canExchangeMessages(pair.host, pair.guest, 2s));
}

TEST_CASE("a relayed connection stays when its host listens again, or stops", "[endpoint][route]") {
    RelayedPair pair{NatType::Symmetric, NatType::Symmetric};
    SECTION("with the same secret") {
        pair.startListening(pair.host, pair.relay);
    }
    SECTION("with another secret") {
        pair.startListening(pair.host, pair.relay, Secret{5});
    }
    SECTION("stopped") {
        pair.host.endpoint->stopListening();
    }
    pair.runFor(2s);
    CHECK(pair.canExchangeMessages(pair.host, pair.guest));
}

TEST_CASE("an endpoint is a host and a guest of two rooms on one relay", "[endpoint][route]") {
    RelayedPair pair{NatType::Symmetric, NatType::Symmetric};
    for (const std::uint8_t index : Bytes{1, 2}) {
        EndpointPeer& other = pair.addPeerBehindNat(NatType::Symmetric);
        pair.connectPeers(pair.host, other, pair.startListening(other, pair.relay, Secret{index}));
        CHECK(pair.host.getInfo().peerKey == other.endpoint->getPublicKey());
    }
    pair.runFor(2s);
    CHECK(pair.getRelayStats().roomCount == 3);
    REQUIRE(pair.host.connections.size() == 3);
    for (const ConnectionId connection : pair.host.connections)
        CHECK(requireValue(pair.host.endpoint->findInfo(connection)).silence < 250ms);
}

TEST_CASE("punchHole lets a connection through a cone NAT", "[endpoint][route]") {
    EndpointFixture fixture;
    EndpointPeer& observer = fixture.addPublicPeer();
    EndpointPeer& host = fixture.addPeerBehindNat(NatType::Cone);
    EndpointPeer& guest = fixture.addPeerBehindNat(NatType::Cone);
    const auto observeAddress = [&](const EndpointPeer& peer) {
        fixture.connectPeers(peer, observer, fixture.startListening(observer));
        return requireValue(observer.getInfo().peerAddress);
    };
    const ConnectTarget target{.secret = testSecret, .addresses = {observeAddress(host)}};
    fixture.startListening(host);
    CHECK(fixture.requireConnectFailure(guest, target).cause == ConnectFailure::Cause::NoAnswer);
    host.endpoint->punchHole(observeAddress(guest));
    fixture.connectPeers(guest, host, target);
}

} // namespace tankcity::transport

#include "transport/endpoint_fixture.hpp"

namespace tankcity::transport {

using Cause = ConnectFailure::Cause;

TEST_CASE("a handshake gives each side the other's key, address and round trip", "[endpoint]") {
    ConnectedPair pair{{.delay = 50ms}};
    for (const auto& [self, peer] : {std::pair{&pair.host, &pair.guest}, {&pair.guest, &pair.host}}) {
        const ConnectionInfo info = self->getInfo();
        CHECK(info.peerKey == peer->endpoint->getPublicKey());
        CHECK(info.peerAddress == peer->getAddress());
        CHECK(info.isInvited);
        CHECK(info.route == Route::Direct);
        CHECK(std::chrono::abs(info.roundTrip - 100ms) <= 18ms);
        CHECK(info.silence < 100ms);
    }
    CHECK(pair.host.endpoint->getPublicKey() != pair.guest.endpoint->getPublicKey());
}

TEST_CASE("a handshake makes one connection despite loss, duplicates and two routes", "[endpoint]") {
    EndpointFixture fixture{GENERATE(range<Seed>(1, 21))};
    EndpointPeer& host = fixture.addPublicPeer();
    EndpointPeer& guest = fixture.addPublicPeer();
    guest.machine.setLink({.delay = 125ms, .jitter = 30ms, .lossPercent = 30, .duplicatePercent = 20});
    fixture.connectPeers(guest, host, fixture.startListening(host, fixture.startRelay()));
    CHECK(fixture.canExchangeMessages(guest, host, 5s));
    fixture.runFor(1s);
    CHECK(host.connections.size() == 1);
    CHECK(guest.connections.size() == 1);
}

TEST_CASE("a failed connect reports its cause", "[endpoint]") {
    EndpointFixture fixture;
    EndpointPeer& host = fixture.addPublicPeer();
    EndpointPeer& guest = fixture.addPublicPeer();
    ConnectTarget target = fixture.startListening(host);
    const Time start = fixture.network.getTime();

    SECTION("a wrong secret") {
        target.secret = Secret{1};
        CHECK(fixture.requireConnectFailure(guest, target).cause == Cause::WrongCode);
        CHECK(fixture.network.getTime() - start < 1s);
    }
    SECTION("a host that does not listen is silent") {
        host.endpoint->stopListening();
        const ConnectFailure failure = fixture.requireConnectFailure(guest, target);
        CHECK(failure.cause == Cause::NoAnswer);
        CHECK(failure.triedAddresses == target.addresses);
        CHECK(fixture.network.getTime() - start > connectTimeout - 100ms);
        CHECK(host.endpoint->getSentBytes() == 0);
    }
    SECTION("a host for the local network ignores the internet") {
        host.endpoint->listen(
            {.secret = testSecret, .reach = Reach::LocalNetwork, .relay = fixture.startRelay()});
        CHECK(fixture.requireConnectFailure(guest, target).cause == Cause::NoAnswer);
        CHECK(host.endpoint->getSentBytes() == 0);
    }
    SECTION("another host key") {
        target.hostKey = PublicKey{9};
        CHECK(fixture.requireConnectFailure(guest, target).cause == Cause::NoAnswer);
    }
    SECTION("a relay without the room") {
        target = {.secret = testSecret, .addresses = {}, .relay = fixture.startRelay()};
        const ConnectFailure failure = fixture.requireConnectFailure(guest, target);
        CHECK(failure.relay == target.relay);
        CHECK(failure.relayState == RelayState::NoSuchRoom);
    }
    SECTION("another protocol") {
        const ConnectFailure failure =
            fixture.requireConnectFailure(fixture.addPeer(guest.machine, {8, "2.0"}, 0), target);
        CHECK(failure.cause == Cause::VersionMismatch);
        CHECK(failure.hostVersion == Version{7, "1.0"});
    }
    CHECK(host.connections.empty());
}

TEST_CASE("two releases with one protocol connect", "[endpoint]") {
    ConnectedPair pair;
    EndpointPeer& guest = pair.addPeer(pair.network.addPublicMachine(), {7, "1.1"});
    pair.connectPeers(guest, pair.host, pair.startListening(pair.host));
    CHECK(pair.canExchangeMessages(guest, pair.host));
}

TEST_CASE("the version exchange has its frozen layout", "[endpoint]") {
    EndpointFixture fixture;
    EndpointPeer& guest = fixture.addPublicPeer();
    Machine& machine = fixture.network.addPublicMachine();
    const auto socket = machine.openSocket(defaultGamePort);
    guest.endpoint->connect(
        {.secret = testSecret, .addresses = {{machine.listLocalAddresses().front(), defaultGamePort}}});
    fixture.runTick();
    const Bytes hello = receiveAll(*socket).at(0);
    REQUIRE(hello.size() == 128);
    CHECK(hello[0] == 0xd0);
    CHECK(Bytes{hello.begin() + 17, hello.begin() + 23} == Bytes{0, 7, '1', '.', '0', 0});

    Bytes challenge{hello.begin(), hello.begin() + 17};
    challenge[0] = 0xd1;
    challenge.insert(challenge.end(), {1, 2, '9', '\n', '9'});
    challenge.resize(51);
    socket->send(guest.getAddress(), challenge);
    fixture.runFor(1s);
    CHECK(guest.failures.at(0).hostVersion == Version{258, "9 9"});
}

TEST_CASE("a connect succeeds when its target starts listening late", "[endpoint]") {
    EndpointFixture fixture;
    const Address relay = fixture.startRelay();
    EndpointPeer& host = fixture.addPeerBehindNat(test::NatType::Symmetric);
    EndpointPeer& guest = fixture.addPublicPeer();
    guest.endpoint->connect({.secret = testSecret, .addresses = {}, .relay = relay});
    fixture.runFor(6s);
    fixture.startListening(host, relay);
    CHECK(fixture.runUntil(1s, [&] { return !host.connections.empty(); }));
    CHECK(host.endpoint->getRelayState() == RelayState::Connected);
}

TEST_CASE("another game at the host's private address does not end the connect", "[endpoint]") {
    EndpointFixture fixture;
    EndpointPeer& host = fixture.addPeerBehindNat(test::NatType::Cone);
    const auto lan = fixture.network.addLan();
    EndpointPeer& neighbor = fixture.addPeer(fixture.network.addMachine(lan));
    EndpointPeer& guest = fixture.addPeer(fixture.network.addMachine(lan));
    REQUIRE(neighbor.getAddress() == host.getAddress());
    host.machine.setLink({.delay = 300ms});
    fixture.startListening(neighbor, {}, Secret{5});
    fixture.connectPeers(guest, host, fixture.startListening(host, fixture.startRelay()));
    CHECK(guest.getInfo().peerKey == host.endpoint->getPublicKey());
}

TEST_CASE("a guest without the secret needs a listing and the local network", "[endpoint]") {
    EndpointFixture fixture;
    const auto lan = fixture.network.addLan();
    fixture.network.enableUpnp(lan);
    EndpointPeer& host = fixture.addPeer(fixture.network.addMachine(lan));
    EndpointPeer& guest = fixture.addPeer(fixture.network.addMachine(lan));
    EndpointPeer& stranger = fixture.addPublicPeer();
    const auto mapping = host.machine.mapPort(defaultGamePort);
    fixture.startListening(host);
    const ConnectTarget localTarget{.addresses = {host.getAddress()}};
    CHECK(fixture.requireConnectFailure(guest, localTarget).cause == Cause::NoAnswer);

    host.endpoint->setListing(GameListing{"Ada", 1});
    ConnectTarget publicTarget{.addresses = {mapping->getStatus().publicAddress}};
    CHECK(fixture.requireConnectFailure(stranger, publicTarget).cause == Cause::NoAnswer);
    fixture.connectPeers(guest, host, localTarget);
    CHECK_FALSE(host.getInfo().isInvited);
    publicTarget.secret = testSecret;
    fixture.connectPeers(stranger, host, publicTarget);
    CHECK(host.getInfo().isInvited);
}

TEST_CASE("guests without the secret cannot crowd out invited ones", "[endpoint]") {
    EndpointFixture fixture;
    const auto lan = fixture.network.addLan();
    EndpointPeer& host = fixture.addPeer(fixture.network.addMachine(lan));
    EndpointPeer& guest = fixture.addPeer(fixture.network.addMachine(lan));
    const ConnectTarget invited = fixture.startListening(host);
    const ConnectTarget uninvited{.addresses = invited.addresses};
    host.endpoint->setListing(GameListing{"Ada", 1});

    for (int index = 0; index < maxUninvitedConnections; ++index)
        fixture.connectPeers(guest, host, uninvited);
    CHECK(fixture.requireConnectFailure(guest, uninvited).cause == Cause::Full);
    for (int index = maxUninvitedConnections; index < maxConnections; ++index)
        fixture.connectPeers(guest, host, invited);
    CHECK(fixture.requireConnectFailure(guest, invited).cause == Cause::Full);
    host.endpoint->close(host.connections.back());
    fixture.connectPeers(guest, host, invited);
}

TEST_CASE("a cancelled connect has no event on either side", "[endpoint]") {
    EndpointFixture fixture;
    EndpointPeer& host = fixture.addPublicPeer();
    EndpointPeer& guest = fixture.addPublicPeer();
    const ConnectionId connection = guest.endpoint->connect(fixture.startListening(host));
    fixture.runTick();
    fixture.runTick();
    guest.endpoint->close(connection);
    fixture.runFor(10s);
    CHECK(host.connections.size() + host.disconnections.size() == 0);
    CHECK(guest.connections.size() + guest.failures.size() == 0);
}

} // namespace tankcity::transport

#include "relay_fixture.hpp"

namespace tankcity::test {

using namespace std::chrono_literals;
using namespace transport;

TEST_CASE("a host and a guest behind symmetric NATs exchange payloads through the relay", "[relay]") {
    RelayFixture fixture;
    SimulatedNetwork& network = fixture.getNetwork();
    auto& hostNode = fixture.addNode(network.addMachine(network.addLan(NatType::Symmetric)));
    auto& host = fixture.connectClient(hostNode, RelayRole::Host);
    auto& guest = fixture.connectClient(
        fixture.addNode(network.addMachine(network.addLan(NatType::Symmetric))), RelayRole::Guest);
    CHECK(host.client.getState() == RelayState::Connected);
    CHECK(guest.client.getState() == RelayState::Connected);
    const RelayPeerId guestId = requireRelayRoundTrip(fixture, host, guest);

    SECTION("each is introduced to the other's public address") {
        const Address hostAddress = host.client.findPublicAddress().value();
        const Address guestAddress = guest.client.findPublicAddress().value();
        CHECK_FALSE(isLocalNetworkAddress(hostAddress.ip));
        CHECK(guest.client.findPeerAddress(RelayPeerId::Host) == hostAddress);
        CHECK(host.client.findPeerAddress(guestId) == guestAddress);
    }
    SECTION("the longest payload fills one datagram, and a longer one is dropped") {
        guest.client.send(RelayPeerId::Host, Bytes(maxRelayPayloadBytes + 1));
        guest.client.send(RelayPeerId::Host, Bytes(maxRelayPayloadBytes));
        fixture.runTick();
        REQUIRE(host.received.size() == 1);
        CHECK(host.received[0].second.size() == maxRelayPayloadBytes);
        CHECK(hostNode.datagrams.back().size() == maxDatagramBytes);
    }
    SECTION("an idle room outlasts the timeout and the cookies") {
        fixture.runFor(3 * relay::cookiePeriod);
        CHECK(requireRelayRoundTrip(fixture, host, guest) == guestId);
    }
}

TEST_CASE("a relay guest waits for its room, and notices its closing", "[relay]") {
    RelayFixture fixture;
    auto& guest = fixture.connectClient(fixture.addNode(), RelayRole::Guest);
    CHECK(guest.client.getState() == RelayState::NoSuchRoom);

    auto& hostNode = fixture.addNode();
    auto& host = fixture.connectClient(hostNode, RelayRole::Host);
    fixture.runFor(300ms);
    requireRelayRoundTrip(fixture, host, guest);

    hostNode.clients.clear();
    fixture.runFor(600ms);
    CHECK(guest.client.getState() == RelayState::NoSuchRoom);
    CHECK_FALSE(guest.client.findPeerAddress(RelayPeerId::Host));
    CHECK(fixture.getStats().registrationCount == 0);
}

TEST_CASE("relay clients recover within a second, with the same peer id", "[relay]") {
    RelayFixture fixture;
    auto& hostNode = fixture.addNode();
    auto& guestNode = fixture.addNode();
    auto& host = fixture.connectClient(hostNode, RelayRole::Host);
    auto& guest = fixture.connectClient(guestNode, RelayRole::Guest);
    const RelayPeerId guestId = requireRelayRoundTrip(fixture, host, guest);
    fixture.runFor(GENERATE(0ms, 200ms, 400ms)); // the phase of the renewals

    SECTION("after a restart of the relay") {
        fixture.restartServer();
    }
    SECTION("after new addresses") {
        hostNode.socket.rebindPort();
        guestNode.socket.rebindPort();
    }
    SECTION("after an outage") {
        hostNode.machine.setConnected(false);
        fixture.runFor(GENERATE(5s, relay::registrationTimeout + 5s));
        CHECK(host.client.getState() == RelayState::Connecting);
        hostNode.machine.setConnected(true);
    }

    fixture.runFor(1s);
    CHECK(requireRelayRoundTrip(fixture, host, guest) == guestId);
    CHECK(host.client.findPeerAddress(guestId).value().port == guestNode.socket.getPort());
    CHECK(guest.client.findPeerAddress(RelayPeerId::Host).value().port == hostNode.socket.getPort());
    CHECK(fixture.getStats().registrationCount == 2);
}

TEST_CASE("one socket hosts a relay room and is a guest of three others", "[relay]") {
    RelayFixture fixture;
    auto& node = fixture.addNode();
    auto& ownHost = fixture.connectClient(node, RelayRole::Host, 0);
    auto& ownGuest = fixture.connectClient(fixture.addNode(), RelayRole::Guest, 0);
    std::vector<std::pair<RelayTestClient*, RelayTestClient*>> links{{&ownHost, &ownGuest}};
    for (std::uint8_t roomNumber = 1; roomNumber <= 3; ++roomNumber) {
        auto& host = fixture.connectClient(fixture.addNode(), RelayRole::Host, roomNumber);
        links.emplace_back(&host, &fixture.connectClient(node, RelayRole::Guest, roomNumber));
    }
    for (const auto& [host, guest] : links) {
        requireRelayRoundTrip(fixture, *host, *guest);
        for (const RelayTestClient& each : node.clients) CHECK(each.received.empty());
    }
}

TEST_CASE("relay clients register over a link with 30% loss, reordering and duplicates", "[relay]") {
    RelayFixture fixture{{}, GENERATE(range<Seed>(1, 11))};
    std::vector<RelayTestClient*> clients;
    std::vector<RelayTestNode*> nodes;
    for (const RelayRole role : {RelayRole::Host, RelayRole::Guest, RelayRole::Guest}) {
        nodes.push_back(&fixture.addNode());
        nodes.back()->machine.setLink(
            {.delay = 100ms, .jitter = 30ms, .lossPercent = 30, .duplicatePercent = 10});
        clients.push_back(&fixture.addClient(*nodes.back(), role));
    }
    fixture.runFor(10s);
    CHECK(fixture.getStats().registrationCount == 3);

    for (RelayTestNode* node : nodes) node->machine.setLink({});
    CHECK(requireRelayRoundTrip(fixture, *clients[0], *clients[1]) !=
          requireRelayRoundTrip(fixture, *clients[0], *clients[2]));
}

TEST_CASE("a relay client ignores answers without its token, and answers one challenge a request",
          "[relay]") {
    SimulatedNetwork network{1};
    auto& relayMachine = network.addPublicMachine();
    const auto relaySocket = relayMachine.openSocket(defaultRelayPort);
    auto& machine = network.addPublicMachine();
    RebindableSocket socket{machine};
    RelayClient client{
        machine, socket, {.relay = {relayMachine.listLocalAddresses().front(), defaultRelayPort}}};
    client.update();
    network.advanceTime(1ms);
    const auto request =
        std::get<RelayRegister>(decodeRelayPacket(relaySocket->receive().value().bytes).value());

    client.handleDatagram(encodeRelayPacket(RelayStatus{}));
    client.handleDatagram(encodeRelayPacket(RelayChallenge{}));
    CHECK(client.getState() == RelayState::Connecting);
    CHECK(socket.sentPacketCount == 1);

    for (int count = 0; count < 5; ++count)
        client.handleDatagram(encodeRelayPacket(RelayChallenge{.token = request.token}));
    CHECK(socket.sentPacketCount == 2);
}

TEST_CASE("relay packets have their documented sizes, and a malformed one is rejected", "[relay]") {
    const auto [packet, size] = GENERATE(table<RelayPacket, std::size_t>({
        {RelayRegister{.channel = RelayChannel{258}, .token = {1}, .cookie = {2}, .room = {3}}, 53},
        {RelayChallenge{.token = {1}, .cookie = {2}}, 33},
        {RelayStatus{.token = {1}, .result = RelayResult::Full}, 25},
        {RelayStatus{.peers = {{RelayPeerId{7}, {IpAddress::Loopback, 9}}}}, 32},
        {RelayLeave{.channel = RelayChannel{258}, .token = {1}}, 19},
        {RelayForward{.channel = RelayChannel{258}, .recipient = RelayPeerId{7}, .payload = {}},
         relayOverheadBytes},
        {RelayDeliver{.channel = RelayChannel{258}, .sender = RelayPeerId{7}, .payload = {}},
         relayOverheadBytes},
    }));
    Bytes bytes = encodeRelayPacket(packet);
    CHECK(bytes.size() == size);
    CHECK(encodeRelayPacket(decodeRelayPacket(bytes).value()) == bytes);
    CHECK_FALSE(decodeRelayPacket(ByteSpan{bytes}.first(size - 1)));
    bytes.push_back(0);
    CHECK(decodeRelayPacket(bytes).has_value() == (size == relayOverheadBytes));
}

} // namespace tankcity::test

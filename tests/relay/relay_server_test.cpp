#include "relay_fixture.hpp"

namespace tankcity::test {

using namespace std::chrono_literals;
using namespace transport;

namespace {

template <class Packet>
Packet exchangeRelayPacket(RelayFixture& fixture, RelayTestNode& node, const RelayPacket& request) {
    node.datagrams.clear();
    fixture.sendPacket(node, request);
    fixture.runTick();
    REQUIRE(node.datagrams.size() == 1);
    return std::get<Packet>(decodeRelayPacket(node.datagrams[0]).value());
}

RelayCookie fetchRelayCookie(RelayFixture& fixture, RelayTestNode& node) {
    return exchangeRelayPacket<RelayChallenge>(fixture, node, RelayRegister{}).cookie;
}

} // namespace

TEST_CASE("the relay keeps nothing for an unverified address, and answers it with fewer bytes", "[relay]") {
    RelayFixture fixture;
    auto& node = fixture.addNode();
    RelayRegister request{.cookie = fetchRelayCookie(fixture, node)};
    CHECK(node.datagrams[0].size() < encodeRelayPacket(request).size());

    SECTION("a cookie of another port") {
        node.socket.rebindPort();
    }
    SECTION("a cookie of another machine") {
        request.cookie = fetchRelayCookie(fixture, fixture.addNode());
    }
    SECTION("an expired cookie") {
        fixture.getNetwork().advanceTime(2 * relay::cookiePeriod);
    }
    request.cookie = exchangeRelayPacket<RelayChallenge>(fixture, node, request).cookie;
    CHECK(fixture.getStats().registrationCount == 0);

    node.datagrams.clear();
    for (const RelayPacket& packet : std::vector<RelayPacket>{RelayChallenge{}, RelayStatus{}, RelayLeave{},
                                                              RelayForward{}, RelayDeliver{}})
        fixture.sendPacket(node, packet);
    fixture.runTick();
    CHECK(node.datagrams.empty());

    fixture.getNetwork().advanceTime(relay::cookiePeriod - 1s);
    CHECK(exchangeRelayPacket<RelayStatus>(fixture, node, request).result == RelayResult::Registered);
}

TEST_CASE("the relay forwards only between a room's host and its guests", "[relay]") {
    RelayFixture fixture;
    auto& host = fixture.connectClient(fixture.addNode(), RelayRole::Host);
    auto& guest = fixture.connectClient(fixture.addNode(), RelayRole::Guest);
    auto& secondGuest = fixture.connectClient(fixture.addNode(), RelayRole::Guest);
    auto& otherHost = fixture.connectClient(fixture.addNode(), RelayRole::Host, 2);
    auto& unregisteredNode = fixture.addNode();

    const Bytes payload{1};
    for (int id = 0; id < 256; ++id) {
        const auto recipient = static_cast<RelayPeerId>(id);
        guest.client.send(recipient, payload);
        otherHost.client.send(recipient, payload);
        fixture.sendPacket(unregisteredNode, RelayForward{.recipient = recipient, .payload = payload});
        fixture.runTick();
    }
    CHECK(host.received.size() == 1);
    CHECK(secondGuest.received.empty());
    CHECK(fixture.getStats().forwardedPacketCount == 1);
}

TEST_CASE("a guest cannot take over or close a live host's relay room", "[relay]") {
    RelayFixture fixture;
    auto& hostNode = fixture.addNode();
    auto& host = fixture.connectClient(hostNode, RelayRole::Host);
    auto& guest = fixture.connectClient(fixture.addNode(), RelayRole::Guest);

    auto& node = fixture.addNode(hostNode.machine); // at the host's IP address
    RelayRegister request{
        .token = {9}, .cookie = fetchRelayCookie(fixture, node), .room = {1}, .role = RelayRole::Guest};
    CHECK(exchangeRelayPacket<RelayStatus>(fixture, node, request).self.peer != RelayPeerId::Host);
    request.role = RelayRole::Host;
    CHECK(exchangeRelayPacket<RelayStatus>(fixture, node, request).result == RelayResult::RoomTaken);
    fixture.sendPacket(node, RelayLeave{.token = request.token});
    fixture.sendPacket(hostNode, RelayLeave{.token = request.token}); // as with a forged source address
    fixture.runTick();

    CHECK(fixture.getStats().registrationCount == 2);
    requireRelayRoundTrip(fixture, host, guest);
}

TEST_CASE("a host whose RelayLeave was lost can open the same room again", "[relay]") {
    RelayFixture fixture;
    auto& node = fixture.addNode();
    fixture.connectClient(node, RelayRole::Host);
    node.machine.setConnected(false);
    node.clients.clear();
    node.machine.setConnected(true);
    fixture.runTick();
    REQUIRE(fixture.getStats().roomCount == 1);

    CHECK(fixture.connectClient(node, RelayRole::Host).client.getState() == RelayState::Connected);
    CHECK(fixture.getStats().registrationCount == 1);
}

TEST_CASE("the relay refuses a client over a cap until another leaves", "[relay]") {
    struct Cap {
        relay::RelayLimits limits;
        RelayRole role;
        int clientCount;
        bool isPerIp;
    };
    const Cap cap = GENERATE(Cap{{.maxRooms = 3}, RelayRole::Host, 2, false},
                             Cap{{.maxRoomsPerIp = 3}, RelayRole::Host, 3, true},
                             Cap{{.maxRegistrationsPerIp = 5}, RelayRole::Guest, 5, true},
                             Cap{{}, RelayRole::Guest, maxRelayGuests, false});
    RelayFixture fixture{cap.limits};
    fixture.connectClient(fixture.addNode(), RelayRole::Host, 0);
    std::uint8_t hostCount = 0;
    const auto connectNext = [&](RelayTestNode& node) -> RelayClient& {
        return fixture.connectClient(node, cap.role, cap.role == RelayRole::Host ? ++hostCount : 0).client;
    };

    auto& node = fixture.addNode();
    for (int index = 0; index < cap.clientCount; ++index)
        REQUIRE(connectNext(node).getState() == RelayState::Connected);
    auto& otherNode = fixture.addNode();
    CHECK(connectNext(otherNode).getState() == (cap.isPerIp ? RelayState::Connected : RelayState::Full));
    otherNode.clients.clear();

    const RelayClient& refused = connectNext(fixture.addNode(node.machine));
    CHECK(refused.getState() == RelayState::Full);
    node.clients.pop_front();
    fixture.runFor(500ms);
    CHECK(refused.getState() == RelayState::Connected);
}

TEST_CASE("the relay limits how often one IP address registers", "[relay]") {
    RelayFixture fixture{{.maxRegistrationsPerIp = 5}};
    auto& node = fixture.addNode();
    const RelayCookie cookie = fetchRelayCookie(fixture, node);
    for (std::uint8_t index = 0; index < 6; ++index) {
        const RelayRegister request{.token = {index}, .cookie = cookie};
        CHECK(exchangeRelayPacket<RelayStatus>(fixture, node, request).result ==
              (index < 5 ? RelayResult::Registered : RelayResult::Full));
    }
}

TEST_CASE("the relay removes a silent guest, and a silent host's room", "[relay]") {
    RelayFixture fixture;
    auto& hostNode = fixture.addNode();
    auto& guestNode = fixture.addNode();
    auto& host = fixture.connectClient(hostNode, RelayRole::Host);
    const RelayPeerId guestId =
        requireRelayRoundTrip(fixture, host, fixture.connectClient(guestNode, RelayRole::Guest));
    fixture.connectClient(fixture.addNode(), RelayRole::Guest);

    guestNode.machine.setConnected(false);
    fixture.runFor(relay::registrationTimeout - 2s);
    CHECK(fixture.getStats().registrationCount == 3);
    fixture.runFor(4s);
    CHECK(fixture.getStats().registrationCount == 2);
    CHECK_FALSE(host.client.findPeerAddress(guestId));

    hostNode.machine.setConnected(false);
    fixture.runFor(relay::registrationTimeout + 2s);
    CHECK(fixture.getStats().roomCount == 0);
    CHECK(fixture.getStats().registrationCount == 0);
}

TEST_CASE("the default limits fit 19 guests at one IP address, each receiving 100 kB in a game", "[relay]") {
    RelayFixture fixture;
    auto& host = fixture.connectClient(fixture.addNode(), RelayRole::Host);
    auto& guestMachine = fixture.getNetwork().addPublicMachine();
    std::map<RelayPeerId, RelayTestClient*> guests;
    for (int index = 0; index < 19; ++index) {
        auto& guest = fixture.connectClient(fixture.addNode(guestMachine), RelayRole::Guest);
        guests.emplace(requireRelayRoundTrip(fixture, host, guest), &guest);
    }
    REQUIRE(guests.size() == 19);

    constexpr std::size_t tickCount = 120;
    for (std::size_t tick = 0; tick < tickCount; ++tick) {
        for (const auto& [id, guest] : guests) {
            guest->client.send(RelayPeerId::Host, Bytes(130));
            host.client.send(id, Bytes(130));
            host.client.send(id, Bytes(100'000 / tickCount));
        }
        fixture.runTick();
    }
    CHECK(fixture.getStats().throttledPacketCount == 0);
    CHECK(host.received.size() == 19 * tickCount);
    for (const auto& [id, guest] : guests) CHECK(guest->received.size() == 2 * tickCount);
}

TEST_CASE("the relay throttles a flooding guest, and not the others", "[relay]") {
    const auto [payloadBytes, packetsPerSecond] =
        GENERATE(table<std::size_t, std::size_t>({{1, 300}, {1000 - relayOverheadBytes, 100}}));
    RelayFixture fixture;
    auto& host = fixture.connectClient(fixture.addNode(), RelayRole::Host);
    auto& flooder = fixture.connectClient(fixture.addNode(), RelayRole::Guest);
    auto& guest = fixture.connectClient(fixture.addNode(), RelayRole::Guest);

    for (int tick = 0; tick <= 120; ++tick) {
        for (int index = 0; index < 20; ++index) flooder.client.send(RelayPeerId::Host, Bytes(payloadBytes));
        fixture.runTick();
    }
    CHECK(host.received.size() == 3 * packetsPerSecond); // the burst, and two seconds
    requireRelayRoundTrip(fixture, host, guest);
}

} // namespace tankcity::test

#include "tankcity/core/utf8.hpp"
#include "tankcity/transport/discovery_packets.hpp"
#include "tankcity/transport/lan_scanner.hpp"
#include "transport/endpoint_fixture.hpp"

namespace tankcity::transport {
namespace {

struct ScannerFixture : EndpointFixture {
    EndpointPeer& addListedHost(Machine& hostMachine, const std::string& name, Port port = defaultGamePort) {
        EndpointPeer& host = addPeer(hostMachine, {7, "1.0"}, port);
        startListening(host);
        host.endpoint->setListing(GameListing{name, 2});
        return host;
    }

    const std::vector<DiscoveredGame>& scanFor(Time duration) {
        runFor(duration, [&] { scanner.update(); });
        return scanner.getGames();
    }

    test::SimulatedNetwork::LanId lan = network.addLan();
    Machine& machine = network.addMachine(lan);
    LanScanner scanner{machine};
};

} // namespace

TEST_CASE("a scanner lists each game of its LAN once, and can join it", "[discovery]") {
    ScannerFixture fixture;
    EndpointPeer& host = fixture.addListedHost(fixture.network.addMachine(fixture.lan), "Ada");
    fixture.addListedHost(fixture.machine, "Bo", defaultGamePort + gamePortCount - 1);
    fixture.addListedHost(fixture.network.addMachine(fixture.network.addLan()), "Elsewhere");
    const std::vector<DiscoveredGame> games = fixture.scanFor(5s);
    REQUIRE(games.size() == 2);
    CHECK(games[0].listing.hostName == "Ada");
    CHECK(games[0].listing.playerCount == 2);
    CHECK(games[0].version == Version{7, "1.0"});
    CHECK(games[1].listing.hostName == "Bo");
    fixture.connectPeers(fixture.addPeer(fixture.machine), host, games[0].toTarget());
}

TEST_CASE("a scanner follows a listing, and removes a game that stops answering", "[discovery]") {
    ScannerFixture fixture;
    EndpointPeer& host = fixture.addListedHost(fixture.network.addMachine(fixture.lan), "Ada");
    fixture.scanFor(1s);
    host.endpoint->setListing(GameListing{"Ada", 3});
    CHECK(fixture.scanFor(1100ms).at(0).listing.playerCount == 3);
    SECTION("without a listing") {
        host.endpoint->setListing(std::nullopt);
    }
    SECTION("without listening") {
        host.endpoint->stopListening();
    }
    CHECK(fixture.scanFor(4s).empty());
}

TEST_CASE("a host answers no query from the internet, and sends nothing unasked", "[discovery]") {
    ScannerFixture fixture;
    EndpointPeer& host = fixture.addListedHost(fixture.network.addPublicMachine(), "Ada");
    fixture.network.addPublicMachine().openSocket(0)->send(host.getAddress(), encodePacket(DiscoveryQuery{}));
    fixture.runFor(2s);
    CHECK(host.endpoint->getSentBytes() == 0);
}

TEST_CASE("a scanner sanitizes and bounds what it lists", "[discovery]") {
    ScannerFixture fixture;
    const auto socket = fixture.network.addMachine(fixture.lan).openSocket(defaultGamePort);
    fixture.scanner.update();
    const Datagram query = requireValue(socket->receive());
    DiscoveryAnswer answer{.nonce = requireValue(decodePacket<DiscoveryQuery>(query.bytes)).nonce};
    answer.hostName.fill(0xff);
    answer.hostName[0] = 0x1b;
    for (answer.hostKey[0] = 0; answer.hostKey[0] < 100; ++answer.hostKey[0])
        socket->send(query.sender, encodePacket(answer));

    const auto& games = fixture.scanFor(100ms);
    REQUIRE(games.size() == maxDiscoveredGames);
    const std::string& name = games.front().listing.hostName;
    CHECK(name.starts_with(' '));
    CHECK(name.size() <= maxListedNameBytes);
    CHECK(isValidUtf8(name));
}

} // namespace tankcity::transport

#include "support/catch.hpp"
#include "tankcity/transport/udp_network.hpp"

namespace tankcity::transport {
namespace {

std::unique_ptr<UdpSocket> openLoopbackSocket() {
    auto socket = openUdpSocket({.address = {.ip = IpAddress::Loopback}});
    REQUIRE(socket != nullptr);
    return socket;
}

Address getLoopbackAddress(const Socket& socket) {
    return {.ip = IpAddress::Loopback, .port = socket.getPort()};
}

// The timeout only ends a hang.
Datagram receiveLoopbackDatagram(UdpSocket& socket) {
    for (int attemptCount = 0; attemptCount < 20; ++attemptCount) {
        if (const std::optional<Datagram> datagram = socket.receive()) return *datagram;
        socket.waitForDatagram(std::chrono::seconds{1});
    }
    throw std::runtime_error{"no datagram arrived"};
}

} // namespace

TEST_CASE("UDP sockets exchange datagrams on loopback", "[udp]") {
    const auto sender = openLoopbackSocket();
    const auto recipient = openLoopbackSocket();
    CHECK_FALSE(recipient->receive());

    const Bytes longest(maxDatagramBytes, 7);
    SECTION("directly") {}
    SECTION("after empty and oversized ones") {
        for (const std::size_t size :
             {std::size_t{0}, maxDatagramBytes + 1, std::size_t{0}, 8 * maxDatagramBytes})
            sender->send(getLoopbackAddress(*recipient), Bytes(size));
    }
    SECTION("after sending to a closed port") {
        const Address closedAddress = getLoopbackAddress(*openLoopbackSocket());
        recipient->send(closedAddress, longest);
    }
    sender->send(getLoopbackAddress(*recipient), longest);

    const Datagram datagram = receiveLoopbackDatagram(*recipient);
    CHECK(datagram.sender == getLoopbackAddress(*sender));
    CHECK(std::ranges::equal(datagram.bytes, longest));
    CHECK_FALSE(recipient->receive());
}

TEST_CASE("UdpNetwork does not open a port that is in use", "[udp]") {
    const auto socket = openLoopbackSocket();
    CHECK(createUdpNetwork()->openSocket(socket->getPort()) == nullptr);
}

TEST_CASE("UdpNetwork resolves a dotted address at once, and a name on a thread", "[udp]") {
    const auto network = createUdpNetwork();
    auto dotted = network->resolveAddress({.host = "10.1.2.3", .port = 258});
    REQUIRE(dotted.wait_for(Time{}) == std::future_status::ready);
    CHECK(dotted.get() == Address{.ip = IpAddress{0x0a010203}, .port = 258});
    CHECK(network->resolveAddress({.host = "localhost", .port = 258}).get() ==
          Address{.ip = IpAddress::Loopback, .port = 258});
}

TEST_CASE("UdpNetwork lists the loopback address only if there is no other", "[udp]") {
    const std::vector<IpAddress> addresses = createUdpNetwork()->listLocalAddresses();
    REQUIRE_FALSE(addresses.empty());
    CHECK((addresses.size() == 1 || !std::ranges::contains(addresses, IpAddress::Loopback)));
}

TEST_CASE("two UdpNetworks generate different random bytes", "[udp]") {
    ByteArray<16> first{};
    ByteArray<16> second{};
    createUdpNetwork()->fillRandom(first);
    createUdpNetwork()->fillRandom(second);
    CHECK(first != second);
}

} // namespace tankcity::transport

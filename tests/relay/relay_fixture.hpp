#pragma once

#include "support/catch.hpp"
#include "support/simulated_network.hpp"
#include "tankcity/relay/relay_server.hpp"
#include "tankcity/transport/relay_client.hpp"

#include <list>

namespace tankcity::test {

// A socket whose port can change under its users, as when a NAT forgets its mapping.
class RebindableSocket final : public transport::Socket {
public:
    explicit RebindableSocket(transport::Network& network) : network_(network) { rebindPort(); }

    void rebindPort() { socket_ = network_.openSocket(0); }

    transport::Port getPort() const override { return socket_->getPort(); }
    std::optional<transport::Datagram> receive() override { return socket_->receive(); }

    void send(transport::Address recipient, transport::ByteSpan bytes) override {
        ++sentPacketCount;
        socket_->send(recipient, bytes);
    }

    int sentPacketCount = 0;

private:
    transport::Network& network_;
    std::unique_ptr<transport::Socket> socket_;
};

struct RelayTestClient {
    RelayTestClient(transport::Network& network, transport::Socket& socket,
                    const transport::RelayClientConfig& config)
        : client(network, socket, config) {}

    transport::RelayClient client;
    std::vector<std::pair<transport::RelayPeerId, transport::Bytes>> received;
};

// One socket, and the clients on it.
struct RelayTestNode {
    explicit RelayTestNode(SimulatedNetwork::Machine& owner) : machine(owner), socket(owner) {}

    SimulatedNetwork::Machine& machine;
    RebindableSocket socket;
    std::list<RelayTestClient> clients;
    std::vector<transport::Bytes> datagrams; // all that it has received
    std::uint16_t nextChannel = 0;
};

// A relay on a public machine of a simulated network.
class RelayFixture {
public:
    static constexpr transport::Time tickDuration{16'667};

    explicit RelayFixture(const relay::RelayLimits& limits = {}, Seed seed = 1)
        : network_(seed), limits_(limits) {
        restartServer();
    }

    SimulatedNetwork& getNetwork() { return network_; }
    relay::RelayStats getStats() const { return server_.value().getStats(); }

    transport::Address getRelayAddress() const {
        return {.ip = machine_.listLocalAddresses().front(), .port = transport::defaultRelayPort};
    }

    void restartServer() { server_.emplace(machine_, *socket_, limits_); }

    RelayTestNode& addNode(SimulatedNetwork::Machine& machine) { return nodes_.emplace_back(machine); }
    RelayTestNode& addNode() { return addNode(network_.addPublicMachine()); }

    RelayTestClient& addClient(RelayTestNode& node, transport::RelayRole role, std::uint8_t roomNumber = 1) {
        const transport::RelayClientConfig config{.relay = getRelayAddress(),
                                                  .room = {roomNumber},
                                                  .role = role,
                                                  .channel = transport::RelayChannel{node.nextChannel++}};
        return node.clients.emplace_back(node.machine, node.socket, config);
    }

    // Also runs until the relay's answer has arrived.
    RelayTestClient& connectClient(RelayTestNode& node, transport::RelayRole role,
                                   std::uint8_t roomNumber = 1) {
        RelayTestClient& client = addClient(node, role, roomNumber);
        runFor(4 * tickDuration);
        return client;
    }

    void sendPacket(RelayTestNode& node, const transport::RelayPacket& packet) const {
        node.socket.send(getRelayAddress(), transport::encodeRelayPacket(packet));
    }

    void runTick() {
        network_.advanceTime(tickDuration / 2);
        server_.value().update();
        network_.advanceTime(tickDuration - tickDuration / 2);
        for (RelayTestNode& node : nodes_) updateNode(node);
    }

    void runFor(transport::Time duration) {
        for (transport::Time elapsed{}; elapsed < duration; elapsed += tickDuration) runTick();
    }

private:
    static void updateNode(RelayTestNode& node) {
        while (const auto datagram = node.socket.receive()) {
            node.datagrams.emplace_back(std::from_range, datagram->bytes);
            for (RelayTestClient& each : node.clients)
                if (const auto delivery = each.client.handleDatagram(datagram->bytes))
                    each.received.emplace_back(delivery->sender,
                                               transport::Bytes(std::from_range, delivery->payload));
        }
        for (RelayTestClient& each : node.clients) each.client.update();
    }

    SimulatedNetwork network_;
    relay::RelayLimits limits_;
    SimulatedNetwork::Machine& machine_ = network_.addPublicMachine();
    std::unique_ptr<transport::Socket> socket_ = machine_.openSocket(transport::defaultRelayPort);
    std::optional<relay::RelayServer> server_;
    std::list<RelayTestNode> nodes_;
};

// Sends a payload from `guest` to `host` and another back, and returns the guest's id.
inline transport::RelayPeerId requireRelayRoundTrip(RelayFixture& fixture, RelayTestClient& host,
                                                    RelayTestClient& guest) {
    const transport::Bytes request{1, 2, 3};
    const transport::Bytes response{4, 5};
    host.received.clear();
    guest.received.clear();
    guest.client.send(transport::RelayPeerId::Host, request);
    fixture.runFor(2 * RelayFixture::tickDuration);
    REQUIRE(host.received.size() == 1);
    REQUIRE(host.received[0].second == request);

    const transport::RelayPeerId guestId = host.received[0].first;
    host.client.send(guestId, response);
    fixture.runFor(2 * RelayFixture::tickDuration);
    REQUIRE(guest.received.size() == 1);
    REQUIRE(guest.received[0].first == transport::RelayPeerId::Host);
    REQUIRE(guest.received[0].second == response);
    host.received.clear();
    guest.received.clear();
    return guestId;
}

} // namespace tankcity::test

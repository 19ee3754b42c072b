#pragma once

#include "support/catch.hpp"
#include "support/simulated_network.hpp"
#include "tankcity/relay/relay_server.hpp"
#include "tankcity/transport/endpoint.hpp"
#include "tankcity/transport/packet_type.hpp"

#include <deque>

namespace tankcity::transport {

using namespace std::chrono_literals;
using Machine = test::SimulatedNetwork::Machine;

inline constexpr Time testTickDuration = 16'667us;
inline constexpr Secret testSecret{11, 22, 33, 44, 55, 66, 77, 88, 99, 110, 121, 132};

inline Bytes createRandomBytes(Random& random, int byteCount) {
    Bytes bytes(static_cast<std::size_t>(byteCount));
    for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.nextInt(256));
    return bytes;
}

inline PacketType getPacketType(ByteSpan bytes) {
    return PacketType{bytes.front()};
}

// Returns the datagrams that are waiting on `socket`.
inline std::vector<Bytes> receiveAll(Socket& socket) {
    std::vector<Bytes> datagrams;
    while (const auto datagram = socket.receive())
        datagrams.emplace_back(datagram->bytes.begin(), datagram->bytes.end());
    return datagrams;
}

template <class Value>
Value requireValue(const std::optional<Value>& optional) {
    if (!optional) throw std::logic_error{"the optional has no value"};
    return *optional;
}

// An Endpoint, and the events that it has returned.
struct EndpointPeer {
    Machine& machine;
    std::unique_ptr<Endpoint> endpoint;
    std::vector<ConnectionId> connections{}; // in the order of their Connected events
    std::vector<Bytes> reliableMessages{};
    std::vector<Bytes> unreliableMessages{};
    std::vector<ConnectFailure> failures{};
    std::vector<Disconnected> disconnections{};

    Address getAddress() const { return {machine.listLocalAddresses().front(), endpoint->getPort()}; }
    // These two use the latest connection.
    ConnectionInfo getInfo() const {
        return requireValue(endpoint->findInfo(connections.at(connections.size() - 1)));
    }
    void send(Delivery delivery, ByteSpan message) const {
        endpoint->send(connections.at(connections.size() - 1), delivery, message);
    }

    void poll() {
        for (EndpointEvent& event : endpoint->poll()) {
            if (std::holds_alternative<Connected>(event.content)) connections.push_back(event.connection);
            if (const auto* failure = std::get_if<ConnectFailure>(&event.content))
                failures.push_back(*failure);
            if (const auto* end = std::get_if<Disconnected>(&event.content)) disconnections.push_back(*end);
            if (auto* message = std::get_if<MessageReceived>(&event.content))
                (message->delivery == Delivery::Reliable ? reliableMessages : unreliableMessages)
                    .push_back(std::move(message->bytes));
        }
    }
};

// Endpoints and a relay on a simulated network. Each tick, every endpoint polls and flushes.
class EndpointFixture {
public:
    explicit EndpointFixture(Seed seed = 1) : network(seed) {}

    EndpointPeer& addPeer(Machine& machine, const Version& version = {7, "1.0"},
                          Port port = defaultGamePort) {
        return peers_.emplace_back(machine,
                                   std::make_unique<Endpoint>(machine, machine.openSocket(port), version));
    }

    EndpointPeer& addPublicPeer() { return addPeer(network.addPublicMachine()); }
    EndpointPeer& addPeerBehindNat(test::NatType type) {
        return addPeer(network.addMachine(network.addLan(type)));
    }

    // Starts the relay, or restarts it without its rooms.
    Address startRelay() {
        if (relayMachine_ == nullptr) {
            relayMachine_ = &network.addPublicMachine();
            relaySocket_ = relayMachine_->openSocket(defaultRelayPort);
        }
        relay_ = std::make_unique<relay::RelayServer>(*relayMachine_, *relaySocket_);
        return {relayMachine_->listLocalAddresses().front(), defaultRelayPort};
    }

    relay::RelayStats getRelayStats() const { return relay_->getStats(); }

    // Makes `host` listen, and returns its invite.
    static ConnectTarget startListening(const EndpointPeer& host, std::optional<Address> relay = {},
                                        const Secret& secret = testSecret) {
        host.endpoint->listen({.secret = secret, .reach = Reach::Internet, .relay = relay});
        return {.secret = secret, .addresses = {host.getAddress()}, .relay = relay};
    }

    // Returns once both sides are connected.
    void connectPeers(const EndpointPeer& guest, const EndpointPeer& host, const ConnectTarget& target) {
        const std::size_t hostCount = host.connections.size();
        const std::size_t guestCount = guest.connections.size();
        guest.endpoint->connect(target);
        REQUIRE(runUntil(connectTimeout, [&] {
            return host.connections.size() > hostCount && guest.connections.size() > guestCount;
        }));
    }

    ConnectFailure requireConnectFailure(EndpointPeer& guest, const ConnectTarget& target) {
        guest.failures.clear();
        guest.endpoint->connect(target);
        REQUIRE(runUntil(connectTimeout, [&] { return !guest.failures.empty(); }));
        return guest.failures.front();
    }

    // Whether a reliable message from each side reaches the other within `timeout`.
    bool canExchangeMessages(const EndpointPeer& first, const EndpointPeer& second, Time timeout = 1s) {
        const Bytes message{0xee, ++exchangeCount_};
        first.send(Delivery::Reliable, message);
        second.send(Delivery::Reliable, message);
        return runUntil(timeout, [&] {
            return std::ranges::contains(first.reliableMessages, message) &&
                   std::ranges::contains(second.reliableMessages, message);
        });
    }

    void runTick() {
        for (EndpointPeer& peer : peers_) {
            if (peer.endpoint == nullptr) continue;
            peer.poll();
            peer.endpoint->flush();
        }
        if (relay_) relay_->update();
        network.advanceTime(testTickDuration);
    }

    // Calls `isDone` before each tick. Returns false after `timeout`.
    bool runUntil(Time timeout, const std::function<bool()>& isDone) {
        const Time end = network.getTime() + timeout;
        while (!isDone()) {
            if (network.getTime() >= end) return false;
            runTick();
        }
        return true;
    }

    void runFor(Time duration, const std::function<void()>& beforeTick = [] {}) {
        for (const Time end = network.getTime() + duration; network.getTime() < end; runTick()) beforeTick();
    }

    // Appends every datagram from now on to `datagrams`.
    void recordDatagrams() {
        network.setFilter([this](const test::SentDatagram& datagram) {
            datagrams.push_back(datagram);
            return true;
        });
    }

    std::vector<test::SentDatagram> datagrams;
    test::SimulatedNetwork network;

private:
    Machine* relayMachine_ = nullptr;
    std::unique_ptr<Socket> relaySocket_;
    std::unique_ptr<relay::RelayServer> relay_;
    std::deque<EndpointPeer> peers_;
    std::uint8_t exchangeCount_ = 0;
};

// A guest that is connected to a host. Both have public addresses, and `link` is the guest's.
struct ConnectedPair : EndpointFixture {
    explicit ConnectedPair(const test::LinkConfig& link = {}, Seed seed = 1) : EndpointFixture(seed) {
        guest.machine.setLink(link);
        connectPeers(guest, host, startListening(host));
    }

    EndpointPeer& host = addPublicPeer();
    EndpointPeer& guest = addPublicPeer();
};

} // namespace tankcity::transport

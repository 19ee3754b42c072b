#pragma once

#include "tankcity/transport/relay_client.hpp"

namespace tankcity::transport {

inline constexpr std::size_t ipAndUdpHeaderBytes = 28;

// One way to reach a peer. A registration with a relay lasts for as long as something refers to it.
struct Path {
    Address address{};                    // if it is direct
    std::shared_ptr<RelayClient> relay{}; // null if it is direct
    RelayPeerId relayPeer{};

    bool isDirect() const { return relay == nullptr; }
    Route getRoute() const { return isDirect() ? Route::Direct : Route::Relay; }
    bool isLocal() const { return isDirect() && isLocalNetworkAddress(address.ip); }
    // As this socket or the relay observes it.
    std::optional<Address> findPeerAddress() const {
        return isDirect() ? address : relay->findPeerAddress(relayPeer);
    }

    friend bool operator==(const Path&, const Path&) = default;
};

struct ReceivedPacket {
    Path path;
    ByteSpan bytes; // valid until the next receive(); empty if the datagram was only for a RelayClient
};

// Sends and receives on one socket, both directly and through relays. It must outlive its paths.
class PathSocket {
public:
    PathSocket(Network& network, std::unique_ptr<Socket> socket)
        : network_(network), socket_(std::move(socket)) {}

    Port getPort() const { return socket_.getPort(); }
    std::int64_t getSentBytes() const { return socket_.getSentBytes(); }

    // Returns the registration in the room of `secret`, which is shared if it exists already.
    std::shared_ptr<RelayClient> registerWithRelay(Address relay, const Secret& secret, RelayRole role);
    void updateRelayClients();

    // Returns the size of the datagram, with all headers.
    std::int64_t send(const Path& path, ByteSpan bytes);
    std::optional<ReceivedPacket> receive();

private:
    class CountingSocket final : public Socket {
    public:
        explicit CountingSocket(std::unique_ptr<Socket> socket) : socket_(std::move(socket)) {}

        Port getPort() const override { return socket_->getPort(); }
        void send(Address recipient, ByteSpan bytes) override;
        std::optional<Datagram> receive() override { return socket_->receive(); }
        std::int64_t getSentBytes() const { return sentBytes_; }

    private:
        std::unique_ptr<Socket> socket_;
        std::int64_t sentBytes_ = 0;
    };

    Network& network_;
    CountingSocket socket_;
    std::vector<std::weak_ptr<RelayClient>> relayClients_;
    std::uint16_t nextChannel_ = 0;
};

} // namespace tankcity::transport

#pragma once

#include "tankcity/transport/endpoint_types.hpp"

namespace tankcity::transport {

inline constexpr Time connectTimeout = std::chrono::seconds{8};
inline constexpr Time connectionTimeout = std::chrono::seconds{120};
inline constexpr int maxConnections = 32;         // that listen() has accepted
inline constexpr int maxUninvitedConnections = 8; // of those, without the secret

// Encrypted and authenticated connections on one UDP socket (docs/online-protocol.md). A connection outlives
// outages and changes of address, and moves by itself to the best route that works in both directions.
class Endpoint {
public:
    // `network` must outlive this object.
    Endpoint(Network& network, std::unique_ptr<Socket> socket, const Version& version);
    Endpoint(const Endpoint&) = delete;
    Endpoint& operator=(const Endpoint&) = delete;
    ~Endpoint();

    const PublicKey& getPublicKey() const;
    Port getPort() const;
    std::int64_t getSentBytes() const; // of all datagrams, with the IP and UDP headers

    // Accepts connections that have the secret, and with Reach::Internet registers with the relay. Existing
    // connections stay.
    void listen(const ListenConfig& config);
    void stopListening();
    // While it listens and has a listing, it answers LAN discovery, and accepts connections without the
    // secret from the local network.
    void setListing(std::optional<GameListing> listing);
    RelayState getRelayState() const; // of listen()
    // Sends a few datagrams to `address`, so that this side's NAT lets a connection from there in.
    void punchHole(Address address);

    // Tries all routes at once. The result is a Connected or a ConnectFailure event within connectTimeout.
    ConnectionId connect(const ConnectTarget& target);
    // Also cancels a connect(). No event for `connection` follows, and no message is retransmitted.
    void close(ConnectionId connection, CloseCode code = {});
    // Returns nullopt unless it is connected.
    std::optional<ConnectionInfo> findInfo(ConnectionId connection) const;

    // Call both once a tick: poll() receives and runs the timers, and flush() transmits what send() has
    // queued.
    std::vector<EndpointEvent> poll();
    void flush();
    // Does nothing unless `connection` is connected. An unreliable message is dropped if it is too long, or
    // if the peer has been silent for a second. A reliable one that is too long ends the connection.
    void send(ConnectionId connection, Delivery delivery, ByteSpan message);

private:
    class Implementation; // keeps libsodium and the protocol's parts out of this header
    std::unique_ptr<Implementation> implementation_;
};

} // namespace tankcity::transport

#pragma once

#include "tankcity/transport/invite.hpp"
#include "tankcity/transport/network.hpp"

#include <variant>

// The parameters and events of an Endpoint.
namespace tankcity::transport {

enum class ConnectionId : std::uint32_t {};

// Identifies an Endpoint, which generates its key pair. The handshake proves that a peer has the private key.
using PublicKey = ByteArray<32>;

// Peers connect only if `protocol` is equal. `release` is for the message that says so.
struct Version {
    std::uint16_t protocol = 0;
    std::string release;

    friend bool operator==(const Version&, const Version&) = default;
};

enum class Reach : std::uint8_t {
    LocalNetwork, // datagrams from any other address are ignored
    Internet,
};

enum class Route : std::uint8_t { Direct, Relay };

enum class RelayState : std::uint8_t {
    Unused,
    Connecting, // it has not answered
    Connected,
    NoSuchRoom, // for a guest
    Full,
};

struct ListenConfig {
    Secret secret{};
    Reach reach = Reach::LocalNetwork;
    std::optional<Address> relay{};
};

// What LAN discovery tells anyone on the local network about a game.
struct GameListing {
    std::string hostName;
    std::uint8_t playerCount = 0;
};

struct ConnectTarget {
    std::optional<Secret> secret{}; // absent for a game that LAN discovery found
    InviteAddresses addresses;
    std::optional<Address> relay{};
    std::optional<PublicKey> hostKey{}; // if present, no other peer is accepted
};

inline ConnectTarget toConnectTarget(const Invite& invite) {
    return {invite.secret, invite.addresses, invite.relay};
}

enum class Delivery : std::uint8_t {
    Unreliable, // at most once, in any order
    Reliable,   // exactly once, in order
};

inline constexpr std::size_t maxUnreliableMessageBytes = 1000;
inline constexpr std::size_t maxGuestMessageBytes = std::size_t{4} << 10U; // from the side that connected
inline constexpr std::size_t maxHostMessageBytes = std::size_t{2} << 20U;  // from the side that listened

struct ConnectionInfo {
    PublicKey peerKey{};
    bool isInvited = false; // the handshake used the secret
    Route route = Route::Direct;
    std::optional<Address> peerAddress{}; // as this endpoint, or else the relay, has observed it
    Time roundTrip{};                     // smoothed
    Time silence{};                       // since the last authentic packet
    std::size_t unacknowledgedBytes = 0;  // of reliable messages
    std::int64_t sentBytes = 0;           // with the IP and UDP headers
};

struct ConnectFailure {
    enum class Cause : std::uint8_t { NoAnswer, WrongCode, VersionMismatch, Full };

    Cause cause = Cause::NoAnswer;
    InviteAddresses triedAddresses;
    std::optional<Address> relay{};
    RelayState relayState = RelayState::Unused;
    Version hostVersion{}; // for VersionMismatch
};

// Its meaning is the caller's. An Endpoint that is destroyed closes its connections with the value 0.
enum class CloseCode : std::uint8_t {};

struct Connected {};

struct MessageReceived {
    Delivery delivery = Delivery::Unreliable;
    Bytes bytes;
};

struct Disconnected {
    std::optional<CloseCode> code; // absent after connectionTimeout, or if the peer broke a limit
};

// ConnectFailure and Disconnected are a connection's last event.
struct EndpointEvent {
    ConnectionId connection{};
    std::variant<Connected, ConnectFailure, MessageReceived, Disconnected> content;
};

} // namespace tankcity::transport

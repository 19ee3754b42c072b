#pragma once

#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/transport/network.hpp"

#include <variant>

// The datagrams between a RelayClient and the relay (docs/relay.md).
namespace tankcity::transport {

// Known to the host, the guests and the relay, so the invite's secret must not be derivable from it.
using RelayRoomId = ByteArray<16>;
// Random, and known only to one client and the relay. It proves the ownership of a registration.
using RelayToken = ByteArray<16>;
// Proves that a client receives what is sent to its address.
using RelayCookie = ByteArray<16>;

enum class RelayRole : std::uint8_t { Host, Guest };
// Distinguishes the clients of one socket.
enum class RelayChannel : std::uint16_t {};
// Within a room. Every other value can be a guest's, and can be reused once that guest has left.
enum class RelayPeerId : std::uint8_t { Host = 0 };

inline constexpr int maxRelayGuests = 32; // of one room
inline constexpr std::size_t relayOverheadBytes = 4;
inline constexpr std::size_t maxRelayPayloadBytes = maxDatagramBytes - relayOverheadBytes;

// A peer's public address, as the relay observes it.
struct RelayIntroduction {
    RelayPeerId peer{};
    Address address;

    friend bool operator==(RelayIntroduction, RelayIntroduction) = default;
};

using RelayIntroductions = FixedVector<RelayIntroduction, maxRelayGuests>;

// Creates, moves or renews a registration. It is answered by a RelayChallenge or a RelayStatus.
struct RelayRegister {
    RelayChannel channel{};
    RelayToken token{};
    RelayCookie cookie{};
    RelayRoomId room{};
    RelayRole role = RelayRole::Host;
    RelayPeerId preferredId{};
};

// The request's cookie was not valid. It is shorter than the request.
struct RelayChallenge {
    RelayToken token{};
    RelayCookie cookie{};
};

enum class RelayResult : std::uint8_t { Registered, NoSuchRoom, Full, RoomTaken };

struct RelayStatus {
    RelayToken token{};
    RelayResult result = RelayResult::Registered;
    RelayIntroduction self{};
    RelayIntroductions peers{}; // the guests for a host, and the host for a guest
};

struct RelayLeave {
    RelayChannel channel{};
    RelayToken token{};
};

struct RelayForward {
    RelayChannel channel{}; // the sender's
    RelayPeerId recipient{};
    ByteSpan payload;
};

struct RelayDeliver {
    RelayChannel channel{}; // the recipient's
    RelayPeerId sender{};
    ByteSpan payload;
};

using RelayPacket =
    std::variant<RelayRegister, RelayChallenge, RelayStatus, RelayLeave, RelayForward, RelayDeliver>;

Bytes encodeRelayPacket(const RelayPacket& packet);
// Returns nullopt if `bytes` is malformed. A payload is a view of `bytes`.
std::optional<RelayPacket> decodeRelayPacket(ByteSpan bytes);

} // namespace tankcity::transport

#pragma once

#include <cstdint>

namespace tankcity::transport {

// The first byte of every datagram. A released value never changes.
enum class PacketType : std::uint8_t {
    // Between two Endpoints (docs/online-protocol.md).
    Hello = 0xd0,
    Challenge = 0xd1,
    Request = 0xd2,
    Accept = 0xd3,
    Reject = 0xd4,
    Data = 0xd5,
    HolePunch = 0xd6,
    // Between a LanScanner and an Endpoint.
    DiscoveryQuery = 0xd8,
    DiscoveryAnswer = 0xd9,
    // Between a RelayClient and the relay (relay_protocol.hpp).
    RelayRegister = 0xe0,
    RelayChallenge = 0xe1,
    RelayStatus = 0xe2,
    RelayLeave = 0xe3,
    RelayForward = 0xe4,
    RelayDeliver = 0xe5,
};

// Whether a RelayClient is the recipient of this type.
constexpr bool isFromRelay(PacketType type) {
    return type == PacketType::RelayChallenge || type == PacketType::RelayStatus ||
           type == PacketType::RelayDeliver;
}

} // namespace tankcity::transport

#pragma once

#include "tankcity/transport/packet_codec.hpp"
#include "tankcity/transport/wire_text.hpp"

// The packets of LAN discovery. Their layouts never change, so that every release lists every other.
namespace tankcity::transport {

using DiscoveryNonce = ByteArray<8>;

inline constexpr std::size_t maxListedNameBytes = 64;

struct DiscoveryQuery {
    static constexpr PacketType type = PacketType::DiscoveryQuery;

    DiscoveryNonce nonce{};
    ByteArray<151> padding{}; // so that the answer is no longer

    void visitFields(this auto& self, auto visit) { visit(self.nonce, self.padding); }
};

struct DiscoveryAnswer {
    static constexpr PacketType type = PacketType::DiscoveryAnswer;

    DiscoveryNonce nonce{};
    EncodedVersion version{};
    PublicKey hostKey{};
    std::uint8_t playerCount = 0;
    ByteArray<maxListedNameBytes> hostName{}; // a text field

    void visitFields(this auto& self, auto visit) {
        visit(self.nonce, self.version, self.hostKey, self.playerCount, self.hostName);
    }
};

} // namespace tankcity::transport

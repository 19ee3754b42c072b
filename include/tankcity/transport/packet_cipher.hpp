#pragma once

#include "tankcity/transport/crypto.hpp"

#include <bitset>

namespace tankcity::transport {

// The packet type, the session tag, the counter and the authentication tag.
inline constexpr std::size_t cipherOverheadBytes = 1 + 2 + 4 + 16;

struct DecryptedPacket {
    Bytes plaintext;
    std::uint32_t counter = 0; // ascends from 1 in the order of sending
};

// Encrypts and decrypts one connection's Data packets with ChaCha20-Poly1305, and rejects replays.
class PacketCipher {
public:
    PacketCipher(const Key& sessionKey, Side side);

    // Whether the connection must end, because the counter is about to run out.
    bool isExhausted() const;
    Bytes encryptPacket(ByteSpan plaintext);
    // Returns nullopt unless `packet` is authentic, of this connection, and received for the first time.
    std::optional<DecryptedPacket> decryptPacket(ByteSpan packet);

private:
    static constexpr std::size_t replayWindowSize = 1024;

    Key sendKey_;
    Key receiveKey_;
    std::uint16_t sessionTag_; // saves trial decryptions; it need not be unique
    std::uint32_t sendCounter_ = 0;
    std::uint32_t newestCounter_ = 0;
    std::bitset<replayWindowSize> receivedCounters_; // indexed by the distance from newestCounter_
};

} // namespace tankcity::transport

#pragma once

#include "tankcity/transport/endpoint_types.hpp"

// The libsodium functions that the handshake uses.
namespace tankcity::transport {

using Key = ByteArray<32>;
using AuthenticationTag = ByteArray<16>;

// Of a connection: the guest has connected, and the host has listened.
enum class Side : std::uint8_t { Guest, Host };

// X25519.
struct KeyPair {
    PublicKey publicKey{};
    Key privateKey{};
};

template <std::size_t Size>
ByteArray<Size> generateRandomBytes(Network& network) {
    ByteArray<Size> bytes{};
    network.fillRandom(bytes);
    return bytes;
}

// It also initializes libsodium, and throws std::runtime_error if that fails.
KeyPair generateKeyPair(Network& network);
// Returns the same key on both sides, or nullopt if `peerKey` is a point of low order.
std::optional<Key> exchangeKeys(const KeyPair& keyPair, Side side, const PublicKey& peerKey);

// BLAKE2b of `label` and `parts`, each with its length. Every use has its own label.
Key deriveKey(std::string_view label, std::initializer_list<ByteSpan> parts);
AuthenticationTag deriveTag(std::string_view label, std::initializer_list<ByteSpan> parts);
// In constant time.
bool areTagsEqual(const AuthenticationTag& first, const AuthenticationTag& second);

} // namespace tankcity::transport

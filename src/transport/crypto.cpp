#include "tankcity/transport/crypto.hpp"

#include <sodium.h>

#include <stdexcept>

namespace tankcity::transport {
namespace {

template <class Digest>
Digest hashParts(std::string_view label, std::initializer_list<ByteSpan> parts) {
    ByteWriter input;
    input.writeInteger(static_cast<std::uint32_t>(label.size()));
    for (const char character : label) input.writeInteger(static_cast<std::uint8_t>(character));
    for (const ByteSpan part : parts) {
        input.writeInteger(static_cast<std::uint32_t>(part.size()));
        input.writeBytes(part);
    }
    Digest digest{};
    crypto_generichash(digest.data(), digest.size(), input.getBytes().data(), input.getBytes().size(),
                       nullptr, 0);
    return digest;
}

} // namespace

KeyPair generateKeyPair(Network& network) {
    if (sodium_init() < 0) throw std::runtime_error{"cannot initialize libsodium"};
    KeyPair keyPair;
    const auto seed = generateRandomBytes<crypto_kx_SEEDBYTES>(network);
    crypto_kx_seed_keypair(keyPair.publicKey.data(), keyPair.privateKey.data(), seed.data());
    return keyPair;
}

std::optional<Key> exchangeKeys(const KeyPair& keyPair, Side side, const PublicKey& peerKey) {
    Key toGuest{};
    Key toHost{};
    const auto& [publicKey, privateKey] = keyPair;
    const int status = side == Side::Guest
                           ? crypto_kx_client_session_keys(toGuest.data(), toHost.data(), publicKey.data(),
                                                           privateKey.data(), peerKey.data())
                           : crypto_kx_server_session_keys(toHost.data(), toGuest.data(), publicKey.data(),
                                                           privateKey.data(), peerKey.data());
    if (status != 0) return std::nullopt;
    return deriveKey("tankcity key exchange", {toGuest, toHost});
}

Key deriveKey(std::string_view label, std::initializer_list<ByteSpan> parts) {
    return hashParts<Key>(label, parts);
}

AuthenticationTag deriveTag(std::string_view label, std::initializer_list<ByteSpan> parts) {
    return hashParts<AuthenticationTag>(label, parts);
}

bool areTagsEqual(const AuthenticationTag& first, const AuthenticationTag& second) {
    return crypto_verify_16(first.data(), second.data()) == 0;
}

} // namespace tankcity::transport

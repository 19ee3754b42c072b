#include "tankcity/transport/packet_cipher.hpp"

#include "tankcity/transport/packet_type.hpp"

#include <sodium.h>

#include <utility>

namespace tankcity::transport {
namespace {

constexpr std::size_t dataHeaderBytes = cipherOverheadBytes - crypto_aead_chacha20poly1305_ietf_ABYTES;
// Leaves 16 million values for the packets of the current tick, and for closing.
constexpr std::uint32_t maxSendCounter = 0xff000000;

using CipherNonce = ByteArray<crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

// The header contains the counter, so it is unique for its key.
CipherNonce makeCipherNonce(ByteSpan packet) {
    CipherNonce nonce{};
    std::ranges::copy(packet.first(dataHeaderBytes), nonce.begin());
    return nonce;
}

std::uint16_t deriveSessionTag(const Key& sessionKey) {
    const AuthenticationTag tag = deriveTag("tankcity session tag", {sessionKey});
    return ByteReader{tag}.readInteger<std::uint16_t>();
}

} // namespace

PacketCipher::PacketCipher(const Key& sessionKey, Side side)
    : sendKey_(deriveKey("tankcity guest to host", {sessionKey})),
      receiveKey_(deriveKey("tankcity host to guest", {sessionKey})),
      sessionTag_(deriveSessionTag(sessionKey)) {
    if (side == Side::Host) std::swap(sendKey_, receiveKey_);
}

bool PacketCipher::isExhausted() const {
    return sendCounter_ >= maxSendCounter;
}

Bytes PacketCipher::encryptPacket(ByteSpan plaintext) {
    ByteWriter header;
    header.writeInteger(std::to_underlying(PacketType::Data));
    header.writeInteger(sessionTag_);
    header.writeInteger(++sendCounter_);

    Bytes packet(plaintext.size() + cipherOverheadBytes);
    std::ranges::copy(header.getBytes(), packet.begin());
    crypto_aead_chacha20poly1305_ietf_encrypt(packet.data() + dataHeaderBytes, nullptr, plaintext.data(),
                                              plaintext.size(), packet.data(), dataHeaderBytes, nullptr,
                                              makeCipherNonce(packet).data(), sendKey_.data());
    return packet;
}

std::optional<DecryptedPacket> PacketCipher::decryptPacket(ByteSpan packet) {
    if (packet.size() <= cipherOverheadBytes) return std::nullopt;
    ByteReader reader{packet.subspan(1)};
    if (reader.readInteger<std::uint16_t>() != sessionTag_) return std::nullopt;
    const auto counter = reader.readInteger<std::uint32_t>();
    const bool isNewest = counter > newestCounter_;
    const std::size_t age = isNewest ? 0 : newestCounter_ - counter;
    if (!isNewest && (age >= replayWindowSize || receivedCounters_[age])) return std::nullopt;

    const ByteSpan ciphertext = reader.readRemainingBytes();
    Bytes plaintext(packet.size() - cipherOverheadBytes);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plaintext.data(), nullptr, nullptr, ciphertext.data(),
                                                  ciphertext.size(), packet.data(), dataHeaderBytes,
                                                  makeCipherNonce(packet).data(), receiveKey_.data()) != 0)
        return std::nullopt;

    if (isNewest) receivedCounters_ <<= counter - std::exchange(newestCounter_, counter);
    receivedCounters_.set(age);
    return DecryptedPacket{std::move(plaintext), counter};
}

} // namespace tankcity::transport

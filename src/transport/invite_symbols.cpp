#include "tankcity/transport/invite_symbols.hpp"

#include <utility>

namespace tankcity::transport {
namespace {

constexpr std::uint8_t inviteFormatVersion = 1;
constexpr unsigned symbolBits = 5;
constexpr std::size_t groupCountIndex = 1;
constexpr std::size_t inviteHeaderLength = 2;
constexpr unsigned checksumBits = 20;
constexpr std::size_t checksumLength = checksumBits / symbolBits;
constexpr unsigned addressCountBits = 3;
constexpr std::uint32_t homeSubnet = 0xc0a8; // 192.168

// Appends integers to symbols, with the most significant bit first.
class SymbolWriter {
public:
    explicit SymbolWriter(InviteSymbols& symbols) : symbols_(symbols) {}

    void writeBits(std::uint32_t value, unsigned bitCount) {
        while (bitCount-- > 0) {
            if (freeBitCount_ == 0) {
                symbols_.push_back(0);
                freeBitCount_ = symbolBits;
            }
            symbols_.back() |= static_cast<std::uint8_t>((value >> bitCount & 1U) << --freeBitCount_);
        }
    }

    void writeFlag(bool flag) { writeBits(flag ? 1 : 0, 1); }

private:
    InviteSymbols& symbols_;
    unsigned freeBitCount_ = 0;
};

// A read past the end returns zeros, and makes isValid() false.
class SymbolReader {
public:
    explicit SymbolReader(ByteSpan symbols) : symbols_(symbols) {}

    std::uint32_t readBits(unsigned bitCount) {
        std::uint32_t value = 0;
        for (; bitCount > 0; --bitCount, ++bitIndex_) {
            const std::size_t index = bitIndex_ / symbolBits;
            const unsigned symbol = index < symbols_.size() ? symbols_[index] : 0U;
            value = value << 1U | (symbol >> (symbolBits - 1 - bitIndex_ % symbolBits) & 1U);
        }
        return value;
    }

    bool readFlag() { return readBits(1) != 0; }
    bool isValid() const { return bitIndex_ <= symbols_.size() * symbolBits; }

private:
    ByteSpan symbols_;
    std::size_t bitIndex_ = 0;
};

// A CRC of 20 bits, which detects every error within four consecutive symbols. It is 0 for symbols that end
// with their checksum.
std::uint32_t computeInviteChecksum(ByteSpan symbols) {
    constexpr std::uint32_t polynomial = 0x18359f;
    std::uint32_t remainder = (1U << checksumBits) - 1;
    for (const std::uint32_t symbol : symbols) {
        remainder ^= symbol << (checksumBits - symbolBits);
        for (unsigned index = 0; index < symbolBits; ++index) {
            remainder <<= 1U;
            if (remainder >> checksumBits != 0) remainder ^= polynomial;
        }
    }
    return remainder;
}

void writeInviteAddress(SymbolWriter& writer, Address address, Port defaultPort) {
    const std::uint32_t ip = std::to_underlying(address.ip);
    const bool isInHomeSubnet = ip >> 16U == homeSubnet;
    writer.writeFlag(isInHomeSubnet);
    writer.writeBits(ip, isInHomeSubnet ? 16 : 32);
    writer.writeFlag(address.port == defaultPort);
    if (address.port != defaultPort) writer.writeBits(address.port, 16);
}

Address readInviteAddress(SymbolReader& reader, Port defaultPort) {
    const IpAddress ip{reader.readFlag() ? homeSubnet << 16U | reader.readBits(16) : reader.readBits(32)};
    return {ip, reader.readFlag() ? defaultPort : static_cast<Port>(reader.readBits(16))};
}

std::expected<Invite, InviteError> readInviteContent(ByteSpan symbols) {
    SymbolReader reader{symbols};
    Invite invite;
    for (std::uint8_t& byte : invite.secret) byte = static_cast<std::uint8_t>(reader.readBits(8));
    const auto addressCount = static_cast<int>(reader.readBits(addressCountBits));
    if (addressCount > maxInviteAddresses) return std::unexpected{InviteError::NotACode};
    for (int index = 0; index < addressCount; ++index)
        invite.addresses.add(readInviteAddress(reader, defaultGamePort));
    if (reader.readFlag()) invite.relay = readInviteAddress(reader, defaultRelayPort);
    if (!reader.isValid() || !std::ranges::all_of(invite.addresses, isUnicast) ||
        (invite.relay && !isUnicast(*invite.relay)))
        return std::unexpected{InviteError::NotACode};
    return invite;
}

// For a code that is shorter than it says: tests whether only its group count is wrong.
bool isGroupCountMistyped(InviteSymbols symbols) {
    symbols[groupCountIndex] = static_cast<std::uint8_t>(symbols.size() / inviteGroupLength);
    return computeInviteChecksum(symbols) == 0;
}

} // namespace

InviteSymbols encodeInvite(const Invite& invite) {
    InviteSymbols symbols{inviteFormatVersion, 0};
    SymbolWriter content{symbols};
    for (const std::uint8_t byte : invite.secret) content.writeBits(byte, 8);
    content.writeBits(static_cast<std::uint32_t>(invite.addresses.size()), addressCountBits);
    for (const Address address : invite.addresses) writeInviteAddress(content, address, defaultGamePort);
    content.writeFlag(invite.relay.has_value());
    if (invite.relay) writeInviteAddress(content, *invite.relay, defaultRelayPort);

    const std::size_t groupCount =
        (symbols.size() + checksumLength + inviteGroupLength - 1) / inviteGroupLength;
    symbols.resize(groupCount * inviteGroupLength - checksumLength);
    symbols[groupCountIndex] = static_cast<std::uint8_t>(groupCount);
    SymbolWriter{symbols}.writeBits(computeInviteChecksum(symbols), checksumBits);
    return symbols;
}

std::expected<Invite, InviteError> decodeInvite(InviteSymbols symbols) {
    if (symbols.size() < inviteHeaderLength) return std::unexpected{InviteError::Incomplete};
    const std::size_t length = symbols[groupCountIndex] * inviteGroupLength;
    if (symbols.size() < length)
        return std::unexpected{isGroupCountMistyped(symbols) ? InviteError::Mistyped
                                                             : InviteError::Incomplete};
    symbols.resize(length);
    if (length < inviteHeaderLength + checksumLength || computeInviteChecksum(symbols) != 0)
        return std::unexpected{InviteError::Mistyped};
    if (symbols.front() != inviteFormatVersion)
        return std::unexpected{symbols.front() > inviteFormatVersion ? InviteError::NewerVersion
                                                                     : InviteError::NotACode};
    return readInviteContent(
        ByteSpan{symbols}.subspan(inviteHeaderLength, length - inviteHeaderLength - checksumLength));
}

} // namespace tankcity::transport

#pragma once

#include "tankcity/transport/byte_stream.hpp"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tankcity::transport {

// IPv4, with the first number of the dotted form in the most significant byte.
enum class IpAddress : std::uint32_t { Any = 0, Loopback = 0x7f000001, Broadcast = 0xffffffff };

using Port = std::uint16_t;

inline constexpr Port defaultGamePort = 27850;
inline constexpr int gamePortCount = 4; // a host takes the first free one, and LAN discovery queries all
inline constexpr Port defaultRelayPort = 27849;

struct Address {
    IpAddress ip = IpAddress::Any;
    Port port = 0;

    friend auto operator<=>(Address, Address) = default;
};

// A host name or a dotted address, as the player typed it.
struct HostAndPort {
    std::string host;
    Port port = 0;
};

// Whether it is a loopback, link-local or private address (RFC 1918).
bool isLocalNetworkAddress(IpAddress ip);
// Whether a datagram to it has one recipient: the port is not 0, and it is no broadcast or multicast address.
bool isUnicast(Address address);

std::string toString(Address address); // "192.168.1.20:27850"
// Accepts "HOST" and "HOST:PORT", with white space around them.
std::optional<HostAndPort> parseHostAndPort(std::string_view text, Port defaultPort);

void writeAddress(ByteWriter& writer, Address address);
Address readAddress(ByteReader& reader);

} // namespace tankcity::transport

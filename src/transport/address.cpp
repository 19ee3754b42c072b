#include "tankcity/transport/address.hpp"

#include "tankcity/core/format.hpp"

#include <charconv>

namespace tankcity::transport {
namespace {

constexpr std::size_t maxHostNameLength = 253;

bool isInSubnet(IpAddress ip, std::uint32_t subnet, unsigned prefixLength) {
    return (std::to_underlying(ip) ^ subnet) >> (32 - prefixLength) == 0;
}

std::string_view trimWhitespace(std::string_view text) {
    constexpr std::string_view whitespace = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(whitespace), text.size()));
    return text.substr(0, text.find_last_not_of(whitespace) + 1);
}

bool isHostNameCharacter(char character) {
    return ('a' <= character && character <= 'z') || ('A' <= character && character <= 'Z') ||
           ('0' <= character && character <= '9') || std::string_view{".-_"}.contains(character);
}

} // namespace

bool isLocalNetworkAddress(IpAddress ip) {
    return isInSubnet(ip, 0x7f000000, 8) || isInSubnet(ip, 0x0a000000, 8) || isInSubnet(ip, 0xac100000, 12) ||
           isInSubnet(ip, 0xc0a80000, 16) || isInSubnet(ip, 0xa9fe0000, 16);
}

bool isUnicast(Address address) {
    return address.port != 0 && !isInSubnet(address.ip, 0, 8) && !isInSubnet(address.ip, 0xe0000000, 3);
}

std::string toString(Address address) {
    const std::uint32_t ip = std::to_underlying(address.ip);
    return formatText("{}.{}.{}.{}:{}", ip >> 24U, ip >> 16U & 0xffU, ip >> 8U & 0xffU, ip & 0xffU,
                      address.port);
}

std::optional<HostAndPort> parseHostAndPort(std::string_view text, Port defaultPort) {
    text = trimWhitespace(text);
    HostAndPort name{std::string{text.substr(0, text.find(':'))}, defaultPort};
    if (name.host.empty() || name.host.size() > maxHostNameLength ||
        !std::ranges::all_of(name.host, isHostNameCharacter))
        return std::nullopt;
    if (name.host.size() == text.size()) return name;

    const std::string_view digits = text.substr(name.host.size() + 1);
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), name.port);
    if (error != std::errc{} || end != digits.end() || name.port == 0) return std::nullopt;
    return name;
}

void writeAddress(ByteWriter& writer, Address address) {
    writer.writeInteger(std::to_underlying(address.ip));
    writer.writeInteger(address.port);
}

Address readAddress(ByteReader& reader) {
    const IpAddress ip{reader.readInteger<std::uint32_t>()};
    return {ip, reader.readInteger<Port>()};
}

} // namespace tankcity::transport

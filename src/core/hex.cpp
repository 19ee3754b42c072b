#include "tankcity/core/hex.hpp"

#include "tankcity/core/format.hpp"

#include <charconv>

namespace tankcity {

std::string encodeHex(std::string_view bytes) {
    std::string hex;
    for (const char byte : bytes) hex += formatText("{:02x}", static_cast<unsigned char>(byte));
    return hex;
}

std::optional<std::string> decodeHex(std::string_view hex) {
    std::string bytes;
    for (; hex.size() >= 2; hex.remove_prefix(2)) {
        unsigned char byte = 0;
        if (std::from_chars(hex.begin(), hex.begin() + 2, byte, 16).ptr != hex.begin() + 2)
            return std::nullopt;
        bytes += static_cast<char>(byte);
    }
    return hex.empty() ? std::optional{bytes} : std::nullopt;
}

} // namespace tankcity

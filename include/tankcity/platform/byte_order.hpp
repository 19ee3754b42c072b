#pragma once

#include <cstddef>
#include <string_view>

namespace tankcity::platform {

// `bytes` has at most four bytes.
constexpr std::size_t readBigEndian(std::string_view bytes) {
    std::size_t value = 0;
    for (const char byte : bytes) value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

} // namespace tankcity::platform

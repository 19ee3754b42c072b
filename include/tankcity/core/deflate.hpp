#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The zlib format (RFC 1950), for data that fits in memory.
namespace tankcity {

enum class ZlibLevel : std::uint8_t { Best, Stored };

std::string compressZlib(std::string_view bytes, ZlibLevel level = ZlibLevel::Best);

// Throws FormatError if `compressed` is invalid, or holds more than `maxSize` bytes.
std::string decompressZlib(std::string_view compressed, std::size_t maxSize);

std::uint32_t computeCrc32(std::string_view bytes);

} // namespace tankcity

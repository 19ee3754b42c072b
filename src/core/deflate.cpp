#include "tankcity/core/deflate.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/parse_error.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <memory>

namespace tankcity {

std::string compressZlib(std::string_view bytes, ZlibLevel level) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string compressed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(compressed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), static_cast<uLong>(bytes.size()),
                  level == ZlibLevel::Best ? Z_BEST_COMPRESSION : Z_NO_COMPRESSION) != Z_OK)
        throw std::bad_alloc{};
    compressed.resize(size);
    return compressed;
}

std::string decompressZlib(std::string_view compressed, std::size_t maxSize) {
    const auto buffer = std::make_unique_for_overwrite<char[]>(maxSize);
    auto size = static_cast<uLongf>(maxSize);
    if (uncompress(reinterpret_cast<Bytef*>(buffer.get()), &size,
                   reinterpret_cast<const Bytef*>(compressed.data()),
                   static_cast<uLong>(compressed.size())) != Z_OK)
        throw FormatError{formatText("the compressed data is corrupt, or exceeds {} bytes", maxSize)};
    return {buffer.get(), size};
}

std::uint32_t computeCrc32(std::string_view bytes) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

} // namespace tankcity

#include "skin_fuzzer.hpp"

#include "tankcity/core/parse_error.hpp"
#include "tankcity/platform/byte_order.hpp"
#include "tankcity/platform/png_reader.hpp"
#include "tankcity/platform/sound_reader.hpp"
#include "tankcity/render/sprite_atlas.hpp"

#include <zlib.h>

#include <cstdlib>

namespace tankcity::test {
namespace {

std::string recomputePngChecksums(std::string bytes) {
    constexpr std::size_t signatureSize = 8;
    constexpr std::size_t chunkOverhead = 12; // the length, the type and the checksum
    for (std::size_t offset = signatureSize; offset + chunkOverhead <= bytes.size();) {
        const std::size_t length = platform::readBigEndian(std::string_view{bytes}.substr(offset, 4));
        const std::size_t end = offset + chunkOverhead + length;
        if (end > bytes.size()) break;
        const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(&bytes[offset + 4]), length + 4);
        for (std::size_t index = 0; index < 4; ++index)
            bytes[end - 1 - index] = static_cast<char>(checksum >> (8 * index));
        offset = end;
    }
    return bytes;
}

// Unlike zlib's CRC-32, Ogg's is not reflected.
std::uint32_t computeOggChecksum(std::string_view page) {
    std::uint32_t checksum = 0;
    for (const char byte : page) {
        checksum ^= std::uint32_t{static_cast<std::uint8_t>(byte)} << 24U;
        for (int bit = 0; bit < 8; ++bit) checksum = checksum << 1U ^ (checksum >> 31U) * 0x04C1'1DB7U;
    }
    return checksum;
}

std::string recomputeOggChecksums(std::string bytes) {
    constexpr std::size_t headerSize = 27;
    constexpr std::size_t checksumOffset = 22;
    const std::string_view view = bytes;
    for (std::size_t offset = 0; offset + headerSize <= view.size() && view.substr(offset, 4) == "OggS";) {
        const std::size_t segmentCount = static_cast<std::uint8_t>(view[offset + headerSize - 1]);
        std::size_t pageSize = headerSize + segmentCount;
        for (const char size : view.substr(offset + headerSize, segmentCount))
            pageSize += static_cast<std::uint8_t>(size);
        std::fill_n(&bytes[offset + checksumOffset], 4, '\0');
        const std::uint32_t checksum = computeOggChecksum(view.substr(offset, pageSize));
        for (std::size_t index = 0; index < 4; ++index)
            bytes[offset + checksumOffset + index] = static_cast<char>(checksum >> (8 * index));
        offset += pageSize;
    }
    return bytes;
}

void checkSkinSound(std::string_view bytes, render::SlotKind kind) {
    const render::SkinSound sound = platform::decodeSound(recomputeOggChecksums(std::string{bytes}), kind);
    if (sound.bytes.empty() || !(sound.gain > 0 && sound.gain <= 1)) std::abort();
}

} // namespace

void fuzzSkinImage(std::string_view bytes) {
    constexpr int maxSide = 512; // the game checks the size before decoding too
    const Size size = platform::readPngSize(bytes);
    if (size.width > maxSide || size.height > maxSide) return;
    const render::Image image = platform::decodePng(recomputePngChecksums(std::string{bytes}));
    if (image.getSize() != size) std::abort();
    render::shiftColors(image, {90, 50, -50});
}

void fuzzSkinEffect(std::string_view bytes) {
    checkSkinSound(bytes, render::SlotKind::Effect);
}

void fuzzSkinMusic(std::string_view bytes) {
    checkSkinSound(bytes, render::SlotKind::Music);
}

void fuzzSheetIndex(std::string_view bytes) {
    static const render::Image sheet{{1024, 4096}};
    try {
        splitSheet(sheet, render::SpriteAtlas::parsePartial(bytes, sheet.getSize()));
    } catch (const render::SpriteIndexError& error) {
        throw FormatError{error.what()};
    }
}

} // namespace tankcity::test

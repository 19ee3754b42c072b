#include "tankcity/transport/wire_text.hpp"

#include "tankcity/core/utf8.hpp"

namespace tankcity::transport {
namespace {

constexpr std::size_t releaseFieldBytes = sizeof(EncodedVersion) - sizeof(Version::protocol);

std::string sanitizeAndTruncate(std::string_view bytes, std::size_t maxBytes) {
    std::string text = sanitizeText(bytes);
    std::size_t size = std::min(text.size(), maxBytes);
    while (size > 0 && (static_cast<std::uint8_t>(text[size]) & 0xc0U) == 0x80U) --size;
    text.resize(size);
    return text;
}

} // namespace

void writeTextField(ByteWriter& writer, std::string_view text, std::size_t fieldBytes) {
    std::string field = sanitizeAndTruncate(text, fieldBytes);
    field.resize(fieldBytes);
    writer.writeBytes(Bytes{field.begin(), field.end()});
}

std::string readTextField(ByteReader& reader, std::size_t fieldBytes) {
    const ByteSpan field = reader.readBytes(fieldBytes);
    return sanitizeAndTruncate(std::string{field.begin(), std::ranges::find(field, 0)}, fieldBytes);
}

EncodedVersion encodeVersion(const Version& version) {
    ByteWriter writer;
    writer.writeInteger(version.protocol);
    writeTextField(writer, version.release, releaseFieldBytes);
    return ByteReader{writer.getBytes()}.readArray<sizeof(EncodedVersion)>();
}

Version decodeVersion(const EncodedVersion& bytes) {
    ByteReader reader{bytes};
    return {.protocol = reader.readInteger<std::uint16_t>(),
            .release = readTextField(reader, releaseFieldBytes)};
}

bool areCompatible(const EncodedVersion& first, const EncodedVersion& second) {
    return ByteReader{first}.readInteger<std::uint16_t>() == ByteReader{second}.readInteger<std::uint16_t>();
}

} // namespace tankcity::transport

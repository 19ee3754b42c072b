#include "tankcity/transport/frames.hpp"

#include <utility>

namespace tankcity::transport {
namespace {

constexpr unsigned frameLengthBits = 12;

} // namespace

Bytes encodePayload(Timing timing, std::span<const Frame> frames) {
    ByteWriter writer;
    writer.writeInteger(timing.timestamp);
    writer.writeInteger(timing.echo);
    for (const Frame& frame : frames) {
        const std::size_t type = std::to_underlying(frame.type);
        writer.writeInteger(static_cast<std::uint16_t>(type << frameLengthBits | frame.content.size()));
        writer.writeBytes(frame.content);
    }
    return writer.getBytes();
}

std::optional<Payload> decodePayload(ByteSpan plaintext) {
    ByteReader reader{plaintext};
    Payload payload;
    payload.timing = {.timestamp = reader.readInteger<Timestamp>(), .echo = reader.readInteger<Timestamp>()};
    while (!reader.isAtEnd()) {
        const unsigned header = reader.readInteger<std::uint16_t>();
        const auto type = static_cast<FrameType>(header >> frameLengthBits);
        if (type > FrameType::Close) return std::nullopt;
        const ByteSpan content = reader.readBytes(header & ((1U << frameLengthBits) - 1));
        payload.frames.push_back({.type = type, .content = {content.begin(), content.end()}});
    }
    if (!reader.isValid()) return std::nullopt;
    return payload;
}

} // namespace tankcity::transport

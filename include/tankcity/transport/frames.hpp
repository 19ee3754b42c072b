#pragma once

#include "tankcity/transport/round_trip_estimator.hpp"

// The plaintext of a Data packet: a Timing, and then frames.
namespace tankcity::transport {

enum class FrameType : std::uint8_t {
    Message,         // an unreliable one
    Segment,         // of the reliable stream: a sequence number, and bytes
    Acknowledgement, // the first missing sequence number, and a bit for each from there on
    NotReceiving,    // from a host whose guest is silent
    Probe,           // a token; it is alone in its packet
    ProbeReply,      // the same token; it is alone in its packet
    Close,           // a CloseCode, or nothing if a limit was exceeded
};

inline constexpr std::size_t timingBytes = 4;
inline constexpr std::size_t frameHeaderBytes = 2; // 4 bits of type, and 12 of length

struct Frame {
    FrameType type{};
    Bytes content{};
};

struct Payload {
    Timing timing;
    std::vector<Frame> frames;
};

Bytes encodePayload(Timing timing, std::span<const Frame> frames);
// Returns nullopt if `plaintext` is malformed.
std::optional<Payload> decodePayload(ByteSpan plaintext);

} // namespace tankcity::transport

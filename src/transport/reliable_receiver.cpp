#include "tankcity/transport/reliable_stream.hpp"

namespace tankcity::transport {

std::optional<std::vector<Bytes>> ReliableReceiver::handleSegment(ByteSpan content) {
    ByteReader reader{content};
    const auto sequence = reader.readInteger<std::uint32_t>();
    const ByteSpan bytes = reader.readRemainingBytes();
    if (bytes.empty() || bytes.size() > maxSegmentBytes) return std::nullopt;
    if (sequence < nextSequence_) return std::vector<Bytes>{};
    if (sequence - nextSequence_ >= windowSegmentCount) return std::nullopt;

    earlySegments_.try_emplace(sequence, bytes.begin(), bytes.end());
    for (; auto segment = earlySegments_.extract(nextSequence_); ++nextSequence_)
        streamBytes_.insert(streamBytes_.end(), segment.mapped().begin(), segment.mapped().end());
    return takeMessages();
}

Frame ReliableReceiver::createAcknowledgement() const {
    Bytes bitmap;
    for (const auto& [sequence, bytes] : earlySegments_) {
        const std::size_t bitIndex = sequence - nextSequence_;
        bitmap.resize(bitIndex / 8 + 1);
        bitmap.back() |= static_cast<std::uint8_t>(1U << bitIndex % 8);
    }
    ByteWriter content;
    content.writeInteger(nextSequence_);
    content.writeBytes(bitmap);
    return {.type = FrameType::Acknowledgement, .content = content.getBytes()};
}

std::optional<std::vector<Bytes>> ReliableReceiver::takeMessages() {
    std::vector<Bytes> messages;
    ByteReader reader{streamBytes_};
    std::ptrdiff_t consumedBytes = 0;
    while (true) {
        const auto length = reader.readInteger<std::uint32_t>();
        if (length > maxMessageBytes_) return std::nullopt;
        const ByteSpan message = reader.readBytes(length);
        if (!reader.isValid()) break;
        messages.emplace_back(message.begin(), message.end());
        consumedBytes += static_cast<std::ptrdiff_t>(sizeof(length) + length);
    }
    streamBytes_.erase(streamBytes_.begin(), streamBytes_.begin() + consumedBytes);
    return messages;
}

} // namespace tankcity::transport

#include "tankcity/transport/reliable_stream.hpp"

namespace tankcity::transport {
namespace {

using namespace std::chrono_literals;

// The pacing sends this much in a round trip, which is clamped: from 64 kB/s to 256 kB/s.
constexpr Time::rep pacedBytesPerRoundTrip = 18'000;
constexpr Time minPacedRoundTrip = 70ms;
constexpr Time minRelayedPacedRoundTrip = 240ms; // 75 kB/s, since a relay drops what exceeds 100 kB/s
constexpr Time maxPacedRoundTrip = 280ms;
constexpr Time maxPacingCredit = 50ms;

// While no more than this is outstanding, each transmission is repeated without waiting for its timeout. The
// delay outlasts a short burst of loss, and a LAN's acknowledgement arrives before it.
constexpr std::size_t maxRepeatedTailBytes = 6 * maxSegmentBytes;
constexpr Time tailRepeatDelay = 45ms;

} // namespace

void ReliableSender::queueMessage(ByteSpan message) {
    ByteWriter length;
    length.writeInteger(static_cast<std::uint32_t>(message.size()));
    unsegmentedBytes_.insert(unsegmentedBytes_.end(), length.getBytes().begin(), length.getBytes().end());
    unsegmentedBytes_.insert(unsegmentedBytes_.end(), message.begin(), message.end());
    unacknowledgedBytes_ += length.getBytes().size() + message.size();
}

void ReliableSender::appendDueSegments(std::vector<Frame>& frames, Time now,
                                       const RoundTripEstimator& roundTrip, Route route) {
    fillWindow();
    const Time minRoundTrip = route == Route::Relay ? minRelayedPacedRoundTrip : minPacedRoundTrip;
    const Time pacedRoundTrip = std::clamp(roundTrip.getRoundTrip(), minRoundTrip, maxPacedRoundTrip);
    nextPacedTime_ = std::max(nextPacedTime_, now - maxPacingCredit);
    for (std::uint32_t index = 0; index < window_.size() && nextPacedTime_ <= now; ++index) {
        Segment& segment = window_[index];
        if (segment.bytes.empty() || now < segment.dueTime) continue;
        segment.isRepeatDue = !segment.isRepeatDue && unacknowledgedBytes_ <= maxRepeatedTailBytes;
        segment.dueTime = now + (segment.isRepeatDue ? tailRepeatDelay : roundTrip.getRetransmitTimeout());
        nextPacedTime_ += pacedRoundTrip * std::ssize(segment.bytes) / pacedBytesPerRoundTrip;

        ByteWriter content;
        content.writeInteger(firstSequence_ + index);
        content.writeBytes(segment.bytes);
        frames.push_back({.type = FrameType::Segment, .content = content.getBytes()});
    }
}

void ReliableSender::handleAcknowledgement(ByteSpan content) {
    ByteReader reader{content};
    const auto firstMissing = reader.readInteger<std::uint32_t>();
    const ByteSpan bitmap = reader.readRemainingBytes();
    const auto isAcknowledged = [&](std::uint32_t sequence) {
        if (sequence < firstMissing) return true;
        const std::size_t bitIndex = sequence - firstMissing;
        return bitIndex / 8 < bitmap.size() && (bitmap[bitIndex / 8] & 1U << bitIndex % 8) != 0;
    };
    for (std::uint32_t index = 0; index < window_.size(); ++index) {
        if (!isAcknowledged(firstSequence_ + index)) continue;
        unacknowledgedBytes_ -= window_[index].bytes.size();
        window_[index].bytes.clear();
    }
    for (; !window_.empty() && window_.front().bytes.empty(); ++firstSequence_) window_.pop_front();
}

void ReliableSender::fillWindow() {
    while (!unsegmentedBytes_.empty() && window_.size() < windowSegmentCount) {
        const auto end = unsegmentedBytes_.begin() +
                         static_cast<std::ptrdiff_t>(std::min(unsegmentedBytes_.size(), maxSegmentBytes));
        window_.push_back({.bytes = {unsegmentedBytes_.begin(), end}});
        unsegmentedBytes_.erase(unsegmentedBytes_.begin(), end);
    }
}

} // namespace tankcity::transport

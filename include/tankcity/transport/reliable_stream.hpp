#pragma once

#include "tankcity/transport/endpoint_types.hpp"
#include "tankcity/transport/frames.hpp"

#include <deque>
#include <map>

// Selective repeat. The stream is each message's length and bytes, and it is cut into numbered segments.
namespace tankcity::transport {

inline constexpr std::size_t maxSegmentBytes = 1024;
inline constexpr std::size_t windowSegmentCount = 128;

class ReliableSender {
public:
    void queueMessage(ByteSpan message);
    // Appends the new and the overdue segments that the pacing permits.
    void appendDueSegments(std::vector<Frame>& frames, Time now, const RoundTripEstimator& roundTrip,
                           Route route);
    void handleAcknowledgement(ByteSpan content);
    std::size_t getUnacknowledgedBytes() const { return unacknowledgedBytes_; }

private:
    struct Segment {
        Bytes bytes; // empty once it is acknowledged
        Time dueTime = Time::min();
        bool isRepeatDue = false; // the next transmission is the second of a pair
    };

    void fillWindow();

    std::deque<std::uint8_t> unsegmentedBytes_;
    std::deque<Segment> window_;
    std::uint32_t firstSequence_ = 0; // of window_
    std::size_t unacknowledgedBytes_ = 0;
    Time nextPacedTime_ = Time::min();
};

class ReliableReceiver {
public:
    explicit ReliableReceiver(std::size_t maxMessageBytes) : maxMessageBytes_(maxMessageBytes) {}

    // Returns the messages that the segment completes, or nullopt if the peer has exceeded a limit.
    std::optional<std::vector<Bytes>> handleSegment(ByteSpan content);
    Frame createAcknowledgement() const;

private:
    std::optional<std::vector<Bytes>> takeMessages();

    std::size_t maxMessageBytes_;
    std::uint32_t nextSequence_ = 0;
    std::map<std::uint32_t, Bytes> earlySegments_;
    Bytes streamBytes_; // from the start of the first incomplete message
};

} // namespace tankcity::transport

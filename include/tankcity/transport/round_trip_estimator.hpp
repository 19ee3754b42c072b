#pragma once

#include "tankcity/transport/network.hpp"

namespace tankcity::transport {

// In units of 250 microseconds, modulo 2^16.
using Timestamp = std::uint16_t;

struct Timing {
    Timestamp timestamp = 0; // of the sender's clock
    Timestamp echo = 0;      // the recipient's latest timestamp, plus the time that the sender has held it
};

// The time of one Endpoint::poll(). A socket does not tell when a datagram arrived between two polls.
struct PollTime {
    Time now{};
    Time sincePreviousPoll{};
};

Timestamp toTimestamp(Time time);

// Measures the round trip from the Timing in every packet, net of the time that packets wait for a poll or
// for an answer.
class RoundTripEstimator {
public:
    Timing createTiming(Time now) const;
    void recordTimestamp(Timestamp peerTimestamp, PollTime time);
    void recordEcho(Timestamp echo, PollTime time);

    Time getRoundTrip() const { return roundTrip_; }
    Time getRetransmitTimeout() const;

private:
    Timestamp peerClockOffset_ = 0;
    Time roundTrip_{};
    Time deviation_{};
    std::optional<Time> lastSampleTime_;
};

} // namespace tankcity::transport

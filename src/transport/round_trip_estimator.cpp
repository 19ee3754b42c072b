#include "tankcity/transport/round_trip_estimator.hpp"

namespace tankcity::transport {
namespace {

using namespace std::chrono_literals;

constexpr Time timestampUnit = 250us;
constexpr Time maxArrivalCorrection = 10ms;
constexpr Time maxSampledPollInterval = 100ms; // after a longer one, the arrival time is too uncertain
constexpr Time smoothingPeriod = 500ms;
constexpr Time pollAllowance = 45ms; // a packet and its acknowledgement each wait for up to a tick

// On average, a datagram arrives halfway between two polls.
Timestamp estimateArrival(PollTime time) {
    return toTimestamp(time.now - std::min(time.sincePreviousPoll / 2, maxArrivalCorrection));
}

} // namespace

Timestamp toTimestamp(Time time) {
    return static_cast<Timestamp>(time / timestampUnit);
}

Timing RoundTripEstimator::createTiming(Time now) const {
    return {.timestamp = toTimestamp(now),
            .echo = static_cast<Timestamp>(toTimestamp(now) + peerClockOffset_)};
}

void RoundTripEstimator::recordTimestamp(Timestamp peerTimestamp, PollTime time) {
    peerClockOffset_ = static_cast<Timestamp>(peerTimestamp - estimateArrival(time));
}

void RoundTripEstimator::recordEcho(Timestamp echo, PollTime time) {
    const Time sample =
        std::max(static_cast<std::int16_t>(estimateArrival(time) - echo) * timestampUnit, Time{});
    if (!lastSampleTime_) {
        roundTrip_ = sample;
    } else if (time.sincePreviousPoll <= maxSampledPollInterval) {
        // The weight grows with the interval, so that keep-alives alone converge as fast as 60 packets a
        // second.
        const Time weight =
            std::clamp(time.now - *lastSampleTime_, smoothingPeriod / 16, smoothingPeriod / 2);
        deviation_ +=
            (std::chrono::abs(sample - roundTrip_) - deviation_) * weight.count() / smoothingPeriod.count();
        roundTrip_ += (sample - roundTrip_) * weight.count() / smoothingPeriod.count();
    }
    lastSampleTime_ = time.now;
}

Time RoundTripEstimator::getRetransmitTimeout() const {
    return roundTrip_ + 2 * deviation_ + pollAllowance;
}

} // namespace tankcity::transport

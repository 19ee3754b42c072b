#pragma once

namespace tankcity::net {

// Keeps a guest's clock level with the host's, by running a tick more or fewer now and then.
class ClockSynchronizer {
public:
    // `lagTicks` is how far one packet says that this clock is behind; it is negative if ahead.
    void addSample(float lagTicks);
    // Returns the number of ticks to run in this frame.
    int consumeDueTicks();

private:
    float lagTicks_ = 0; // smoothed
    int framesSinceAdjustment_ = 0;
};

} // namespace tankcity::net

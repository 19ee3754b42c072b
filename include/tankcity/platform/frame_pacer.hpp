#pragma once

#include <chrono>
#include <cstdint>

namespace tankcity::platform {

// Schedules fixed-timestep ticks by a clock, so that the game speed is independent of the refresh rate.
class FramePacer {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr Clock::duration normalTickDuration = std::chrono::nanoseconds{16'666'667};
    static constexpr int maxTicksPerFrame = 5;

    explicit FramePacer(Clock::time_point startTime) : nextTickTime_(startTime) {}

    Clock::time_point getNextTickTime() const { return nextTickTime_; }

    // `percent` is relative to 60 ticks per second.
    void setSpeed(int percent) { tickDuration_ = normalTickDuration * 100 / percent; }

    // Returns the number of ticks to run now. Ticks beyond maxTicksPerFrame are dropped.
    int consumeDueTicks(Clock::time_point now);

    // For a display near 60 Hz: shifts the schedule toward `vsyncTime`, so that each frame gets exactly one
    // tick. It changes the speed by at most 1%.
    void syncToVsync(Clock::time_point vsyncTime);

private:
    Clock::time_point nextTickTime_;
    Clock::duration tickDuration_ = normalTickDuration;
};

} // namespace tankcity::platform

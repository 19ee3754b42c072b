#include "tankcity/platform/frame_pacer.hpp"

#include <algorithm>

namespace tankcity::platform {

int FramePacer::consumeDueTicks(Clock::time_point now) {
    if (now < nextTickTime_) return 0;
    const auto dueTickCount = (now - nextTickTime_) / tickDuration_ + 1;
    nextTickTime_ += dueTickCount * tickDuration_;
    return static_cast<int>(std::min<std::int64_t>(dueTickCount, maxTicksPerFrame));
}

void FramePacer::syncToVsync(Clock::time_point vsyncTime) {
    // A present that returns more than half a tick early did not wait for the display.
    const Clock::duration drift = vsyncTime - nextTickTime_;
    if (tickDuration_ == normalTickDuration && drift > -normalTickDuration / 2)
        nextTickTime_ += std::clamp(drift, -normalTickDuration / 100, normalTickDuration / 100);
}

} // namespace tankcity::platform

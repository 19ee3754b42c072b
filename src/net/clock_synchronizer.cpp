#include "tankcity/net/clock_synchronizer.hpp"

#include <algorithm>
#include <cmath>

namespace tankcity::net {
namespace {

constexpr float sampleWeight = 0.1F;
// Jitter never makes a packet seem this early, so a larger lag is made up at once.
constexpr float maxGradualLagTicks = 12;
constexpr int maxTicksPerFrame = 120;
// Adjustments are this many frames apart at a lag of one tick, and closer in proportion at a larger one.
constexpr float adjustmentIntervalFrames = 24;

} // namespace

void ClockSynchronizer::addSample(float lagTicks) {
    lagTicks_ = lagTicks > maxGradualLagTicks ? lagTicks : std::lerp(lagTicks_, lagTicks, sampleWeight);
}

int ClockSynchronizer::consumeDueTicks() {
    int adjustment = 0;
    const auto frameCount =
        static_cast<float>(framesSinceAdjustment_ = std::min(framesSinceAdjustment_ + 1, maxTicksPerFrame));
    if (lagTicks_ > maxGradualLagTicks)
        adjustment = static_cast<int>(std::min(lagTicks_, float{maxTicksPerFrame}));
    else if (std::abs(lagTicks_) > 1 && std::abs(lagTicks_) * frameCount >= adjustmentIntervalFrames)
        adjustment = lagTicks_ > 0 ? 1 : -1;

    if (adjustment != 0) framesSinceAdjustment_ = 0;
    lagTicks_ -= static_cast<float>(adjustment);
    return 1 + adjustment;
}

} // namespace tankcity::net

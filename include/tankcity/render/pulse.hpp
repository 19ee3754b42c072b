#pragma once

#include "tankcity/render/accessibility_options.hpp"

namespace tankcity::render {

// A triangle wave over time.
struct Pulse {
    int minValue = 0;
    int maxValue = 0;
    int periodTicks = 2; // even

    // Returns minValue at each multiple of periodTicks, and maxValue midway between two.
    constexpr int getValue(int tick) const {
        const int phase = tick % periodTicks;
        const int distance = phase < periodTicks / 2 ? phase : periodTicks - phase;
        return minValue + ((maxValue - minValue) * 2 * distance + periodTicks / 2) / periodTicks;
    }

    // For a brightness, which is constant if flashes are disabled.
    constexpr int getValue(int tick, AccessibilityOptions accessibility) const {
        return accessibility.areFlashesEnabled ? getValue(tick) : (minValue + maxValue) / 2;
    }
};

} // namespace tankcity::render

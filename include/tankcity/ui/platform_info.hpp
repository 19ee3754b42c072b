#pragma once

#include "tankcity/core/geometry.hpp"

#include <chrono>

namespace tankcity::ui {

// Measurements that scenes display. Only app::App writes them.
struct PlatformInfo {
    Size desktopSize{1920, 1080};
    Size windowSize{1152, 648}; // when not full screen
    std::chrono::microseconds frameTime{};
};

} // namespace tankcity::ui

#pragma once

#include "app/app_driver.hpp"

#include <functional>

namespace tankcity::test {

// Opens a scene in the whole application, and steps through its rows, pages and animations.
struct ScreenTour {
    std::string name;
    std::function<void(AppDriver&)> open;
    int stepCount = 0;
    void (*runStep)(AppDriver& game, int stepIndex) = nullptr;
};

// Every scene setup with the keyboard and with a gamepad, and the lists that those do not reach the end of.
std::vector<ScreenTour> listScreenTours();

} // namespace tankcity::test

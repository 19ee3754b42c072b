#pragma once

#include "tankcity/ui/scene_frame.hpp"

#include <functional>
#include <string>
#include <vector>

namespace tankcity::test {

// Draws one row of a table, such as an upgrade or a story page, without the game that would lead to it.
struct ScreenSample {
    std::string name;
    std::function<void(ui::SceneFrame&)> draw; // in the active language
};

using ScreenSamples = std::vector<ScreenSample>;

// Every upgrade, hazard, story page, stage card, objective, boss phase, toast and online error.
std::vector<ScreenSample> listScreenSamples();

} // namespace tankcity::test

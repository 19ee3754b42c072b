#pragma once

#include "app/screen_samples.hpp"

namespace tankcity::test {

// The summary, the HUD and the pause panel of four players called `name`, which must outlive the samples.
ScreenSamples listOwnNameSamples(std::string_view name);

// Adds the states of panels that a tour would take long to reach, such as a playtest's result.
void addPanelSamples(ScreenSamples& samples);

} // namespace tankcity::test

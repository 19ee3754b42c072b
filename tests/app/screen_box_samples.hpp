#pragma once

#include "app/screen_samples.hpp"

namespace tankcity::test {

// Adds the dialogs, panels and labels that many messages share. screen_families.cpp lists those messages.
void addBoxSamples(ScreenSamples& samples);

} // namespace tankcity::test

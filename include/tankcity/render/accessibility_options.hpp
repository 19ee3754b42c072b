#pragma once

namespace tankcity::render {

// The visual effects that a player can turn off.
struct AccessibilityOptions {
    bool isShakeEnabled = true;
    bool areFlashesEnabled = true;
};

} // namespace tankcity::render

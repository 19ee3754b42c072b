#pragma once

#include "tankcity/ui/common_types.hpp"

// Shared by the panels that describe a level or a pack.
namespace tankcity::ui {

inline constexpr Rect detailsPanel{191, 29, 190, 143};
inline constexpr Rect statusPanel{191, 173, 190, 22};
inline constexpr int ticksPerWarning = 4 * sim::ticksPerSecond;

constexpr Rect removeTop(const Rect& bounds, int height) {
    return {bounds.x, bounds.y + height, bounds.width, bounds.height - height};
}

constexpr Rect getFirstLines(const Rect& bounds, int lineCount) {
    return {bounds.x, bounds.y, bounds.width, lineCount * textLineHeight};
}

} // namespace tankcity::ui

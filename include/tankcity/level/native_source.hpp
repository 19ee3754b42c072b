#pragma once

#include "tankcity/level/level_grid.hpp"

namespace tankcity::level {

// The syntax of a native level. Its spans point into the text that it was parsed from.
struct NativeSource {
    Legend legend;
    LevelLines lines;
    GridSource grid; // of canonical symbols
    std::vector<TextSpan> authorTimeValues;
};

// Applies the legend to `text`. Throws ParseError.
NativeSource parseNativeSource(NormalizedText& text);

} // namespace tankcity::level

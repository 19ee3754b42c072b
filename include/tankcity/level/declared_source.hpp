#pragma once

#include "tankcity/level/native_source.hpp"

// Reads a grid in any notation by its legend. This header is private to `level`.
namespace tankcity::level {

// For `text` that parseNativeSource does not read as a level. Returns nullopt if no legend applies or is
// missing, so that the earlier error stands. Throws ParseError.
std::optional<NativeSource> parseDeclaredSource(NormalizedText& text, const Legend& packLegend);

} // namespace tankcity::level

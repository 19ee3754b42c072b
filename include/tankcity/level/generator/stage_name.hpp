#pragma once

#include "tankcity/core/fixed_string.hpp"

namespace tankcity::level {

// Returns the display name of a stage of Endless or Expedition, whose stored `name` is an English modifier
// and noun. Any other name is returned unchanged.
FixedString translateGeneratedName(std::string_view name);

} // namespace tankcity::level

#pragma once

#include "tankcity/core/fixed_string.hpp"

namespace tankcity::ui {

// `label` is the English name of a key, or a shortcut such as "Ctrl+Shift+C". Letters, digits and the labels
// that are printed on a gamepad are returned unchanged.
FixedString translateKeyLabel(std::string_view label);

} // namespace tankcity::ui

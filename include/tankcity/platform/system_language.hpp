#pragma once

#include "tankcity/core/language.hpp"

namespace tankcity::platform {

// Returns the user's most preferred language that the game has, or English.
Language getSystemLanguage();

} // namespace tankcity::platform

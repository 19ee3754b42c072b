#pragma once

#include <SDL.h>

#include <string>

namespace tankcity::platform {

// Returns the name of a physical key, which is empty only for SDL_SCANCODE_UNKNOWN. settings.json stores
// these names in lower case, so they must never change. SDL_GetScancodeName varies by SDL version and
// platform, and has no name for some keys.
std::string getKeyName(SDL_Scancode scancode);

} // namespace tankcity::platform

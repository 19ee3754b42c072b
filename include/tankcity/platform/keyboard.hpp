#pragma once

#include "tankcity/input/input_event.hpp"

#include <SDL.h>

namespace tankcity::platform {

// Returns nullopt for SDL_SCANCODE_UNKNOWN. Keypad Enter is reported as Return, and any key that the layout
// maps to Escape as Escape.
std::optional<input::KeyEvent> translateKeyEvent(const SDL_KeyboardEvent& event);

// Returns the labels of the current keyboard layout.
input::KeyLabels getKeyLabels();

} // namespace tankcity::platform

#pragma once

#include "tankcity/input/input_state.hpp"

#include <span>

// Maps mouse events to MouseState and UI actions.
namespace tankcity::input {

// `clickTargets` are those of the displayed frame. The first that contains the pointer takes the click.
void handleMouseEvent(const MouseButtonEvent& event, std::span<const ClickTarget> clickTargets,
                      InputState& state);

void handleMouseEvent(const MouseMoveEvent& event, InputState& state);

} // namespace tankcity::input

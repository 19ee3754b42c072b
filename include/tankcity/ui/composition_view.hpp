#pragma once

#include "tankcity/input/input_event.hpp"
#include "tankcity/render/render_frame.hpp"

namespace tankcity::ui {

// Returns the area that an input method's candidates must not cover: the caret of the frame's TextField,
// which shows the composition itself. Without one, this draws the composition at the bottom of the screen.
Rect drawComposition(render::RenderFrame& frame, const input::CompositionEvent& composition);

} // namespace tankcity::ui

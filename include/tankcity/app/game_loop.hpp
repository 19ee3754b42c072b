#pragma once

#include "tankcity/app/app.hpp"
#include "tankcity/platform/sdl_context.hpp"
#include "tankcity/platform/window.hpp"

namespace tankcity::app {

// Opens the window, and runs `app` at a fixed timestep until it quits. `onTick`, unless it is empty, runs
// after each tick. Throws std::runtime_error.
void runGameLoop(App& app, platform::SdlContext& sdlContext, platform::WindowFit fit,
                 const std::function<void(App&)>& onTick);

} // namespace tankcity::app

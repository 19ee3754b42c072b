#pragma once

#include "tankcity/sim/game_mode.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Opens at the page about `mode`, if there is one, and otherwise at the controls.
ScenePtr createHowToPlayScene(SceneIo io, sim::GameMode mode);

} // namespace tankcity::ui

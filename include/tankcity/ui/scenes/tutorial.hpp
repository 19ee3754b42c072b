#pragma once

#include "tankcity/ui/gameplay_controller.hpp"

namespace tankcity::ui {

// Plays `level` with prompts that advance as the player follows them. It records nothing.
ScenePtr createTutorialScene(SceneIo io, const store::Settings& settings, GamepadRumbles& rumbles,
                             const sim::Level& level);

} // namespace tankcity::ui

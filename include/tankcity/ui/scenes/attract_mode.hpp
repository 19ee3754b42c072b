#pragma once

#include "tankcity/store/settings.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// A silent, unscored game between two bots and the enemies (G17).
ScenePtr createAttractModeScene(SceneIo io, const store::Settings& settings, Seed seed);

} // namespace tankcity::ui

#pragma once

#include "tankcity/store/settings_store.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// The player's name, the number of players at this machine, and the choice of hosting or joining.
ScenePtr createOnlineMenuScene(SceneIo io, store::SettingsStore& settings);

} // namespace tankcity::ui

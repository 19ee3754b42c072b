#pragma once

#include "tankcity/store/settings_store.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Rebinds the keys and the gamepad buttons.
ScenePtr createBindingsScene(SceneIo io, store::SettingsStore& settings);

} // namespace tankcity::ui

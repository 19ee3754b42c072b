#pragma once

#include "tankcity/input/gamepad_mapper.hpp"
#include "tankcity/store/settings_store.hpp"
#include "tankcity/ui/platform_info.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

ScenePtr createOptionsScene(SceneIo io, store::SettingsStore& settings, const PlatformInfo& platform,
                            const input::GamepadMapper& gamepads);

} // namespace tankcity::ui

#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/store/settings_store.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// How guests will reach the host. It ends with a HostRoom request, which has `session`.
ScenePtr createOnlineHostScene(SceneIo io, store::SettingsStore& settings, input::Clipboard& clipboard,
                               std::optional<match::GameSession> session = {});

} // namespace tankcity::ui

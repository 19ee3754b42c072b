#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/store/achievement_store.hpp"
#include "tankcity/store/autosave_store.hpp"
#include "tankcity/store/game_paths.hpp"
#include "tankcity/store/settings_store.hpp"
#include "tankcity/ui/gameplay_controller.hpp"
#include "tankcity/ui/session_factory.hpp"

namespace tankcity::ui::editor {

// Each service must outlive the editor's scenes.
struct EditorServices {
    const store::GamePaths& paths;
    store::AutosaveStore& autosaves;
    const store::Settings& settings;
    store::SettingsStore& settingsStore;
    SessionFactory& sessionFactory;
    input::Clipboard& clipboard;
    GamepadRumbles& rumbles;
    store::AchievementStore& achievements;
};

} // namespace tankcity::ui::editor

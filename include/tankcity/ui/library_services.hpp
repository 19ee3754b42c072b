#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/store/achievement_store.hpp"
#include "tankcity/store/game_paths.hpp"
#include "tankcity/store/save_store.hpp"
#include "tankcity/store/score_store.hpp"
#include "tankcity/store/settings_store.hpp"
#include "tankcity/ui/rating_cache.hpp"
#include "tankcity/ui/session_factory.hpp"

namespace tankcity::ui {

// The services of the scenes that list, change and install levels and packs.
struct LibraryServices {
    const store::GamePaths& paths;
    store::SettingsStore& settings;
    const store::ScoreStore& scores;
    store::SaveStore& saves;
    SessionFactory& sessions;
    input::Clipboard& clipboard;
    RatingCache& ratings;
    store::AchievementStore& achievements;
};

} // namespace tankcity::ui

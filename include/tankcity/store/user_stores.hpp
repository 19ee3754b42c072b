#pragma once

#include "tankcity/store/achievement_store.hpp"
#include "tankcity/store/autosave_store.hpp"
#include "tankcity/store/replay_store.hpp"
#include "tankcity/store/save_store.hpp"
#include "tankcity/store/score_store.hpp"
#include "tankcity/store/settings_store.hpp"

namespace tankcity::store {

// Everything in the user data directory. A change to a store is visible at once, and is written in the
// background. No write throws or blocks on a lock: `queue` reports a failure, and keeps the task for a retry.
//
// Each member is declared after those that it uses. A store whose tasks refer to it waits for them in its
// destructor.
struct UserStores {
    // `onSettingsLoaded` runs before the other files are read.
    explicit UserStores(GamePaths gamePaths, const SettingsStore::LoadCallback& onSettingsLoaded = {});

    // Saves the settings, retries the failed tasks once, and blocks until the queue is idle.
    void flush();

    const GamePaths paths;
    io::BackgroundTaskQueue queue;
    SettingsStore settings;
    ScoreStore scores{paths, queue};
    AchievementStore achievements{paths, queue};
    SaveStore saves{paths, queue, scores};
    AutosaveStore autosaves{paths, queue};
    ReplayStore replays{paths, queue, scores};
};

} // namespace tankcity::store

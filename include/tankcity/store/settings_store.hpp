#pragma once

#include "tankcity/io/shared_file.hpp"
#include "tankcity/store/game_paths.hpp"
#include "tankcity/store/settings.hpp"

namespace tankcity::store {

// settings.json. The destructor saves.
class SettingsStore {
public:
    // Runs once the file is read. Its changes are not saved, as after markClean().
    using LoadCallback = std::function<void(Settings&)>;

    SettingsStore(const GamePaths& paths, io::BackgroundTaskQueue& queue, const LoadCallback& onLoaded = {});
    SettingsStore(const SettingsStore&) = delete;
    SettingsStore& operator=(const SettingsStore&) = delete;
    ~SettingsStore() { save(); }

    // The reference is valid for the store's lifetime.
    auto& getSettings(this auto&& self) { return self.settings_; }

    // Writes only the settings that have changed, so that another process's changes are kept.
    void save();

    // Excludes the changes so far from save(), for options that apply to this launch only.
    void markClean() { cleanSettings_ = settings_; }

private:
    io::SharedFile<Settings> file_;
    Settings settings_;
    Settings cleanSettings_;
};

} // namespace tankcity::store

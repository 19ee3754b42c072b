#include "tankcity/store/settings_store.hpp"

#include "tankcity/core/translation.hpp"

namespace tankcity::store {

SettingsStore::SettingsStore(const GamePaths& paths, io::BackgroundTaskQueue& queue,
                             const LoadCallback& onLoaded)
    : file_({.file = paths.getDataPath("settings.json"),
             .readErrorHeading = markTranslatable("The settings could not be read"),
             .writeErrorHeading = markTranslatable("The settings were not saved"),
             .maxBytes = maxSettingsBytes,
             .parse = readSettings,
             .serialize = writeSettings,
             .merge = [](Settings& stored,
                         const Settings& pending) { stored = mergeSettings(stored, {}, pending); }},
            queue),
      settings_(file_.load()) {
    if (onLoaded) onLoaded(settings_);
    markClean();
    file_.createIfMissing();
}

void SettingsStore::save() {
    if (settings_ == cleanSettings_) return;
    file_.update([before = cleanSettings_, after = settings_](Settings& stored) {
        stored = mergeSettings(stored, before, after);
    });
    markClean();
}

} // namespace tankcity::store

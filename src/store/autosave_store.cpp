#include "tankcity/store/autosave_store.hpp"

#include "tankcity/core/translation.hpp"

namespace tankcity::store {

AutosaveStore::AutosaveStore(const GamePaths& paths, io::BackgroundTaskQueue& queue)
    : IdFileStore(
          {.directory = paths.getDataPath("drafts"),
           .prefix = "draft",
           .errorHeadings = {.readFailed = markTranslatable("A stored editor autosave could not be read"),
                             .saveFailed = markTranslatable("The editor autosave was not saved"),
                             .removeFailed = markTranslatable("The editor autosave was not removed")},
           .maxBytes = maxAutosaveBytes},
          queue) {}

std::optional<AutosaveStore::Entry> AutosaveStore::findLatest() {
    for (const io::FileId id : listIds())
        if (const auto autosave = isOpen(id) ? nullptr : load(id)) return Entry{id, *autosave};
    return std::nullopt;
}

} // namespace tankcity::store

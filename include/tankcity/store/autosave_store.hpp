#pragma once

#include "tankcity/io/id_file_set.hpp"
#include "tankcity/store/editor_autosave.hpp"
#include "tankcity/store/game_paths.hpp"

namespace tankcity::store {

// The editor's autosaves in drafts/. A new one takes its id from generateUniqueId().
class AutosaveStore : public io::IdFileStore<EditorAutosave, readEditorAutosave, writeEditorAutosave> {
public:
    struct Entry {
        io::FileId id;
        EditorAutosave autosave;
    };

    AutosaveStore(const GamePaths& paths, io::BackgroundTaskQueue& queue);

    // Returns the newest autosave that no editor has open.
    std::optional<Entry> findLatest();
};

} // namespace tankcity::store

#pragma once

#include "tankcity/core/file_error.hpp"
#include "tankcity/editor/editor_services.hpp"
#include "tankcity/editor/editor_state.hpp"
#include "tankcity/ui/scene.hpp"

#include <functional>

namespace tankcity::ui::editor {

// Saves and restores the editor's document, with the dialogs that prevent a loss of work.
class SaveController {
public:
    // Restoring an autosave replaces `state`.
    SaveController(SceneIo io, const EditorServices& services, EditorStatePtr& state)
        : io_(io), paths_(services.paths), autosaves_(services.autosaves),
          achievements_(services.achievements), state_(state) {}

    using Callback = std::function<void()>;

    void save(const Callback& onSaved = {});
    void saveAsNew(const Callback& onSaved = {}) { writeDocument(&LevelDocument::saveAsNew, onSaved); }

    // Asks for a pack, and saves a copy in it. `author` is that of a new pack.
    void promptSaveIntoPack(const std::string& author);

    // Calls `onConfirmed` once the level is saved, or the player has discarded its changes.
    void confirmUnsavedChanges(const Callback& onConfirmed);

    // Does nothing if there is no autosave to restore.
    void promptRestoreAutosave();

    // Returns the dialog that the owner must open next, or null.
    ScenePtr popPendingDialog() { return std::move(pendingDialog_); }

private:
    using SaveMethod = std::function<SaveOutcome(LevelDocument&, const store::GamePaths&)>;

    void saveInto(const std::filesystem::path& directory, const Callback& onSaved = {});
    void saveIntoNewPack(const std::string& title, const std::string& author);
    void writeDocument(const SaveMethod& method, const Callback& onSaved);
    void reportSaveError(const FileError& error, const Callback& onSaved);
    void reportSave(SaveOutcome outcome, const Callback& onSaved);

    SceneIo io_;
    const store::GamePaths& paths_;
    store::AutosaveStore& autosaves_;
    store::AchievementStore& achievements_;
    EditorStatePtr& state_;
    ScenePtr pendingDialog_;
};

// Returns a translated sentence that says where SaveController::save() writes.
std::string describeSaveDestination(const LevelDocument& document);

} // namespace tankcity::ui::editor

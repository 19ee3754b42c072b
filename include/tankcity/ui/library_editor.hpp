#pragma once

#include "tankcity/ui/command_list.hpp"
#include "tankcity/ui/library_services.hpp"

#include <utility>

namespace tankcity::ui {

// Changes the level files for one scene and the modal scenes above it. It reports each failure in a toast,
// keeps the undo history, and records what that scene must rescan and select.
class LibraryEditor {
public:
    // Changes files, and returns the level or the pack to select, or an empty path to keep the selection.
    // Throws FileError.
    using Change = std::function<std::filesystem::path()>;

    LibraryEditor(SceneIo io, const LibraryServices& services) : io_(io), services_(services) {}
    LibraryEditor(const LibraryEditor&) = delete;
    LibraryEditor& operator=(const LibraryEditor&) = delete;
    ~LibraryEditor() = default;

    SceneIo getIo() const { return io_; }
    const LibraryServices& getServices() const { return services_; }

    // Whether the game may change the pack at `directory`, or the level at `levelFile`.
    bool canEditPack(const std::filesystem::path& directory) const;
    bool canEditLevel(const std::filesystem::path& levelFile) const {
        return canEditPack(levelFile.parent_path());
    }

    // Returns false, after a warning titled `failureTitle`, if `change` throws.
    bool applyChange(std::string_view failureTitle, const Change& change);

    // For a change that is made elsewhere, such as in the level editor.
    void requestRescan(std::filesystem::path pathToSelect = {}) { rescanRequest_ = std::move(pathToSelect); }

    // Returns the path to select, once, if files have changed.
    std::optional<std::filesystem::path> pollRescanRequest() { return std::exchange(rescanRequest_, {}); }

    // As the two above, for a selection without a change to the files.
    void requestSelection(std::filesystem::path path) { selectionRequest_ = std::move(path); }
    std::optional<std::filesystem::path> pollSelectionRequest() {
        return std::exchange(selectionRequest_, {});
    }

    // For a callback that cannot return a transition. The scene polls for it in its next update.
    void deferTransition(SceneTransition transition) { deferredTransition_ = std::move(transition); }
    std::optional<SceneTransition> pollTransition() { return std::exchange(deferredTransition_, {}); }

    // `label` is the translated label of the command, such as "Undo delete". `description` names the change
    // in the toast that follows its undoing.
    void pushUndoStep(std::string_view label, std::string description, Change revert);
    void clearUndoSteps() { undoSteps_.clear(); }
    bool canUndo() const { return !undoSteps_.empty(); }
    std::size_t getUndoStepCount() const { return undoSteps_.size(); }
    void undo();
    Command makeUndoCommand();

private:
    struct UndoStep {
        std::string label;
        std::string description;
        Change revert;
    };

    SceneIo io_;
    LibraryServices services_;
    std::vector<UndoStep> undoSteps_;
    std::optional<std::filesystem::path> rescanRequest_;
    std::optional<std::filesystem::path> selectionRequest_;
    std::optional<SceneTransition> deferredTransition_;
};

} // namespace tankcity::ui

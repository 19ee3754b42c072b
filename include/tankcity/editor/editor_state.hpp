#pragma once

#include "tankcity/core/unique_id.hpp"
#include "tankcity/editor/tool_controller.hpp"
#include "tankcity/editor/view_controller.hpp"
#include "tankcity/match/playtest.hpp"
#include "tankcity/sim/level_warnings.hpp"
#include "tankcity/store/autosave_store.hpp"
#include "tankcity/ui/toast.hpp"

#include <memory>

namespace tankcity::ui::editor {

// The state that the editor's scenes share: the document, the tools, and the analysis of the level.
class EditorState {
public:
    // `autosaveId` must be new, or already opened by the caller.
    EditorState(store::AutosaveStore& autosaves, LevelDocument initialDocument,
                io::FileId autosaveId = generateUniqueId());
    EditorState(const EditorState&) = delete;
    EditorState& operator=(const EditorState&) = delete;

    // Work that is neither saved nor discarded remains as an autosave.
    ~EditorState();

    LevelDocument document;
    ToolController toolController{document};
    ViewController viewController{toolController};
    std::optional<match::BotPlaytest> playtest;
    std::optional<match::PlaytestReport> report;
    bool isHeatMapVisible = true;

    // Call on each tick of a scene that can change the level. Updates the warnings and the autosave, and
    // announces a finished playtest.
    void update(Toast& toast, AudioCommands& audio);

    const std::vector<sim::LevelWarning>& getWarnings() const { return warnings_; }
    void discard() { isDiscarded_ = true; }
    void cancelDiscard() { isDiscarded_ = false; }

    // Call before opening a scene that does not call update(). Includes a stroke in progress.
    void writeAutosave();

private:
    store::AutosaveStore& autosaves_;
    io::FileId autosaveId_;
    std::optional<sim::Level> autosavedLevel_;
    sim::Level checkedLevel_; // the level that warnings_ describes
    std::vector<sim::LevelWarning> warnings_;
    int autosavedRevision_ = 0; // of the document's metadata
    int elapsedTicks_ = 0;
    bool isDiscarded_ = false;
};

using EditorStatePtr = std::shared_ptr<EditorState>;

} // namespace tankcity::ui::editor

#include "tankcity/editor/editor_state.hpp"

#include "tankcity/editor/playtest_labels.hpp"
#include "tankcity/io/files.hpp"

#include <utility>

namespace tankcity::ui::editor {
namespace {

constexpr int autosaveIntervalTicks = 2 * sim::ticksPerSecond;
constexpr int fileCheckIntervalTicks = sim::ticksPerSecond / 2;

} // namespace

EditorState::EditorState(store::AutosaveStore& autosaves, LevelDocument initialDocument,
                         io::FileId autosaveId)
    : document(std::move(initialDocument)), autosaves_(autosaves), autosaveId_(autosaveId) {
    std::ignore = autosaves_.open(autosaveId_);
    if (!document.isSaved()) autosavedLevel_ = document.getLevel();
}

EditorState::~EditorState() {
    document.checkSavedCopy();
    writeAutosave();
    autosaves_.close(autosaveId_);
}

void EditorState::update(Toast& toast, AudioCommands& audio) {
    if (checkedLevel_ != toolController.getDisplayedLevel()) {
        checkedLevel_ = toolController.getDisplayedLevel();
        warnings_ = findWarnings(checkedLevel_);
    }
    ++elapsedTicks_;
    if (elapsedTicks_ % fileCheckIntervalTicks == 0) document.checkSavedCopy();
    if (elapsedTicks_ % autosaveIntervalTicks == 0 || (document.isSaved() && !toolController.isBusy()))
        writeAutosave();
    if (std::optional<match::PlaytestReport> latest = playtest ? playtest->pollReport() : std::nullopt) {
        if (latest->isComplete()) {
            toast.show(Toast::Type::Report, formatPlaytestTitle(*latest), {});
            audio.play(SoundEffect::KillBonus);
            playtest.reset();
        }
        report = std::move(latest);
    }
}

void EditorState::writeAutosave() {
    const sim::Level& level = toolController.getDisplayedLevel();
    const bool isNeeded = !isDiscarded_ && (!document.isSaved() || level != document.getLevel());
    if (!isNeeded) {
        if (std::exchange(autosavedLevel_, std::nullopt)) autosaves_.remove(autosaveId_);
    } else if (autosavedLevel_ != level || autosavedRevision_ != document.getMetadataRevision() ||
               !io::pathExists(autosaves_.getPath(autosaveId_))) {
        autosavedRevision_ = document.getMetadataRevision();
        store::EditorAutosave autosave = document.createAutosave();
        autosavedLevel_ = autosave.level = level;
        autosaves_.save(autosaveId_, std::move(autosave));
    }
}

} // namespace tankcity::ui::editor

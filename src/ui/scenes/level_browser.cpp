#include "tankcity/ui/scenes/level_browser.hpp"

#include "tankcity/io/virtual_files.hpp"
#include "tankcity/store/update_offers.hpp"
#include "tankcity/ui/archive_picker.hpp"
#include "tankcity/ui/browser_menu.hpp"
#include "tankcity/ui/browser_records.hpp"
#include "tankcity/ui/install_offer.hpp"
#include "tankcity/ui/level_commands.hpp"
#include "tankcity/ui/level_launcher.hpp"
#include "tankcity/ui/library_scene.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

namespace fs = std::filesystem;

class LevelBrowserScene final : public LibraryScene {
public:
    LevelBrowserScene(SceneIo io, const LibraryServices& services, const BrowserLocation& location)
        : LibraryScene(io, services), levels_(services.paths, LevelList::CommandRows::Listed) {
        const store::LevelPack* pack =
            levels_.selectPath(location.selectedLevel) ? levels_.findOpenPack() : nullptr;
        if (location.isEditingPack && pack != nullptr)
            getEditor().deferTransition(
                makeEditPackCommand(getEditor(), *pack->info, location.selectedLevel).run());
    }

    InputMode getInputMode() const override { return InputMode::Typing; }

    void onEnter() override {
        LibraryScene::onEnter();
        countClearedStages(); // the difficulty or the rules may have changed
        inspectSelectedFile();
    }

    void draw(SceneFrame& frame) const override {
        drawLevelBrowser(frame, getPrompts(), getServices(), levels_, state_);
    }

private:
    void rescan(const fs::path& pathToSelect) override {
        levels_.rescan();
        selectPath(pathToSelect);
    }

    void selectPath(const fs::path& path) override {
        levels_.selectPath(path);
        countClearedStages();
        inspectSelectedFile();
    }

    SceneTransition handleAction(std::optional<UiAction> action) override {
        ++state_.elapsedTicks;
        const LevelList::CatalogChange change = levels_.updateCatalog();
        const std::string previousSearchText = levels_.getSearchText();
        const bool isActivated = levels_.handleInput(action, getInput(), getAudio());
        if (action == UiAction::Undo && isSearchEditLatest()) {
            levels_.undoSearchEdit();
            action.reset();
        }
        if (levels_.getSearchText() != previousSearchText)
            lastSearchEdit_ = {levels_.getSearchText(), getEditor().getUndoStepCount()};
        if (change != LevelList::CatalogChange::None ||
            state_.clearedCounts.size() != levels_.getCatalog().getPacks().size())
            countClearedStages();
        inspectSelectedFile();
        if (change == LevelList::CatalogChange::FilesChanged) shouldFindUpdates_ = true;
        if (isActivated) return activateRow();
        if (const std::optional<Point> click = getMouse().clickedAt)
            if (const CommandHandler run = findHeadingCommand(*click)) {
                getAudio().play(SoundEffect::MenuSelect);
                return run();
            }
        if (action) return handleShortcut(*action);
        return std::exchange(shouldFindUpdates_, false) ? offerUpdate() : SceneTransition{};
    }

    SceneTransition handleShortcut(UiAction action) {
        const store::LevelFile* file = levels_.findSelectedFile();
        const bool hasLevel = levels_.findSelectedLevel() != nullptr;
        switch (action) {
        case UiAction::Left:
        case UiAction::Right: changeRoster(getHorizontalDelta(action)); break;
        case UiAction::Back: return navigateUp();
        case UiAction::Edit: return openEditor();
        case UiAction::Menu: return openMenu();
        case UiAction::Paste: return paste();
        case UiAction::Undo:
            if (getEditor().canUndo())
                return restrictToOffline(getEditor(), getEditor().makeUndoCommand()).run();
            break;
        case UiAction::Secondary:
            if (getInput().activeDevice == DeviceType::Gamepad) return openMenu();
            if (!hasLevel) return OpenDirectory{getBrowserDirectory(getServices().paths)};
            [[fallthrough]];
        case UiAction::Reload:
            if (!hasLevel) break;
            return loadSession([origin = getLocation()](match::GameSession session) {
                return OpenSetup{std::move(session), origin};
            });
        case UiAction::Copy:
            if (hasLevel && !levels_.hasTextSelection()) return makeCopyCodeCommand(getEditor(), *file).run();
            break;
        default: break;
        }
        return {};
    }

    // Whether the search text was edited after the last change to a file, and has not been dismissed since.
    bool isSearchEditLatest() const {
        return lastSearchEdit_ && lastSearchEdit_->text == levels_.getSearchText() &&
               lastSearchEdit_->undoStepCount >= getEditor().getUndoStepCount();
    }

    BrowserLocation getLocation() const { return {levels_.getSelectedPath()}; }

    // Returns the open pack's directory if the player can add a level to it, and otherwise an empty path.
    fs::path getEditablePackDirectory() const {
        const store::LevelPack* pack = findEditableOpenPack(levels_, getServices());
        return pack != nullptr ? pack->directory : fs::path{};
    }

    void countClearedStages() {
        state_.clearedCounts = countClearedLevels(getServices(), levels_.getCatalog());
    }

    void inspectSelectedFile() {
        const store::LevelFile* file = levels_.findSelectedFile();
        state_.authorRun = file != nullptr ? authorRuns_.findRun(*file) : nullptr;
        const io::FileMetadata invalidFile =
            file != nullptr && file->error ? file->metadata : io::FileMetadata{};
        if (std::exchange(inspectedInvalidFile_, invalidFile) != invalidFile)
            state_.needsLegend = file != nullptr && findLegendRequest(*file).has_value();
    }

    void changeRoster(int delta) {
        SessionFactory& sessions = getServices().sessions;
        if (sessions.isOnline()) return;
        sessions.setRoster(cycleRoster(getSelectedMode(levels_), sessions.getRoster(), delta));
        countClearedStages();
        getAudio().play(SoundEffect::MenuMove);
    }

    SceneTransition navigateUp() {
        if (!levels_.navigateUp()) return goBack();
        getAudio().play(SoundEffect::MenuBack);
        countClearedStages();
        inspectSelectedFile();
        return {};
    }

    SceneTransition activateRow() {
        using enum BrowserRow::Type;
        const BrowserRow::Type type = levels_.getSelectedRow().type;
        if (type == File) return activateFile();
        if (type == NewLevel || type == NoMatch) return openEditor();
        getAudio().play(SoundEffect::MenuSelect);
        if (type == NewPack) return makeNewPackCommand(getEditor()).run();
        if (type == InstallPack) return makeInstallCommand(getEditor()).run();
        return makeEditPackCommand(getEditor(), *levels_.findCurrentPack()->info).run();
    }

    SceneTransition activateFile() {
        std::optional<LegendRequest> request = findLegendRequest(*levels_.findSelectedFile());
        const bool isPlayable = levels_.findSelectedLevel() != nullptr;
        getAudio().play(isPlayable || request ? SoundEffect::MenuSelect : SoundEffect::MenuBack);
        if (!request) return playSelectedLevel();
        return askForLegend(getIo(), getServices().paths, std::move(*request), LegendOutcome::Play,
                            [this](const fs::path& file) { return playNewFile(file); });
    }

    SceneTransition playSelectedLevel() {
        if (levels_.findSelectedLevel() == nullptr) return {};
        return loadSession([origin = getLocation()](match::GameSession session) {
            return StartMatch{std::move(session), origin, store::SaveKind::Trial};
        });
    }

    SceneTransition playNewFile(const fs::path& file) {
        rescan(file);
        return levels_.getSelectedPath() == file ? playSelectedLevel() : SceneTransition{};
    }

    SceneTransition loadSession(std::function<SceneTransition(match::GameSession)> onLoaded) {
        const std::size_t fileIndex = levels_.getSelectedRow().index;
        return loadPackSession(getIo(), getServices().sessions, levels_.getCatalog(),
                               listPackFileIndices(levels_.getCatalog(), fileIndex), fileIndex,
                               std::move(onLoaded));
    }

    SceneTransition openEditor() {
        getAudio().play(SoundEffect::MenuSelect);
        if (const store::LevelFile* file = levels_.findSelectedFile())
            return openLevelEditor(getEditor(), {file->getPath()});
        return openLevelEditor(getEditor(), {.directory = getEditablePackDirectory()});
    }

    // Returns the handler of the heading's button at `position`, or else an empty one.
    CommandHandler findHeadingCommand(Point position) {
        if (const store::LevelPack* pack = findEditableOpenPack(levels_, getServices());
            pack != nullptr && editPackButton.containsPoint(position))
            return makeEditPackCommand(getEditor(), *pack->info).run;
        if (levels_.findOpenPack() != nullptr) return {};
        if (newPackButton.containsPoint(position)) return makeNewPackCommand(getEditor()).run;
        return installPackButton.containsPoint(position) ? makeInstallCommand(getEditor()).run : nullptr;
    }

    SceneTransition openMenu() {
        getAudio().play(SoundEffect::MenuSelect);
        return PushScene{createBrowserMenuScene(getEditor(), levels_, state_, [this] { return paste(); })};
    }

    SceneTransition paste() {
        const std::optional<fs::path> path = parsePastedPath(getServices().clipboard.readText());
        if (path && (io::isArchive(*path) || io::isVirtualFile(*path)))
            return prepareLaunch(getIo(), getServices(), *path).transition;
        const fs::path packDirectory = getEditablePackDirectory();
        return pasteClipboardLevel(
            getEditor(), packDirectory.empty() ? getServices().paths.getUserLevelDirectory() : packDirectory,
            levels_.getCatalog().getFiles(), LegendOutcome::Play,
            [this](const fs::path& file) { return playNewFile(file); });
    }

    // An offer that cannot be recorded is left to the pack's menu, since it would be repeated.
    SceneTransition offerUpdate() {
        const store::GamePaths& paths = getServices().paths;
        for (const store::InstallPlan& plan : findCatalogUpdates(levels_.getCatalog(), paths)) {
            if (wasUpdateOffered(plan, paths) || !tryRecordUpdateOffer(plan, paths)) continue;
            shouldFindUpdates_ = true; // there may be another
            return PushScene{createUpdateDialog(getEditor(), plan)};
        }
        return {};
    }

    struct SearchEdit {
        std::string text;
        std::size_t undoStepCount; // of the editor, at that time
    };

    LevelList levels_;
    std::optional<SearchEdit> lastSearchEdit_;
    BrowserState state_;
    AuthorRunCache authorRuns_;
    io::FileMetadata inspectedInvalidFile_; // what state_.needsLegend refers to
    bool shouldFindUpdates_ = true;
};

} // namespace

ScenePtr createLevelBrowserScene(SceneIo io, const LibraryServices& services,
                                 const BrowserLocation& location) {
    return std::make_unique<LevelBrowserScene>(io, services, location);
}

} // namespace tankcity::ui

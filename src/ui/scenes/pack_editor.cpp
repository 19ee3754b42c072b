#include "tankcity/ui/scenes/pack_editor.hpp"

#include "tankcity/io/virtual_files.hpp"
#include "tankcity/store/replay_file.hpp"
#include "tankcity/ui/browser_rows.hpp"
#include "tankcity/ui/deleted_items.hpp"
#include "tankcity/ui/level_commands.hpp"
#include "tankcity/ui/level_launcher.hpp"
#include "tankcity/ui/level_row_view.hpp"
#include "tankcity/ui/library_scene.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/pack_commands.hpp"
#include "tankcity/ui/pack_editor_view.hpp"
#include "tankcity/ui/pack_order.hpp"
#include "tankcity/ui/scenes/command_menu.hpp"
#include "tankcity/ui/scenes/level_picker.hpp"
#include "tankcity/ui/scenes/pack_properties.hpp"

namespace tankcity::ui {
namespace {

class PackEditorScene final : public LibraryScene {
public:
    PackEditorScene(LibraryEditor& parentEditor, const std::filesystem::path& directory,
                    const std::filesystem::path& selectedLevel)
        : LibraryScene(parentEditor.getIo(), parentEditor.getServices()), parentEditor_(parentEditor),
          levels_(directory), ratings_(getServices().ratings) {
        parentEditor_.requestSelection(directory);
        if (!selectedLevel.empty()) levels_.rescan(selectedLevel);
        hasListFocus_ = !selectedLevel.empty() && !isEmpty();
        commands_.setCommands(listPackCommands());
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawBackground(list);
        drawPackHeading(list, levels_.getPack());
        drawPackLevels(list, levels_, ratings_, hasListFocus_);
        drawPanel(list, commandPanel);
        commands_.draw(list, hasListFocus_ ? CommandList::Focus::Unfocused : CommandList::Focus::Focused);
        drawPrompts(frame);
    }

    // Copies a valid level into the pack.
    bool onFileDropped(const std::filesystem::path& path) override {
        if (levels_.isMoving() || !io::isVirtualFile(path) || store::isReplayFile(path)) return false;
        const store::LevelFile file = readLevelFile(path);
        if (!file.level) return false;
        transferLevel(getEditor(), file, getDirectory(), Transfer::Copy);
        return true;
    }

private:
    static constexpr Rect commandPanel{241, 29, 140, 166};

    // What the commands depend on, and can change without a rescan.
    struct CommandState {
        std::size_t levelCount = 0;
        std::optional<int> testPercent{}; // while the test runs
        bool isSortPending = false;

        friend bool operator==(const CommandState&, const CommandState&) = default;
    };

    CommandState getCommandState() const {
        return {levels_.getFileIndices().size(),
                ratings_.isRunning() ? std::optional{ratings_.getProgressPercent()} : std::nullopt,
                isSortPending_};
    }

    const std::filesystem::path& getDirectory() const { return levels_.getPack().directory; }
    bool isEmpty() const { return levels_.getFileIndices().empty(); }

    void rescan(const std::filesystem::path& pathToSelect) override {
        levels_.rescan(pathToSelect);
        parentEditor_.requestRescan(getDirectory());
        hasListFocus_ &= !isEmpty();
        commands_.setCommands(listPackCommands());
    }

    SceneTransition handleAction(std::optional<UiAction> action) override {
        if (levels_.isMoving()) return updateList(action);
        levels_.updateCatalog();
        if (ratings_.update(levels_)) finishTest();
        if (const CommandState state = getCommandState(); std::exchange(commandState_, state) != state)
            commands_.setCommands(listPackCommands());
        updateFocus(action);
        if (action == UiAction::Back) return goBack();
        if (getMouse().clickedAt && packHeadingPanel.containsPoint(*getMouse().clickedAt))
            return openProperties();
        if (const CommandHandler run = findShortcut(action)) return run();
        if (hasListFocus_) return updateList(action);
        const CommandHandler run = commands_.update(action, getMouse(), getAudio());
        return run ? run() : SceneTransition{};
    }

    void updateFocus(std::optional<UiAction> action) {
        const MouseState& mouse = getMouse();
        const std::optional<Point> pointer = findPointer(mouse);
        const bool hadListFocus = hasListFocus_;
        if (action == UiAction::Left || (pointer && PackLevelList::panel.containsPoint(*pointer)))
            hasListFocus_ = true;
        const bool isDragging = mouse.draggedTo && !mouse.clickedAt;
        if (action == UiAction::Right || (commands_.isPointedAt(mouse) && !isDragging) || isEmpty())
            hasListFocus_ = false;
        if (action && hasListFocus_ != hadListFocus) getAudio().play(SoundEffect::MenuMove);
    }

    SceneTransition updateList(std::optional<UiAction> action) {
        const PackLevelList::Event event = levels_.handleInput(action, getMouse(), getAudio());
        if (event == PackLevelList::Event::Moved)
            saveLevelOrder(getEditor(), levels_, levels_.getFileIndices(), translate("Undo move"));
        return event == PackLevelList::Event::Activated ? openLevelMenu() : SceneTransition{};
    }

    CommandHandler findShortcut(std::optional<UiAction> action) {
        if (action == UiAction::Undo) return getEditor().makeUndoCommand().run;
        if (action == UiAction::Paste) return [this] { return paste(); };
        const store::LevelFile* file = levels_.findSelectedFile();
        if (!action || file == nullptr) return {};
        switch (*action) {
        case UiAction::Edit: return makeEditCommand(getEditor(), *file).run;
        case UiAction::Reload: return makePlayCommand(*file).run;
        case UiAction::Secondary: return makeMoveCommand().run;
        case UiAction::Copy: return makeCopyCodeCommand(getEditor(), *file).run;
        case UiAction::Delete:
            return hasListFocus_ ? makeDeleteLevelCommand(getEditor(), *file).run : nullptr;
        case UiAction::Menu: return [this] { return openLevelMenu(); };
        default: return {};
        }
    }

    std::vector<Command> listPackCommands() {
        LibraryEditor& editor = getEditor();
        const auto openLevelPicker = [this] {
            return PushScene{createLevelPickerScene(getEditor(), levels_.getPack())};
        };
        const auto openSkin = [this] { return OpenSkin{getDirectory()}; };
        return {
            {std::string{translate("Draw a new level")}, translate("open the editor"),
             [this] { return openLevelEditor(getEditor(), {.directory = getDirectory()}); }},
            {std::string{translate("Add existing levels")}, translate("copy or move levels here"),
             openLevelPicker},
            {std::string{translate("Title and details")}, translate("author, version and more"),
             [this] { return openProperties(); }},
            {std::string{translate("Skin and music")}, translate("your own pictures and sounds"), openSkin},
            enableIf(!isEmpty(), makeTestCommand()),
            enableIf(levels_.getFileIndices().size() > 1, makeSortCommand()),
            enableIf(!isEmpty(), makeExportCommand(editor, getDirectory())),
            editor.makeUndoCommand(),
            makeDeletedItemsCommand(editor, getDirectory()),
            makeDeletePackCommand(parentEditor_, levels_.getPack(),
                                  [this] { getEditor().deferTransition(PopScene{}); })};
    }

    SceneTransition openProperties() {
        return PushScene{createPackPropertiesScene(getEditor(), getDirectory())};
    }

    SceneTransition openLevelMenu() {
        LibraryEditor& editor = getEditor();
        const store::LevelFile& file = *levels_.findSelectedFile();
        getAudio().play(SoundEffect::MenuSelect);
        return PushScene{createCommandMenuScene(
            getIo(), {{getDisplayName(file),
                       {makeEditCommand(editor, file), makePlayCommand(file), makeMoveCommand(),
                        makeRenameCommand(editor, file), makeDuplicateCommand(editor, file),
                        makeCopyCodeCommand(editor, file), makeTransferCommand(editor, file, Transfer::Move),
                        makeDeleteLevelCommand(editor, file)}}})};
    }

    Command makePlayCommand(const store::LevelFile& file) {
        if (std::optional<LegendRequest> request = findLegendRequest(file))
            return {std::string{translate("Give it a legend")}, translate("say what each symbol is"),
                    [this, request = std::move(*request)] {
                        getEditor().requestRescan();
                        return askForLegend(getIo(), getServices().paths, request, LegendOutcome::Return,
                                            [](const std::filesystem::path&) { return SceneTransition{}; });
                    }};
        const auto play = [this, origin = BrowserLocation{file.getPath(), true}] {
            return loadPackSession(getIo(), getServices().sessions, levels_.getCatalog(),
                                   levels_.getFileIndices(), levels_.getSelectedFileIndex(),
                                   [origin](match::GameSession session) {
                                       return StartMatch{std::move(session), origin, store::SaveKind::Trial};
                                   });
        };
        return enableIf(file.level != nullptr,
                        {std::string{translate("Play")}, translate("play the pack from here"), play,
                         getShortcutLabel(UiAction::Reload)});
    }

    Command makeMoveCommand() {
        const auto run = [this] {
            levels_.beginMove();
            hasListFocus_ = true;
            return SceneTransition{};
        };
        return enableIf(levels_.getFileIndices().size() > 1,
                        {std::string{translate("Move up or down")}, translate("or drag it with the mouse"),
                         run, getShortcutLabel(UiAction::Secondary)});
    }

    Command makeTestCommand() {
        const auto toggle = [this] {
            isSortPending_ = false;
            if (ratings_.isRunning())
                ratings_.cancel();
            else
                ratings_.start();
            return SceneTransition{};
        };
        if (ratings_.isRunning())
            return {translate("Testing: {}%", ratings_.getProgressPercent()), translate("stop the test"),
                    toggle};
        return {std::string{translate("Test all")}, translate("the computer rates each level"), toggle};
    }

    Command makeSortCommand() {
        return {std::string{isSortPending_ ? translate("Sorting...") : translate("Sort by difficulty")},
                translate("put the easiest first"), [this] {
                    ratings_.start();
                    isSortPending_ = true;
                    return SceneTransition{};
                }};
    }

    void finishTest() {
        const std::vector<std::size_t> sortedIndices = ratings_.sortByDifficulty(levels_);
        if (!std::exchange(isSortPending_, false))
            getToast().showInfo(translate("The test is finished"), {});
        else if (sortedIndices == levels_.getFileIndices())
            getToast().showInfo(translate("They are already in that order"), {});
        else if (saveLevelOrder(getEditor(), levels_, sortedIndices, translate("Undo sort")))
            getToast().showInfo(translate("Sorted, with the easiest first"), {});
    }

    SceneTransition paste() {
        return pasteClipboardLevel(getEditor(), getDirectory(), {}, LegendOutcome::Return,
                                   [this](const std::filesystem::path& path) {
                                       getEditor().requestRescan(path);
                                       return SceneTransition{};
                                   });
    }

    void drawPrompts(SceneFrame& frame) const {
        if (levels_.isMoving())
            drawFooter(frame,
                       {makePrompt(UiAction::Up, UiAction::Down, translate(IN_CONTEXT("reorder", "move"))),
                        makePrompt(UiAction::Confirm, translate("put it here")),
                        makePrompt(UiAction::Back, translate("cancel"))});
        else if (hasListFocus_)
            drawFooter(frame, {makePrompt(UiAction::Confirm, translate("menu")),
                               makePrompt(UiAction::Edit, translate("edit")),
                               makePrompt(UiAction::Secondary, translate(IN_CONTEXT("reorder", "move"))),
                               makePrompt(UiAction::Right, translate("pack")), makeBackPrompt()});
        else
            drawFooter(frame, {makePrompt(UiAction::Confirm, commands_.getSelected().hint),
                               isEmpty() ? ButtonPrompt{} : makePrompt(UiAction::Left, translate("levels")),
                               makeBackPrompt()});
    }

    LibraryEditor& parentEditor_;
    PackLevelList levels_;
    PackRatings ratings_;
    CommandList commands_{commandPanel.getTopLeft() + Point{7, 8}, commandPanel.width - 14};
    CommandState commandState_;
    bool hasListFocus_ = false;
    bool isSortPending_ = false;
};

} // namespace

ScenePtr createPackEditorScene(LibraryEditor& parentEditor, const std::filesystem::path& directory,
                               const std::filesystem::path& selectedLevel) {
    return std::make_unique<PackEditorScene>(parentEditor, directory, selectedLevel);
}

} // namespace tankcity::ui

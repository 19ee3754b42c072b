#include "tankcity/editor/scenes/editor.hpp"

#include "tankcity/editor/editor_clipboard.hpp"
#include "tankcity/editor/editor_input.hpp"
#include "tankcity/editor/editor_menu.hpp"
#include "tankcity/editor/editor_panels.hpp"
#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/editor/panel_layout.hpp"
#include "tankcity/editor/playfield_drawing.hpp"
#include "tankcity/editor/save_controller.hpp"
#include "tankcity/editor/scenes/editor_controls.hpp"
#include "tankcity/editor/scenes/editor_play.hpp"
#include "tankcity/editor/scenes/level_settings.hpp"
#include "tankcity/editor/scenes/playtest_report.hpp"
#include "tankcity/editor/tooltip_tracker.hpp"
#include "tankcity/editor/view_overlays.hpp"
#include "tankcity/level/generator/stage_generator.hpp"

#include <utility>

namespace tankcity::ui::editor {
namespace {

class EditorScene final : public Scene {
public:
    EditorScene(SceneIo io, EditorServices services, LevelDocument document)
        : Scene(io), services_(services),
          state_(std::make_shared<EditorState>(services.autosaves, std::move(document))),
          saveController_(io, services, state_), clipboard_(services.clipboard, io.toast) {}

    void onEnter() override {
        if (!std::exchange(hasEntered_, true)) {
            if (!getToast().isShowing(Toast::Type::Warning) && !getToast().isShowing(Toast::Type::Error))
                getToast().dismiss(); // it would cover the playfield
            reportRoundedBricks();
            saveController_.promptRestoreAutosave();
        }
        getAudio().newTrack = MusicTrack::Silence;
        if (getTools().isBusy()) getTools().cancel(); // its button was released in another scene
        getView().endDrag();
        paletteRepeater_ = {};
    }

    InputMode getInputMode() const override { return InputMode::Editing; }
    TransitionStyle getTransitionStyle() const override { return TransitionStyle::Cut; }
    bool hasUnsavedState() const override { return !state_->document.isSaved(); }

    std::filesystem::path getSkinSource() const override { return state_->document.getSkinPackDirectory(); }

    void saveState() override { state_->writeAutosave(); }

    // A second request, while the question is open, closes the window.
    bool onCloseRequested() override {
        state_->document.checkSavedCopy();
        if (state_->document.isSaved() || std::exchange(isConfirmingQuit_, true)) return true;
        pendingCommand_ = EditorCommand::Quit;
        return false;
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (ScenePtr dialog = saveController_.popPendingDialog()) return PushScene{std::move(dialog)};
        if (std::exchange(isExitConfirmed_, false)) return AppRequest{ExitGame{}};
        isConfirmingQuit_ = pendingCommand_ == EditorCommand::Quit;
        handleInput(action);
        state_->update(getToast(), getAudio());

        if (isLeaveConfirmed_) return goBack();
        state_->cancelDiscard(); // the scene is still running, so any exit was cancelled
        if (!nextScene_) nextScene_ = saveController_.popPendingDialog();
        if (!nextScene_) return {};
        state_->writeAutosave();
        tooltip_ = {};
        return PushScene{std::move(nextScene_)};
    }

    void draw(SceneFrame& frame) const override {
        frame.usesMouse = true;
        const DeviceType device = getInput().activeDevice;
        getView().prepareFrame(frame);
        drawEditorPlayfield(frame, *state_);
        drawEditorPanels(frame, *state_, device, tooltip_.getHoveredAction());
        drawViewPosition(frame, *state_);
        const std::optional<EditorAction> action = tooltip_.getTooltipAction();
        if (!action || !drawTooltip(frame.overlayLayer, *state_, *action, device))
            drawCursorHint(frame.overlayLayer, *state_);
    }

private:
    ToolController& getTools() const { return state_->toolController; }
    ViewController& getView() const { return state_->viewController; }
    const sim::Level& getLevel() const { return state_->document.getLevel(); }

    void handleInput(std::optional<UiAction> action) {
        if (const std::optional<EditorCommand> command = std::exchange(pendingCommand_, {}))
            performAction(*command);
        if (const std::optional<Direction> direction = toDirection(action)) getView().moveCursor(*direction);
        for (const input::DeviceEvent& event : getInput().deviceEvents) {
            if (consumeLockedOutPress(event, getInput())) continue;
            const std::optional<EditorAction> shortcut = handleDeviceEvent(event, getTools(), getView());
            performAction(shortcut);
            paletteRepeater_.handleEvent(event, shortcut);
        }
        performAction(paletteRepeater_.pollAction());
        if (const std::optional<Point> click = getMouse().clickedAt)
            performAction(findActionAt(*click, *state_));
        if (getMouse().rowsScrolled != 0) handleWheel(getMouse().rowsScrolled);
        if (getTools().pollPlayRequest()) performAction(EditorCommand::PlayFromCursor);
        getView().update(getMouse());
        tooltip_.update(*state_, getInput());
        if (std::optional<EditNotice> notice = getTools().pollNotice())
            getToast().showError(notice->title, std::move(notice->text));
    }

    void handleWheel(int rowCount) {
        const std::optional<EditorAction> hoveredAction = tooltip_.getHoveredAction();
        if (hoveredAction && std::holds_alternative<PaletteItem>(*hoveredAction))
            performAction(rowCount < 0 ? ToolCommand::PreviousItem : ToolCommand::NextItem);
        else
            getView().zoom(-rowCount);
    }

    void performAction(std::optional<EditorAction> action) {
        if (!action) return;
        getAudio().play(SoundEffect::MenuMove);
        std::visit([this](auto typedAction) { applyAction(typedAction); }, *action);
    }

    void applyAction(PaletteItem item) { getTools().selectItem(item); }
    void applyAction(Tool tool) { getTools().selectTool(tool); }
    void applyAction(ViewCommand command) { getView().applyCommand(command); }
    void applyAction(SymmetryMode mode) {
        SymmetryMode& symmetry = getTools().brushSettings.symmetry;
        symmetry = toggleMode(symmetry, mode);
    }
    void applyAction(ToolCommand command) { applyToolCommand(command, getTools()); }

    void applyAction(EditorCommand command) {
        using enum EditorCommand;
        getTools().commit();
        if (command == Undo || command == Redo) getTools().cancel();
        switch (command) {
        case Play: startPlay(std::nullopt); break;
        case PlayFromCursor:
            getTools().cancelPlayStart();
            startPlay(findPlayStart(getLevel(), toCell(getTools().getBrushRect().getTopLeft())));
            break;
        case TogglePlaytest: togglePlaytest(); break;
        case OpenSettings:
            nextScene_ = createLevelSettingsScene(getIo(), state_, services_.settingsStore);
            break;
        case Save: saveController_.save(); break;
        case SaveAsNew: saveController_.saveAsNew(); break;
        case SaveIntoPack: saveController_.promptSaveIntoPack(services_.settings.authorName); break;
        case Undo: state_->document.undo(); break;
        case Redo: state_->document.redo(); break;
        case OpenMenu: openMenu(MenuPage::Main); break;
        case OpenMoreMenu: openMenu(MenuPage::More); break;
        case OpenControls: nextScene_ = createEditorControlsScene(getIo()); break;
        case OpenReport:
            if (const auto& report = state_->report)
                nextScene_ = createPlaytestReportScene(getIo(), services_.settings, *report);
            break;
        case ToggleHeatMap: state_->isHeatMapVisible = !state_->isHeatMapVisible; break;
        case Copy: clipboard_.copy(*state_); break;
        case CopyCode: clipboard_.copyCode(*state_); break;
        case Cut: clipboard_.cut(*state_); break;
        case Paste: pasteClipboard(); break;
        case NewLevel:
            saveController_.confirmUnsavedChanges([this] {
                openDocument(LevelDocument{
                    NewLevelOptions{state_->document.getDirectory(), services_.settings.authorName}});
            });
            break;
        case GenerateLevel: saveController_.confirmUnsavedChanges([this] { generateLevel(); }); break;
        case Leave: saveController_.confirmUnsavedChanges([this] { isLeaveConfirmed_ = true; }); break;
        case Quit: saveController_.confirmUnsavedChanges([this] { isExitConfirmed_ = true; }); break;
        }
    }

    void openMenu(MenuPage page) {
        nextScene_ = createEditorMenuScene(getIo(), *state_, page,
                                           [this](EditorCommand selected) { pendingCommand_ = selected; });
    }

    void startPlay(std::optional<Cell> playStart) {
        nextScene_ = createEditorPlayScene(getIo(), services_, state_, createPlayConfig(), playStart);
    }

    void openDocument(LevelDocument document) {
        state_ = std::make_shared<EditorState>(services_.autosaves, std::move(document));
    }

    void generateLevel() {
        const Seed seed = services_.sessionFactory.generateShortSeed();
        openDocument(LevelDocument{level::generateStage(seed, 1), state_->document.getDirectory()});
        getToast().showInfo(translate("Generated"), translate("from seed {}", seed));
    }

    // A whole level becomes a new, unsaved document, so that saving it never overwrites the open file.
    void pasteClipboard() {
        const std::optional<level::ParsedLevel> pasted = clipboard_.paste(*state_);
        if (!pasted) return;
        saveController_.confirmUnsavedChanges([this, parsed = *pasted] {
            openDocument(LevelDocument{parsed, state_->document.getDirectory()});
            getToast().show(Toast::Type::Report, translate("Pasted as a new level"),
                            parsed.warnings.empty()
                                ? std::string{translate("It has no file until you save it.")}
                                : translate("Warning: {}", parsed.warnings.front()));
            reportRoundedBricks();
        });
    }

    void reportRoundedBricks() {
        const int cellCount = state_->document.getRoundedBrickCount();
        if (cellCount == 0) return;
        getToast().show(Toast::Type::Report, translate("Part-bricked cells became whole"),
                        translatePlural("{} in all. Saving makes a new file.",
                                        "{} in all. Saving makes a new file.", cellCount));
    }

    // The level's own rule set applies, whichever one the player has selected for games.
    sim::GameOptions getGameOptions() const {
        return {.difficulty = services_.settings.getGameOptions(getLevel().getMode()).difficulty};
    }

    match::MatchConfig createPlayConfig() {
        match::MatchConfig config = services_.sessionFactory.createConfig(
            getLevel().getMode(), services_.sessionFactory.generateSeed());
        config.options = getGameOptions();
        return config;
    }

    void togglePlaytest() {
        if (state_->playtest) {
            state_->playtest.reset();
            return;
        }
        state_->playtest.emplace(getLevel(), getGameOptions());
        state_->isHeatMapVisible = true;
    }

    EditorServices services_;
    EditorStatePtr state_;
    SaveController saveController_;
    EditorClipboard clipboard_;
    PaletteButtonRepeater paletteRepeater_;
    TooltipTracker tooltip_;
    std::optional<EditorCommand> pendingCommand_; // selected while another scene was on top
    ScenePtr nextScene_;
    bool hasEntered_ = false;
    bool isLeaveConfirmed_ = false;
    bool isExitConfirmed_ = false;
    bool isConfirmingQuit_ = false;
};

} // namespace

ScenePtr createEditorScene(SceneIo io, EditorServices services, LevelDocument document) {
    return std::make_unique<EditorScene>(io, services, std::move(document));
}

} // namespace tankcity::ui::editor

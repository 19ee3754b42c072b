#include "tankcity/editor/scenes/editor_play.hpp"

#include "tankcity/editor/author_time_recording.hpp"
#include "tankcity/render/match_labels.hpp"

namespace tankcity::ui::editor {
namespace {

class EditorPlayScene final : public Scene {
public:
    // `recordingState` is null if a win is not to be recorded.
    EditorPlayScene(SceneIo io, const EditorServices& services, std::shared_ptr<ActiveStage> stage,
                    EditorStatePtr recordingState)
        : Scene(io), settings_(services.settings), recordingState_(std::move(recordingState)),
          gameplay_(io, services.settings, services.rumbles, std::move(stage)) {}

    void onEnter() override {
        getInput().assignment.releaseAll();
        getInput().assignment.clearRetiredDevices();
        getInput().buttons.releaseFire();
        getInput().pollPauseRequest(); // discards a request from before this scene
    }

    InputMode getInputMode() const override { return InputMode::Play; }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back || getInput().pollPauseRequest()) {
            getInput().suppressInputUntilIdle();
            return goBack();
        }
        if (getInput().hasFocus) gameplay_.update();
        if (!gameplay_.isOver()) return {};
        getInput().suppressInputUntilIdle(); // the fire keys draw in the editor
        getInput().lockConfirm(input::LockoutEnd::OnIdleOrNavigation);
        const sim::World& world = gameplay_.getWorld();
        const bool isLost = world.getOutcome(world.getTeam(0)) == sim::Outcome::Lost;
        getToast().showInfo(isLost ? translate("Lost") : translate("Won"),
                            translate("after {}", render::formatClock(world.tick).toView()));
        if (recordingState_ && !isLost)
            if (ScenePtr question =
                    recordAuthorRun(getIo(), recordingState_, settings_, gameplay_.getStage()))
                return ReplaceScene{std::move(question)};
        return PopScene{};
    }

    void draw(SceneFrame& frame) const override {
        gameplay_.draw(frame, gameplay_.getWorld(), getPrompts().makePausePrompt(translate("edit")));
        gameplay_.drawMessage(frame);
    }

private:
    const store::Settings& settings_;
    EditorStatePtr recordingState_;
    GameplayController gameplay_;
};

} // namespace

ScenePtr createEditorPlayScene(SceneIo io, const EditorServices& services, EditorStatePtr state,
                               const match::MatchConfig& config, std::optional<Cell> playStart) {
    auto level = std::make_shared<sim::Level>(state->document.getLevel());
    if (playStart) level->layout.playerSpawnPoints[0] = *playStart;
    const match::GameSession session{config, {match::Stage{std::move(level)}}};
    auto stage = std::make_shared<ActiveStage>(
        session, match::StageRunner{session.createStageSetup(services.settings.friendlyFire)});
    return std::make_unique<EditorPlayScene>(io, services, std::move(stage),
                                             playStart ? nullptr : std::move(state));
}

} // namespace tankcity::ui::editor

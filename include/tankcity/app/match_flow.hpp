#pragma once

#include "tankcity/app/local_choices.hpp"
#include "tankcity/app/results_flow.hpp"
#include "tankcity/store/stage_reloader.hpp"
#include "tankcity/ui/scenes/play.hpp"
#include "tankcity/ui/scenes/stage_intro.hpp"
#include "tankcity/ui/session_factory.hpp"

#include <optional>

namespace tankcity::app {

// Runs a local match from its first stage to the menu. It writes its saved games, scores and replays, and it
// holds the order of the scenes:
//
//   intro -> play -> stage or round results -> intro ...
//                                           -> ending -> name entry -> menu
//                                           -> game over <-> name entry; then intro or menu
//                                           -> in Story: intro again, or a chapter's ending and the city map
//
//   in an expedition: intro -> play -> choices -> intro ...
//                                   -> end of the run -> setup or menu
class MatchFlow final : public ui::MatchController, public ResultsFlow {
public:
    MatchFlow(ui::SceneIo io, store::UserStores& stores, ui::SessionFactory& sessions,
              ui::GamepadRumbles& rumbles, const ui::PlatformInfo& platform)
        : ResultsFlow(io, stores), sessions_(sessions), rumbles_(rumbles), platform_(platform) {}

    // Both save and end any match in progress. The match returns to its origin, or else to the title.
    ui::SceneTransition startMatch(const ui::StartMatch& request);
    ui::SceneTransition continueMatch(match::SessionId sessionId);

    // Queues the save and the replay of the stage in play, if they are out of date.
    void saveState();

    // The file of the stage that the match's scenes are about.
    const std::filesystem::path& getLevelFile() const { return levelFile_; }
    void clearLevelFile() { levelFile_.clear(); }

    ui::ScenePtr beginStage(const match::GameSession& session) override;
    void onStageAdvanced() override;
    void onStagePaused() override;
    void onPlayersChanged() override { saveStage(); }
    bool isTrial() const override { return saveKind_ == store::SaveKind::Trial; }
    bool checkForLevelChange() override;
    ui::SceneTransition finishStage() override;
    ui::SceneTransition restartStage() override;
    ui::SceneTransition saveAndQuit() override;
    ui::SceneTransition quitTrial() override;
    ui::SceneTransition abandonStoryStage() override;
    ui::SceneTransition playAgain() override;

private:
    void beginMatch(const match::GameSession& session, std::optional<ui::BrowserLocation> origin,
                    store::SaveKind saveKind);
    ui::SceneTransition openStageIntro(match::GameSession session,
                                       ui::AttemptKind attemptKind = ui::AttemptKind::First);
    ui::SceneTransition openChoices(const match::GameSession& session);
    ui::SceneTransition startChosenStage(const match::GameSession& session);
    ui::SceneTransition askToLeaveChoices();
    ui::SceneTransition quitAfterSave(match::SessionId sessionId);
    ui::ScenePtr createPlayScene(match::GameSession session, match::StageRunner&& runner);
    void reloadLevel(match::GameSession& session);
    void saveStage();
    void closeStage();
    ui::SceneTransition returnToMenu();
    ui::SceneTransition openNextStage() override;
    ui::SceneTransition openMenu() override { return returnToMenu(); }
    ui::SceneTransition leaveStoryResults(store::StoryStageId stageId) override;
    void leaveStoryStage(const match::GameSession& session);

    ui::SessionFactory& sessions_;
    ui::GamepadRumbles& rumbles_;
    const ui::PlatformInfo& platform_;

    std::optional<ui::BrowserLocation> origin_;
    std::optional<store::StoryStageId> storyStageId_; // present if the match is a Story stage
    std::filesystem::path levelFile_;
    store::StageReloader reloader_;
    std::shared_ptr<ui::ActiveStage> stage_; // null between stages
    LocalChoices choices_{
        {.onFinished = [this](const match::GameSession& next) { return startChosenStage(next); },
         .onLeave = [this] { return askToLeaveChoices(); }}};
    store::SaveKind initialSaveKind_{}; // which playAgain() returns to
    store::SaveKind saveKind_{};
    bool isSaveOutdated_ = false;
    bool isReplayOutdated_ = false;
    int ticksSinceSave_ = 0;
    bool isDebugViewEnabled_ = false;
};

} // namespace tankcity::app

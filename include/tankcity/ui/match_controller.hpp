#pragma once

#include "tankcity/match/author_run.hpp"
#include "tankcity/match/awards.hpp"
#include "tankcity/match/game_session.hpp"
#include "tankcity/store/score_store.hpp"
#include "tankcity/ui/scene.hpp"

#include <memory>

namespace tankcity::ui {

// Who played a stage of an online game.
struct OnlineParticipants {
    sim::PerPlayer<std::string> names{}; // empty for a bot
    sim::PerPlayer<bool> isRemote{};     // a human at another machine; none for a spectator
};

// A finished stage. It is already recorded when a scene receives it.
struct StageReport {
    match::StageCompletion completion;
    store::StageRecords records;
    match::StageSetup setup;
    std::vector<sim::Inputs> inputLog; // from `setup` to the end; empty if unknown
    match::StageSummary summary;
    sim::PerPlayer<match::Award> awards;
    std::optional<store::StoryStageId> storyStageId{};
    std::optional<OnlineParticipants> online{};
    std::shared_ptr<const match::AuthorRun> authorRun{}; // null unless the level has a verified author time
};

using StageReportPtr = std::shared_ptr<const StageReport>;

// What the scenes after a stage report to. app::ResultsFlow implements it.
class ResultsController {
public:
    ResultsController() = default;
    ResultsController(const ResultsController&) = delete;
    ResultsController& operator=(const ResultsController&) = delete;
    virtual ~ResultsController() = default;

    virtual SceneTransition watchLastSeconds() = 0; // needs the report's inputLog
    virtual SceneTransition watchAuthorRun() = 0;   // needs the report's authorRun
    virtual SceneTransition leaveStageResults() = 0;
    virtual SceneTransition leaveEnding() = 0;
    virtual SceneTransition openNameEntry() = 0;
    virtual void setInitials(match::SessionId sessionId, const std::string& initials) = 0;
    virtual SceneTransition leaveNameEntry() = 0;
    virtual SceneTransition playAgain() = 0;
    virtual SceneTransition leaveFinishedMatch() = 0;
};

// What the intro and play scenes of a local match report to. Its implementation, app::MatchFlow, writes every
// result and selects the next scene.
class MatchController {
public:
    MatchController() = default;
    MatchController(const MatchController&) = delete;
    MatchController& operator=(const MatchController&) = delete;
    virtual ~MatchController() = default;

    // Starts the current stage of `session`, and returns its play scene.
    virtual ScenePtr beginStage(const match::GameSession& session) = 0;

    // For the play scene.
    virtual void onStageAdvanced() = 0;
    virtual void onStagePaused() = 0;
    virtual void onPlayersChanged() = 0;
    virtual bool isTrial() const = 0;       // whether the next trial will replace this game's save
    virtual bool checkForLevelChange() = 0; // whether the level's file now differs from the level in play
    virtual SceneTransition finishStage() = 0;
    virtual SceneTransition restartStage() = 0;
    virtual SceneTransition saveAndQuit() = 0;
    virtual SceneTransition quitTrial() = 0;
    virtual SceneTransition abandonStoryStage() = 0; // removes its save, and returns to the city map
};

} // namespace tankcity::ui

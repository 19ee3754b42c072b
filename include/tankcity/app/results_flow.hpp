#pragma once

#include "tankcity/match/summary_prefetch.hpp"
#include "tankcity/store/user_stores.hpp"
#include "tankcity/ui/match_controller.hpp"

namespace tankcity::app {

inline constexpr int autosaveIntervalTicks = 5 * sim::ticksPerSecond;

// `completion` is that of the stage that `runner` has played.
ui::StageReport createStageReport(const match::StageRunner& runner, match::StageCompletion completion,
                                  const store::StageRecords& records,
                                  std::optional<store::StoryStageId> storyStageId,
                                  match::SummaryPrefetch prefetch = {});

// What local and online matches share: recording a finished stage, and the order of the scenes after it.
class ResultsFlow : public ui::ResultsController {
public:
    ui::SceneTransition watchLastSeconds() final;
    ui::SceneTransition watchAuthorRun() final;
    ui::SceneTransition leaveStageResults() final;
    ui::SceneTransition leaveEnding() final;
    ui::SceneTransition openNameEntry() final;
    void setInitials(match::SessionId sessionId, const std::string& initials) final;
    ui::SceneTransition leaveNameEntry() final;
    ui::SceneTransition leaveFinishedMatch() final;

protected:
    ResultsFlow(ui::SceneIo io, store::UserStores& stores) : io_(io), stores_(stores) {}

    const store::Settings& getSettings() const { return stores_.settings.getSettings(); }
    // Returns the score that the HUD shows as the best.
    store::Score findBestScore(const match::GameSession& session,
                               std::optional<store::StoryStageId> storyStageId) const;
    // `packName` and `localPlayerIndex` are as for ScoreStore::recordStage().
    store::StageRecords recordScores(const match::StageCompletion& completion,
                                     std::optional<store::StoryStageId> storyStageId,
                                     std::string_view packName = {}, int localPlayerIndex = 0);
    bool shouldPrefetchSummary(const sim::World& world) const;
    ui::SceneTransition openResults(ui::StageReport report);
    // Returns the pages that follow a won boss, and then make `nextRequest`, or null if there are none.
    ui::ScenePtr createStoryEndingScene(store::StoryStageId stageId, ui::AppRequest nextRequest) const;
    // Of the last openResults().
    const ui::StageReport& getReport() const { return *report_; }

    ui::SceneIo io_;
    store::UserStores& stores_;
    match::SummaryPrefetch summaryPrefetch_; // of the stage in play

private:
    // What follows the results: of an unfinished game, of a finished one, and of a Story stage.
    virtual ui::SceneTransition openNextStage() = 0;
    virtual ui::SceneTransition openMenu() = 0;
    virtual ui::SceneTransition leaveStoryResults(store::StoryStageId stageId) = 0;

    bool hasEnding() const;
    ui::ScenePtr createExpeditionEndScene();
    ui::ScenePtr createNameEntryScene();

    ui::StageReportPtr report_;
};

// As SaveStore::resume(), with a warning if that fails.
std::optional<store::ResumedGame> resumeSavedGame(store::SaveStore& saves, match::SessionId id,
                                                  ui::Toast& toast);

} // namespace tankcity::app

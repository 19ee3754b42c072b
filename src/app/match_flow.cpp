#include "tankcity/app/match_flow.hpp"

#include "tankcity/app/achievement_recording.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/scenes/expedition_choice.hpp"
#include "tankcity/ui/scenes/save_wait.hpp"
#include "tankcity/ui/scenes/stage_intro.hpp"

#include <utility>

namespace tankcity::app {

using ui::ReplaceAllScenes;
using ui::SceneTransition;

namespace {

constexpr int maxTrialTicks = 3 * 60 * sim::ticksPerSecond;

} // namespace

void MatchFlow::beginMatch(const match::GameSession& session, std::optional<ui::BrowserLocation> origin,
                           store::SaveKind saveKind) {
    closeStage();
    origin_ = std::move(origin);
    initialSaveKind_ = saveKind_ = saveKind;
    storyStageId_ = isTrial() ? std::nullopt : findStoryStageId(session, stores_.paths);
    io_.input.assignment.releaseAll();
    io_.input.assignment.clearRetiredDevices();
}

SceneTransition MatchFlow::startMatch(const ui::StartMatch& request) {
    beginMatch(request.session, request.origin, request.saveKind);
    return openStageIntro(request.session);
}

SceneTransition MatchFlow::continueMatch(match::SessionId sessionId) {
    saveState(); // `sessionId` can be the game in progress, after an update that was dropped on it
    std::optional<store::ResumedGame> game = resumeSavedGame(stores_.saves, sessionId, io_.toast);
    if (!game) return {};
    beginMatch(game->session, std::nullopt, game->kind);
    if (!game->runner) return openStageIntro(std::move(game->session));
    return ReplaceAllScenes{createPlayScene(std::move(game->session), std::move(*game->runner))};
}

SceneTransition MatchFlow::openStageIntro(match::GameSession session, ui::AttemptKind attemptKind) {
    if (isChoicePending(session)) return openChoices(session);
    reloadLevel(session);
    levelFile_ = session.getStage().sourcePath;
    const store::LevelRecord record = stores_.scores.findRecord(session);
    ui::StageIntro intro{std::move(session), record, storyStageId_, attemptKind};
    intro.tryKind = stores_.scores.getProgress().expedition.getTryKind(intro.session);
    if (storyStageId_ && attemptKind == ui::AttemptKind::First &&
        !stores_.scores.getProgress().story.getMedals(*storyStageId_).hasWon)
        intro.newEnemies = store::readStoryCatalog(stores_.paths).listNewEnemies(*storyStageId_);
    return ReplaceAllScenes{createStageIntroScene(io_, *this, std::move(intro))};
}

SceneTransition MatchFlow::openChoices(const match::GameSession& session) {
    levelFile_.clear();
    choices_.begin(session);
    return ReplaceAllScenes{createExpeditionChoiceScene(io_, choices_, getSettings(), session)};
}

SceneTransition MatchFlow::startChosenStage(const match::GameSession& session) {
    stores_.saves.save(session, getSettings().friendlyFire);
    return openStageIntro(session);
}

// The run was saved when its last stage ended.
SceneTransition MatchFlow::askToLeaveChoices() {
    return ui::PushScene{ui::createDialogScene(
        io_, std::string{translate("The run is saved. You will choose again from the same offers.")},
        {{{markTranslatable("KEEP PLAYING")}}, {{markTranslatable("SAVE AND QUIT")}, {}, [this] {
                                                    return quitAfterSave(choices_.getSessionId());
                                                }}})};
}

void MatchFlow::reloadLevel(match::GameSession& session) {
    const std::optional<store::StageReloader::Result> result = reloader_.reloadIfChanged(session);
    if (!result) return;
    const std::string_view errorTitle = translate("The level's file has changed, and cannot be played");
    if (result->has_value())
        io_.toast.dismissByTitle(errorTitle);
    else
        io_.toast.showWarning(errorTitle, result->error().getShortMessage());
}

ui::ScenePtr MatchFlow::beginStage(const match::GameSession& session) {
    stores_.scores.recordExpeditionStart(session);
    // A StageRunner is 260 KiB, which the stack would keep resident.
    const auto runner =
        std::make_unique<match::StageRunner>(session.createStageSetup(getSettings().friendlyFire));
    ui::ScenePtr scene = createPlayScene(session, std::move(*runner));
    saveStage();
    if (isTrial()) stores_.saves.removeTrials(session.getStats().id);
    return scene;
}

ui::ScenePtr MatchFlow::createPlayScene(match::GameSession session, match::StageRunner&& runner) {
    levelFile_ = session.getStage().sourcePath;
    const store::Score bestScore = findBestScore(session, storyStageId_);
    stage_ =
        std::make_shared<ui::ActiveStage>(std::move(session), std::move(runner), bestScore, storyStageId_);
    summaryPrefetch_ = {};
    isSaveOutdated_ = true;
    isReplayOutdated_ = false; // there is nothing new to record until a tick is played
    return ui::createPlayScene(io_, *this, getSettings(), {io_, getSettings(), rumbles_, stage_},
                               {platform_, isDebugViewEnabled_});
}

void MatchFlow::onStageAdvanced() {
    isSaveOutdated_ = isReplayOutdated_ = true;
    if (shouldPrefetchSummary(stage_->runner.getWorld()))
        summaryPrefetch_.start(stage_->session.createPlayedSetup(stage_->runner), stage_->runner);
    // The interval is in real time, whatever the game speed.
    if (++ticksSinceSave_ >= autosaveIntervalTicks * getSettings().speed / store::speedRange.max) saveStage();
}

void MatchFlow::onStagePaused() {
    if (isSaveOutdated_) saveStage();
}

bool MatchFlow::checkForLevelChange() {
    reloadLevel(stage_->session);
    return stage_->session.getLevel() != stage_->runner.getLevel();
}

void MatchFlow::saveStage() {
    if (stage_->runner.getWorld().tick > maxTrialTicks) saveKind_ = store::SaveKind::Permanent;
    stores_.saves.save(stage_->session, stage_->runner, saveKind_);
    isSaveOutdated_ = false;
    ticksSinceSave_ = 0;
}

void MatchFlow::saveState() {
    if (!stage_) return;
    if (isSaveOutdated_) saveStage();
    if (std::exchange(isReplayOutdated_, false)) stores_.replays.record(stage_->session, stage_->runner);
}

void MatchFlow::closeStage() {
    saveState();
    stage_.reset();
}

// Everything is written before a scene shows it, so that closing the window on that scene loses nothing.
SceneTransition MatchFlow::finishStage() {
    const std::shared_ptr<const ui::ActiveStage> stage = std::exchange(stage_, nullptr);
    match::StageCompletion completion = stage->session.finishStage(stage->runner);
    const store::StageRecords records = recordScores(completion, storyStageId_);
    saveKind_ = store::SaveKind::Permanent;
    if (completion.isGameFinished())
        stores_.saves.remove(completion.after.getStats().id);
    else
        stores_.saves.save(completion.after, getSettings().friendlyFire);
    stores_.replays.record(stage->session, stage->runner);

    ui::StageReport report = createStageReport(stage->runner, std::move(completion), records, storyStageId_,
                                               std::move(summaryPrefetch_));
    recordAchievements(stores_, report, match::createLocalParticipation(stage->session));
    return openResults(std::move(report));
}

SceneTransition MatchFlow::restartStage() {
    match::GameSession session = stage_->session;
    if (stage_->runner.getWorld().tick > 0) session.markAssisted(); // it undoes play, as rewind does
    stores_.saves.save(session, stage_->runner, saveKind_);
    isSaveOutdated_ = false;
    closeStage();
    session.beginNextAttempt();
    return openStageIntro(std::move(session), ui::AttemptKind::Retry);
}

SceneTransition MatchFlow::quitTrial() {
    return returnToMenu();
}

SceneTransition MatchFlow::abandonStoryStage() {
    if (!storyStageId_) return {};
    const store::StoryStageId stageId = *storyStageId_;
    const match::GameSession session = stage_->session;
    closeStage();
    stores_.saves.remove(session.getStats().id);
    leaveStoryStage(session);
    return ui::OpenStory{ui::StoryAttempt{stageId}};
}

SceneTransition MatchFlow::saveAndQuit() {
    isSaveOutdated_ |= isTrial();
    saveKind_ = store::SaveKind::Permanent;
    saveState();
    return quitAfterSave(stage_->session.getStats().id);
}

SceneTransition MatchFlow::quitAfterSave(match::SessionId sessionId) {
    return ui::PushScene{createSaveWaitScene(
        io_, stores_.queue,
        {.isPending = [this] { return stores_.saves.isSaving(); },
         .findFailure = [this, sessionId] { return stores_.saves.findFailure(sessionId); },
         .onDone = [this] { return returnToMenu(); }})};
}

SceneTransition MatchFlow::openNextStage() {
    return openStageIntro(getReport().completion.after);
}

SceneTransition MatchFlow::leaveStoryResults(store::StoryStageId stageId) {
    const store::StageRecords& records = getReport().records;
    const int newMedalCount =
        stores_.scores.getProgress().story.getMedals(stageId).getCount() - records.previousMedals.getCount();
    const bool isWon = records.medals.hasWon;
    const ui::OpenStory request{ui::StoryAttempt{stageId, isWon, isWon ? newMedalCount : 0}};
    leaveStoryStage(getReport().completion.after);
    if (ui::ScenePtr pages = createStoryEndingScene(stageId, request))
        return ReplaceAllScenes{std::move(pages)};
    return request;
}

// The next stage has the players that this one ended with, who may have joined during it.
void MatchFlow::leaveStoryStage(const match::GameSession& session) {
    sessions_.adoptPlayers(session.createRestartedSession(session.getSeed()).getPlayers());
    stores_.saves.close();
}

// An expedition returns to its setup, at any tier that it has unlocked.
SceneTransition MatchFlow::playAgain() {
    const match::GameSession& finished = getReport().completion.after;
    if (const std::optional<match::ExpeditionState>& expedition = finished.getMatchInfo().expedition) {
        match::ExpeditionConfig config = expedition->config;
        config.tier = getReport().records.expedition.unlockedTier.value_or(config.tier);
        sessions_.adoptPlayers(finished.createRestartedSession(finished.getSeed()).getPlayers());
        return ui::OpenSetup{sessions_.createExpeditionSession(config, sessions_.generateShortSeed())};
    }
    saveKind_ = initialSaveKind_;
    return openStageIntro(finished.createRestartedSession(sessions_.generateSeed()), ui::AttemptKind::Retry);
}

SceneTransition MatchFlow::returnToMenu() {
    closeStage();
    stores_.saves.close();
    return ui::ReturnToMenu{origin_};
}

} // namespace tankcity::app

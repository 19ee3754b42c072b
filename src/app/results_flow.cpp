#include "tankcity/app/results_flow.hpp"

#include "tankcity/match/replay.hpp"
#include "tankcity/ui/author_time_view.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/scenes/ending.hpp"
#include "tankcity/ui/scenes/expedition_end.hpp"
#include "tankcity/ui/scenes/game_over.hpp"
#include "tankcity/ui/scenes/name_entry.hpp"
#include "tankcity/ui/scenes/replay_viewer.hpp"
#include "tankcity/ui/scenes/round_result.hpp"
#include "tankcity/ui/scenes/stage_results.hpp"
#include "tankcity/ui/scenes/story_page.hpp"

#include <ranges>
#include <utility>

namespace tankcity::app {

using ui::ReplaceAllScenes;
using ui::SceneTransition;

namespace {

constexpr int lastSecondsTicks = 10 * sim::ticksPerSecond;

} // namespace

ui::StageReport createStageReport(const match::StageRunner& runner, match::StageCompletion completion,
                                  const store::StageRecords& records,
                                  std::optional<store::StoryStageId> storyStageId,
                                  match::SummaryPrefetch prefetch) {
    match::StageSetup setup = completion.before.createPlayedSetup(runner);
    ui::StageReport report{std::move(completion), records, std::move(setup), {}, {}, {}, storyStageId};
    const sim::StageResult& result = report.completion.result;
    if (runner.hasCompleteInputLog() && result.ticks <= match::maxReplayTicks)
        report.inputLog = runner.getInputLog();
    report.summary = std::move(prefetch).finish(report.setup, report.inputLog);
    for (int index = 0; index < result.playerStates.size(); ++index)
        report.summary.players[index].killCount = result.getTotalKills(index);
    report.awards = selectAwards(report.summary.players, result.playerStates.size());
    report.authorRun = ui::loadAuthorRun({std::make_shared<const sim::Level>(report.setup.level),
                                          report.completion.before.getStage().sourcePath});
    return report;
}

std::optional<store::ResumedGame> resumeSavedGame(store::SaveStore& saves, match::SessionId id,
                                                  ui::Toast& toast) {
    std::optional<store::ResumedGame> game = saves.resume(id);
    if (!game)
        toast.showWarning(translate("That game cannot be continued"),
                          std::string{translate("Another copy of Tank City has opened or finished it.")});
    return game;
}

store::Score ResultsFlow::findBestScore(const match::GameSession& session,
                                        std::optional<store::StoryStageId> storyStageId) const {
    return storyStageId ? stores_.scores.findRecord(session).best : stores_.scores.getBestScore(session);
}

store::StageRecords ResultsFlow::recordScores(const match::StageCompletion& completion,
                                              std::optional<store::StoryStageId> storyStageId,
                                              std::string_view packName, int localPlayerIndex) {
    return storyStageId ? stores_.scores.recordStoryStage(*storyStageId, completion)
                        : stores_.scores.recordStage(completion, packName, localPlayerIndex);
}

bool ResultsFlow::shouldPrefetchSummary(const sim::World& world) const {
    constexpr int minTicks = 30 * sim::ticksPerSecond; // a shorter stage is simulated within a frame
    return world.phase != sim::StagePhase::Fighting && world.tick >= minTicks &&
           !summaryPrefetch_.isStarted();
}

SceneTransition ResultsFlow::openResults(ui::StageReport report) {
    report_ = std::make_shared<const ui::StageReport>(std::move(report));
    if (report_->completion.before.getMode() == sim::GameMode::Expedition) // its stages have no tally
        return report_->completion.isGameFinished() ? ReplaceAllScenes{createExpeditionEndScene()}
                                                    : openNextStage();
    const std::optional<sim::StageResult::Round>& round = report_->completion.result.round;
    return ReplaceAllScenes{round ? createRoundResultScene(io_, *this, report_, *round)
                                  : createStageResultsScene(io_, *this, report_)};
}

ui::ScenePtr ResultsFlow::createExpeditionEndScene() {
    const match::GameSession& session = report_->completion.before;
    const store::ExpeditionProgress& progress = stores_.scores.getProgress().expedition;
    ui::ExpeditionSummary summary{.tryKind = progress.getTryKind(report_->completion.after)};
    for (const int index : ui::listHumans(session.getPlayers()) | std::views::reverse)
        if (!report_->online || !report_->online->isRemote[index]) summary.localPlayerIndex = index;
    if (const std::optional<match::DayNumber> date = store::createExpeditionResult(session).dailyDate)
        summary.streak = progress.getStreak(*date);
    return ui::createExpeditionEndScene(io_, *this, report_, summary);
}

ui::ScenePtr ResultsFlow::createStoryEndingScene(store::StoryStageId stageId,
                                                 ui::AppRequest nextRequest) const {
    const store::StageRecords& records = report_->records;
    if (!stageId.isBoss() || !records.medals.hasWon) return nullptr;
    std::vector<ui::StoryPage> pages;
    if (!records.previousMedals.hasWon) pages.push_back(ui::getChapterInfo(stageId.chapter).ending);
    if (stageId.chapter == store::storyChapterCount) pages.push_back(ui::storyEnding);
    return pages.empty() ? nullptr : createStoryPageScene(io_, std::move(pages), std::move(nextRequest));
}

bool ResultsFlow::hasEnding() const {
    const match::StageCompletion& completion = report_->completion;
    return completion.transition == match::StageTransition::Ending &&
           sim::getStageSource(completion.before.getMode()) == sim::StageSource::List &&
           completion.before.getStageCount() > 1;
}

SceneTransition ResultsFlow::watchLastSeconds() {
    const std::optional<match::DecisiveHit>& hit = report_->summary.decisiveHit;
    const sim::StageResult& result = report_->completion.result;
    const bool isOnTime = result.round && result.round->result.isOnTime();
    return ui::PushScene{
        createReplayViewerScene(io_, getSettings(), makeReplay(report_->setup, report_->inputLog, 0),
                                (hit && !isOnTime ? hit->tick : result.ticks) - lastSecondsTicks)};
}

SceneTransition ResultsFlow::watchAuthorRun() {
    return ui::PushScene{ui::createAuthorRunScene(io_, getSettings(), *report_->authorRun)};
}

SceneTransition ResultsFlow::leaveStageResults() {
    if (const std::optional<store::StoryStageId> stageId = report_->storyStageId)
        return leaveStoryResults(*stageId);
    if (!report_->completion.isGameFinished()) return openNextStage();
    return ReplaceAllScenes{hasEnding() ? createEndingScene(io_, *this, report_)
                                        : createGameOverScene(io_, *this, report_)};
}

SceneTransition ResultsFlow::leaveEnding() {
    if (!report_->records.rank) return leaveFinishedMatch();
    return ReplaceAllScenes{createNameEntryScene()};
}

SceneTransition ResultsFlow::openNameEntry() {
    return ui::PushScene{createNameEntryScene()};
}

ui::ScenePtr ResultsFlow::createNameEntryScene() {
    return ui::createNameEntryScene(io_, *this, report_,
                                    stores_.scores.getScoreTable(report_->completion.after).scores);
}

void ResultsFlow::setInitials(match::SessionId sessionId, const std::string& initials) {
    stores_.scores.setInitials(sessionId, initials);
}

SceneTransition ResultsFlow::leaveNameEntry() {
    return hasEnding() ? leaveFinishedMatch() : ui::PopScene{};
}

SceneTransition ResultsFlow::leaveFinishedMatch() {
    io_.input.lockConfirm(
        input::LockoutEnd::OnIdleOrNavigation); // one more press of fire must not start a game
    return openMenu();
}

} // namespace tankcity::app

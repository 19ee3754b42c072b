#include "tankcity/app/online_match_flow.hpp"

#include "tankcity/app/achievement_recording.hpp"
#include "tankcity/core/overloaded.hpp"
#include "tankcity/store/desync_report.hpp"
#include "tankcity/store/story_catalog.hpp"
#include "tankcity/ui/scenes/expedition_choice.hpp"
#include "tankcity/ui/scenes/online_intro.hpp"
#include "tankcity/ui/scenes/online_play.hpp"
#include "tankcity/ui/scenes/online_wait.hpp"
#include "tankcity/ui/stage_card.hpp"

#include <utility>

namespace tankcity::app {
namespace {

// The host's key identifies the room. The slot separates two windows that share a data directory.
std::uint64_t computeMemberKey(const net::Room& room, const net::SlotIndices& localPlayers) {
    const net::Member* host = room.findMember(room.hostId);
    auto key = static_cast<std::uint64_t>(localPlayers.empty() ? 0 : localPlayers[0]);
    if (host != nullptr)
        for (const auto byte : host->key) key = key * 257 + static_cast<std::uint64_t>(byte);
    return key;
}

} // namespace

OnlineMatchFlow::OnlineMatchFlow(ui::SceneIo io, store::UserStores& stores, ui::GamepadRumbles& rumbles,
                                 const ui::PlatformInfo& platform, net::OnlineSession& session)
    : ResultsFlow(io, stores), rumbles_(rumbles), platform_(platform), session_(session) {}

sim::Inputs OnlineMatchFlow::getLocalInputs() {
    return state_ == State::Playing ? gameplay_->pollInputs() : sim::Inputs{};
}

ui::SceneTransition OnlineMatchFlow::handleUpdate(const net::SessionUpdate& update) {
    ui::SceneTransition transition;
    if (state_ == State::Playing && players_.update(session_.getRoom(), session_.getLocalId())) {
        gameplay_->onLocalPlayersChanged();
        if (const net::OnlineStage* stage = session_.findStage(); stage != nullptr && isCurrentGame(*stage))
            recordRunStart(*stage);
    }
    for (const net::SessionEvent& event : update.events)
        std::visit(Overloaded{[&](const net::StageStarted& /*started*/) { transition = startStage(); },
                              [&](const net::StageFinished& finished) { transition = finishStage(finished); },
                              [&](const net::PlaceMarker& marker) {
                                  if (state_ == State::Playing) gameplay_->onMarkerPlaced(marker);
                              },
                              [&](const net::DesyncHealed& desync) { reportDesync(desync); },
                              [](const auto& /*other*/) {}},
                   event);
    intermissionTicksLeft_ = std::max(intermissionTicksLeft_ - 1, 0);

    const net::RoomPhase phase = session_.getRoom().phase;
    const bool hasReturnedToLobby =
        std::exchange(previousPhase_, phase) != phase && phase == net::RoomPhase::Lobby;
    if (hasReturnedToLobby && hasGame()) return abandonGame();
    if (ui::SceneTransition choices = updateChoices(); !std::holds_alternative<std::monostate>(choices))
        return choices;
    if (state_ != State::Playing) return transition;
    ui::SceneTransition resumed = updateStage(update.stage);
    return std::holds_alternative<std::monostate>(transition) ? std::move(resumed) : std::move(transition);
}

void OnlineMatchFlow::onLobbyOpened() {
    if (isShowingFinalResults()) state_ = State::NoGame;
    if (!hasGame()) levelFile_.clear();
}

bool OnlineMatchFlow::isCurrentGame(const net::OnlineStage& stage) const {
    return hasGame() && stage.getSession().getStats().id == gameId_;
}

void OnlineMatchFlow::beginGame(const net::OnlineStage& stage) {
    const match::GameSession& game = stage.getSession();
    const net::Room& room = session_.getRoom();
    // A copy of a Story stage that this machine has selected is no Story stage, as in local play.
    const bool canBeStory = game.getStage().sourcePath.empty() || findStoryStageId(game, stores_.paths);
    const std::optional<store::StoryStage> storyStage =
        canBeStory ? findStoryStageByContent(game, stores_.paths) : std::nullopt;
    storyStageId_ = storyStage.transform([](const store::StoryStage& found) { return found.id; });
    gameTitle_ = room.game.title.name;
    players_ = {};
    std::uint64_t memberKey = computeMemberKey(room, session_.listLocalSlots());
    // Two tries of a daily expedition have one seed, and must not share a save.
    if (game.getMatchInfo().expedition) memberKey ^= Random::mixBits(std::to_underlying(stage.getKey().game));
    save_.emplace(stores_.saves, memberKey,
                  storyStage ? storyStage->file.getPath() : std::filesystem::path{});
    gameId_ = game.getStats().id;
    io_.input.assignment.releaseAll();
    io_.input.assignment.clearRetiredDevices();
}

void OnlineMatchFlow::recordRunStart(const net::OnlineStage& stage) {
    if (!players_.isSpectating()) stores_.scores.recordExpeditionStart(stage.getSession());
}

// Opens the choice scene for a member that has arrived between two stages, and again if the players change.
ui::SceneTransition OnlineMatchFlow::updateChoices() {
    const net::OnlineStage* stage = session_.findStage();
    const match::GameSession* game = session_.findChoiceSession();
    if (stage == nullptr || game == nullptr || !session_.getRoom().ballot) return {};
    const bool hasArrived = !isCurrentGame(*stage);
    if (hasArrived) beginGame(*stage);
    players_.update(session_.getRoom(), session_.getLocalId());
    const bool wasBetweenStages = std::exchange(state_, State::BetweenStages) == State::BetweenStages;
    return wasBetweenStages && !hasArrived && choices_.isOpenFor(*game) ? ui::SceneTransition{}
                                                                        : openNextStage();
}

ui::SceneTransition OnlineMatchFlow::startStage() {
    const net::OnlineStage* stage = session_.findStage();
    if (stage == nullptr) return {};
    const match::GameSession& game = stage->getSession();
    const bool isNewGame = !isCurrentGame(*stage);
    if (isNewGame) beginGame(*stage);
    levelFile_ = game.getStage().sourcePath;
    players_.update(session_.getRoom(), session_.getLocalId());
    recordRunStart(*stage);
    hasPlacedMarker_ |= gameplay_ && gameplay_->hasPlacedMarker();
    gameplay_ = std::make_shared<ui::OnlineGameplay>(
        io_, getSettings(), session_, *stage, players_,
        ui::OnlineStageInfo{.record = stores_.scores.findRecord(game),
                            .bestScore = findBestScore(game, storyStageId_),
                            .storyStageId = storyStageId_,
                            .teachesMarker = isNewGame && !hasPlacedMarker_});
    state_ = State::Playing;
    savedTick_ = recordedTick_ = 0;
    summaryPrefetch_ = {};
    if (stage->getIntroTicksLeft() > 2 * ui::wipeTicks)
        return ui::ReplaceAllScenes{createOnlineIntroScene(io_, gameplay_, createPlayScene())};
    io_.audio.newTrack = render::MusicTrack::Silence; // a menu's would delay the battle's
    return ui::ReplaceAllScenes{createPlayScene()};
}

ui::ScenePtr OnlineMatchFlow::createPlayScene() {
    return ui::createOnlinePlayScene(io_, getSettings(), gameplay_, {platform_, isDebugViewEnabled_});
}

ui::SceneTransition OnlineMatchFlow::updateStage(const net::RollbackOutput& output) {
    const net::OnlineStage* stage = session_.findStage();
    if (stage == nullptr) return {};
    const bool wasPaused = gameplay_->isPaused();
    gameplay_->update(*stage, output, rumbles_);
    if (gameplay_->isPaused() || stage->getConfirmedWorld().tick - savedTick_ >= autosaveIntervalTicks)
        saveStage(*stage);
    if (shouldPrefetchSummary(stage->getConfirmedWorld())) {
        const match::StageRunner runner = stage->createRunner();
        summaryPrefetch_.start(stage->getSession().createPlayedSetup(runner), runner);
    }
    if (!wasPaused || gameplay_->isPaused() || players_.isSpectating()) return {};

    // Any player can resume, and every player then needs the field, whatever menu is open.
    io_.audio.newTrack = render::MusicTrack::Silence;
    return ui::ReplaceAllScenes{createPlayScene()};
}

void OnlineMatchFlow::saveStage(const net::OnlineStage& stage) {
    const int tick = stage.getConfirmedWorld().tick;
    if (!save_ || players_.isSpectating() || !stage.hasStageList() || std::exchange(savedTick_, tick) == tick)
        return;
    save_->save(stage.getSession(), players_.getLocalPlayers(), stage.createRunner());
}

bool OnlineMatchFlow::saveState() {
    if (const net::OnlineStage* stage = session_.findStage(); stage != nullptr && state_ == State::Playing) {
        saveStage(*stage);
        if (const int tick = stage->getConfirmedWorld().tick; std::exchange(recordedTick_, tick) != tick)
            stores_.replays.record(stage->getSession(), stage->createRunner());
    }
    return save_ && save_->isSaved();
}

ui::SceneTransition OnlineMatchFlow::abandonGame() {
    io_.toast.showUnlessImportant(
        ui::Toast::Type::Report,
        session_.isHost() ? translate("You have ended the game") : translate("The host has ended the game"),
        std::string{saveState() ? translate("The game is kept under CONTINUE.") : ""});
    stores_.saves.close();
    save_.reset();
    state_ = State::NoGame;
    return leaveFinishedMatch();
}

// The stores record a versus game for its winners.
bool OnlineMatchFlow::hasOwnResult(const match::StageCompletion& completion) const {
    const match::GameSession& game = completion.after;
    const bool isCompetitive = sim::gameModeDefinitions[game.getMode()].isCompetitive();
    return std::ranges::any_of(players_.getLocalPlayers(), [&](int index) {
        return index < game.getPlayers().size() &&
               (!isCompetitive || game.getPlayers()[index].team == game.getLeadingTeam());
    });
}

ui::OnlineParticipants OnlineMatchFlow::listParticipants() const {
    ui::OnlineParticipants participants;
    for (int index = 0; index < sim::maxPlayers; ++index) {
        participants.names[index] = players_.listNames()[index];
        participants.isRemote[index] = !players_.isSpectating() && !players_.isLocal(index);
    }
    return participants;
}

// Everything is written before a scene shows it, as in a local match.
ui::SceneTransition OnlineMatchFlow::finishStage(const net::StageFinished& finished) {
    const match::StageRunner& runner = *finished.runner;
    match::StageCompletion completion = finished.session.finishStage(runner);
    const store::StageRecords records =
        hasOwnResult(completion)
            ? recordScores(completion, storyStageId_, gameTitle_, players_.getLocalPlayers()[0])
            : store::StageRecords{};
    if (save_ && !players_.isSpectating()) {
        if (completion.isGameFinished())
            save_->remove(finished.session, completion.result.ticks);
        else
            save_->save(completion.after, players_.getLocalPlayers(), runner.getWorld().rules.friendlyFire);
    }
    stores_.replays.record(finished.session, runner);
    state_ = completion.isGameFinished() ? State::FinalResults : State::BetweenStages;
    intermissionTicksLeft_ =
        static_cast<int>(net::intermissionTimeout * sim::ticksPerSecond / std::chrono::seconds{1});

    ui::StageReport report =
        createStageReport(runner, std::move(completion), records, storyStageId_, std::move(summaryPrefetch_));
    report.online = listParticipants();
    match::Participation participation{.absences = finished.absences, .isOnline = true};
    for (const int index : players_.getLocalPlayers()) participation.isLocal[index] = true;
    recordAchievements(stores_, report, participation);
    return openResults(std::move(report));
}

ui::SceneTransition OnlineMatchFlow::openNextStage() {
    if (const match::GameSession* game = session_.findChoiceSession()) {
        choices_.open(*game);
        return ui::ReplaceAllScenes{ui::createExpeditionChoiceScene(io_, choices_, getSettings(), *game)};
    }
    return ui::ReplaceAllScenes{createOnlineWaitScene(io_, session_, intermissionTicksLeft_)};
}

ui::SceneTransition OnlineMatchFlow::leaveStoryResults(store::StoryStageId stageId) {
    ui::ScenePtr pages = createStoryEndingScene(stageId, ui::OpenLobby{});
    return pages ? ui::ReplaceAllScenes{std::move(pages)} : leaveFinishedMatch();
}

void OnlineMatchFlow::reportDesync(const net::DesyncHealed& desync) {
    stores_.queue.enqueue(
        {.key = "desync report",
         .errorHeading = markTranslatable("The report was not saved"),
         .run = [paths = stores_.paths, report = desync.report] { store::saveDesyncReport(paths, report); },
         .retryPolicy = io::RetryPolicy::Never,
         .lane = io::TaskLane::Media});
    io_.toast.showInfo(translate("Back in sync with the host"), {});
}

} // namespace tankcity::app

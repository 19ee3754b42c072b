#include "tankcity/store/save_store.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/timestamp.hpp"
#include "tankcity/store/pack.hpp"
#include "tankcity/store/score_keys.hpp"
#include "tankcity/store/stage_files.hpp"
#include "tankcity/store/stage_list.hpp"

#include <ranges>

namespace tankcity::store {

SaveStore::SaveStore(const GamePaths& paths, io::BackgroundTaskQueue& queue, ScoreStore& scores)
    : paths_(paths), queue_(queue), scores_(scores),
      files_({.directory = paths.getDataPath("runs"),
              .prefix = "run",
              .errorHeadings = {.readFailed = markTranslatable("A stored game could not be read"),
                                .saveFailed = markTranslatable("The game was not saved"),
                                .removeFailed = markTranslatable("The game was not removed")},
              .maxBytes = maxSaveGameBytes,
              .attachmentExtension = ".stages"},
             queue) {
    // Unreadable files leave the list when they are loaded, so this makes hasSavedGame() exact.
    for (const match::SessionId id : listIds())
        if (load(id)) break;
}

void SaveStore::save(const match::GameSession& session, sim::FriendlyFire friendlyFire, SaveKind kind) {
    write(session, session.createStageSetup(friendlyFire), {}, kind);
}

void SaveStore::save(const match::GameSession& session, const match::StageRunner& runner, SaveKind kind) {
    match::GameSession played = session;
    played.setLevel(runner.getLevel());
    write(played, played.createPlayedSetup(runner), runner.getProgress(), kind);
}

void SaveStore::removeTrials(match::SessionId keptId) {
    constexpr int maxCheckedCount = 8; // each is read, and a trial that far down the list is no clutter
    for (const match::SessionId id : listIds() | std::views::take(maxCheckedCount))
        if (const SaveGamePtr saveGame = id != keptId ? load(id) : nullptr;
            saveGame && saveGame->kind == SaveKind::Trial)
            remove(id);
}

void SaveStore::write(const match::GameSession& session, match::StageSetup setup,
                      match::StageProgress stageProgress, SaveKind kind) {
    std::string levelId = sim::gameModeDefinitions[session.getMode()].generatesStages()
                              ? makeRecordKey(setup).levelId
                              : paths_.makeLevelId(session.getStage().sourcePath);
    SaveGame saveGame{io::getUnixTime(), session.getStats(), std::move(levelId), std::move(setup),
                      std::move(stageProgress)};

    saveGame.kind = kind;
    if (kind != SaveKind::Online) saveGame.stats.wasRemote = {}; // the bots have played on

    // A list of stages stores those that remain, and a rotation all of its arenas.
    std::optional<int> firstListedStage;
    if (sim::getStageSource(session.getMode()) == sim::StageSource::List) {
        saveGame.contentId = session.getContentId();
        if (session.getStageNumber() < session.getStageCount())
            firstListedStage = session.getStageNumber() + 1;
    } else if (session.getMatchInfo().isRotation()) {
        firstListedStage = 1;
    } else if (!session.getMatchInfo().expedition) {
        saveGame.setup.matchInfo.stageCount = session.getStageNumber();
    }
    std::function<void(const std::filesystem::path&)> writeAttachment;
    if (firstListedStage)
        writeAttachment = [stages = session.getStageSequence(), stageNumber = *firstListedStage,
                           paths = paths_](const std::filesystem::path& file) {
            saveStageList(file, stages, stageNumber, paths);
        };

    open(session.getStats().id);
    files_.save(session.getStats().id, std::move(saveGame), std::move(writeAttachment));
}

SaveGamePtr SaveStore::load(match::SessionId id) {
    SaveGamePtr saveGame = files_.load(id);
    if (!saveGame || saveGame->stats.id == id) return saveGame;
    auto copy = std::make_shared<SaveGame>(*saveGame); // a file copied under another id is a separate game
    copy->stats.id = id;
    return copy;
}

std::string SaveStore::readPackTitle(const SaveGame& saveGame) const {
    return readPack(findPackDirectory(paths_.resolveLevelId(saveGame.levelId))).getTitle();
}

std::optional<ResumedGame> SaveStore::resume(match::SessionId id) {
    const SaveGamePtr saveGame = open(id) ? load(id) : nullptr;
    if (!saveGame) return std::nullopt;
    ResumedGame game{restoreSession(*saveGame), std::nullopt,
                     saveGame->kind == SaveKind::Online ? SaveKind::Permanent : saveGame->kind};
    if (saveGame->stageProgress.world) game.runner.emplace(saveGame->setup, saveGame->stageProgress);
    return game;
}

match::GameSession SaveStore::restoreSession(const SaveGame& saveGame) const {
    const match::MatchInfo& matchInfo = saveGame.setup.matchInfo;
    match::SessionState state = createSessionState(saveGame);
    if (!sim::gameModeDefinitions[matchInfo.mode].generatesStages())
        state.stage.sourcePath = paths_.resolveLevelId(saveGame.levelId);
    if (matchInfo.isRotation())
        state.stages = match::StageSequence{std::async(std::launch::async, loadRotation, matchInfo.mode,
                                                       files_.getAttachmentPath(saveGame.stats.id), paths_)};
    if (sim::getStageSource(matchInfo.mode) != sim::StageSource::List)
        return match::GameSession{std::move(state)};

    if (matchInfo.stageNumber < matchInfo.stageCount)
        state.stages = match::StageSequence{std::async(std::launch::async, loadRemainingStages, saveGame,
                                                       files_.getAttachmentPath(saveGame.stats.id), paths_)};
    if (!state.contentId)
        state.contentId = matchInfo.stageCount == 1
                              ? level::ContentId{saveGame.setup.level}
                              : readContentId(findPackDirectory(state.stage.sourcePath));
    return match::GameSession{std::move(state)};
}

bool SaveStore::open(match::SessionId id) {
    if (openId_ != id) close();
    if (!files_.open(id)) return false;
    openId_ = id;
    return true;
}

void SaveStore::close() {
    if (const std::optional<match::SessionId> id = std::exchange(openId_, std::nullopt)) files_.close(*id);
}

void SaveStore::remove(match::SessionId id) {
    files_.remove(id, [&scores = scores_] { scores.flush(); });
}

} // namespace tankcity::store

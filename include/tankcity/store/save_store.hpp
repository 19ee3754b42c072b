#pragma once

#include "tankcity/io/id_file_set.hpp"
#include "tankcity/store/save_game.hpp"
#include "tankcity/store/score_store.hpp"

namespace tankcity::store {

struct ResumedGame {
    match::GameSession session;
    std::optional<match::StageRunner> runner; // absent if the game was saved before its stage's first tick
    SaveKind kind = SaveKind::Permanent;
};

// The saved games in runs/. At most one is open, and other processes neither list nor resume that one.
class SaveStore {
public:
    // `scores` must outlive this store.
    SaveStore(const GamePaths& paths, io::BackgroundTaskQueue& queue, ScoreStore& scores);

    // Both open the game in place of any other. The first saves it at the start of its current stage.
    void save(const match::GameSession& session, sim::FriendlyFire friendlyFire,
              SaveKind kind = SaveKind::Permanent);
    void save(const match::GameSession& session, const match::StageRunner& runner,
              SaveKind kind = SaveKind::Permanent);

    // Removes the recent saves of SaveKind::Trial, other than `keptId`.
    void removeTrials(match::SessionId keptId);

    // Newest first, without the games that another process has open. It reads no file.
    std::vector<match::SessionId> listIds() const { return files_.listIds(); }
    bool hasSavedGame() const { return !listIds().empty(); }

    // Returns null if the file is missing or unreadable.
    SaveGamePtr load(match::SessionId id);

    // Reads the manifest of the pack that `saveGame` was started in.
    std::string readPackTitle(const SaveGame& saveGame) const;

    // Opens the game in place of any other. Returns nullopt if another process has it open, or if load()
    // returns null.
    std::optional<ResumedGame> resume(match::SessionId id);

    // Lets other processes resume the open game, once its last save is written.
    void close();

    // The file stays until the scores are written, so that a finished game and its score are never both lost.
    void remove(match::SessionId id);

    // Whether a write in the Saves lane is unfinished. Replays and screenshots do not count.
    bool isSaving() const { return !queue_.isIdle(io::TaskLane::Saves); }

    // Returns the error of the game's last write, if that failed.
    std::optional<io::TaskFailure> findFailure(match::SessionId id) const { return files_.findFailure(id); }

private:
    bool open(match::SessionId id);
    void write(const match::GameSession& session, match::StageSetup setup, match::StageProgress stageProgress,
               SaveKind kind);
    match::GameSession restoreSession(const SaveGame& saveGame) const;

    GamePaths paths_;
    io::BackgroundTaskQueue& queue_;
    ScoreStore& scores_;
    io::IdFileStore<SaveGame, readSaveGame, writeSaveGame> files_;
    std::optional<match::SessionId> openId_;
};

} // namespace tankcity::store

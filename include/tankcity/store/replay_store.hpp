#pragma once

#include "tankcity/match/stage_runner.hpp"
#include "tankcity/store/replay_file.hpp"
#include "tankcity/store/score_store.hpp"

namespace tankcity::store {

inline constexpr int maxRecentReplayCount = 50;

// A file in the store, with its header or its error.
struct ReplayEntry {
    std::filesystem::path file;
    bool isPinned = false;
    bool isRecord = false;        // it is the replay of a best score, and is never pruned
    std::optional<ReplayId> id{}; // from the file name, if the game wrote it
    std::optional<match::ReplayHeader> header{};
    std::optional<FileError> error{};
};

// The player's replays. Those in the directory itself are pinned. The game records into `recent/`, and prunes
// only its own files there.
class ReplayStore {
public:
    // `scores` must outlive this store.
    ReplayStore(const GamePaths& paths, io::BackgroundTaskQueue& queue, ScoreStore& scores);

    const std::filesystem::path& getDirectory() const { return directory_; }

    // Writes the replay of the session's current attempt, in place of an earlier one of that attempt. Then it
    // prunes the oldest replays that are no record's, so record a finished stage's score first. It does
    // nothing if `runner` has an incomplete input log, and prunes nothing if the scores are unreadable.
    void record(const match::GameSession& session, const match::StageRunner& runner);

    // Whether listReplays() may still lack a replay that is being written.
    bool isWriting() const { return !queue_.isIdle(io::TaskLane::Media); }

    // Newest first.
    std::vector<ReplayEntry> listReplays() const;

    // Returns the pinned or recent file of `id`, or nullopt if there is none. It reads no file.
    std::optional<std::filesystem::path> findFile(const ReplayId& id) const;

    // Pins a replay, or makes it the newest of the recent ones. Throws FileError.
    void togglePinned(ReplayEntry& replay) const;

private:
    std::filesystem::path directory_;
    std::filesystem::path recentDirectory_;
    io::BackgroundTaskQueue& queue_;
    ScoreStore& scores_;
};

} // namespace tankcity::store

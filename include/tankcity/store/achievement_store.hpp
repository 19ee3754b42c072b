#pragma once

#include "tankcity/io/shared_file.hpp"
#include "tankcity/store/achievement_log.hpp"
#include "tankcity/store/game_paths.hpp"

#include <deque>

namespace tankcity::store {

// achievements.json: the achievements and the statistics.
class AchievementStore {
public:
    AchievementStore(const GamePaths& paths, io::BackgroundTaskQueue& queue);

    const AchievementLog& getLog() const { return log_; }

    // Reads what other processes have saved.
    void reload() { log_ = file_.load(); }

    // A second call for the same stage counts nothing twice.
    void recordStage(const match::FinishedStage& stage);

    void unlock(match::Achievement achievement);

    // Returns each achievement that this process has earned once, oldest first, and then null.
    const match::AchievementInfo* popNewlyEarned();

private:
    // `change` is also applied to the file's current content, and must be idempotent.
    void update(const io::SharedFile<AchievementLog>::Change& change);

    io::SharedFile<AchievementLog> file_;
    AchievementLog log_;
    std::deque<const match::AchievementInfo*> newlyEarned_;
};

} // namespace tankcity::store

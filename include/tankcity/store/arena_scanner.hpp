#pragma once

#include "tankcity/store/game_paths.hpp"
#include "tankcity/store/level_file.hpp"

namespace tankcity::store {

// Searches all levels for arenas, the shipped ones first. Each file must be parsed for that, so it works in
// batches.
class ArenaScanner {
public:
    explicit ArenaScanner(const GamePaths& paths);

    bool isFinished() const { return nextIndex_ == files_.size(); }

    // Reads one IoBudget of files, and returns the arenas among them.
    std::vector<LevelFile> scanNextBatch();

private:
    std::vector<LevelFile> files_;
    std::size_t nextIndex_ = 0;
};

} // namespace tankcity::store

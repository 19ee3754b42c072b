#include "tankcity/store/arena_scanner.hpp"

#include "tankcity/store/pack_scan.hpp"

namespace tankcity::store {

namespace fs = std::filesystem;

ArenaScanner::ArenaScanner(const GamePaths& paths) {
    for (const fs::path& root : {paths.gameLevels, paths.getUserLevelDirectory()})
        for (PackListing& listing : listPacks(root))
            std::ranges::move(listing.files, std::back_inserter(files_));
    std::stable_partition(files_.begin(), files_.end(),
                          [arenaDirectory = paths.getArenaDirectory() / ""](const LevelFile& file) {
                              return file.getPath().native().starts_with(arenaDirectory.native());
                          });
}

std::vector<LevelFile> ArenaScanner::scanNextBatch() {
    std::vector<LevelFile> arenas;
    for (IoBudget budget; !isFinished() && !budget.isSpent(); ++nextIndex_) {
        LevelFile file = std::move(files_[nextIndex_]);
        file.read();
        budget.spendOn(file);
        if (file.level && sim::gameModeDefinitions[file.level->getMode()].isCompetitive())
            arenas.push_back(std::move(file));
    }
    return arenas;
}

} // namespace tankcity::store

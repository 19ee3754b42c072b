#include "tankcity/ui/browser_records.hpp"

#include <set>

namespace tankcity::ui {

store::LevelRecord findLevelRecord(const LibraryServices& services, const store::LevelCatalog& catalog,
                                   std::size_t fileIndex) {
    const sim::LevelPtr& level = catalog.getFiles()[fileIndex].level;
    if (!level) return {};
    return services.scores.findRecord(*level, catalog.getContentId(fileIndex), services.sessions.getRoster(),
                                      services.settings.getSettings().getGameOptions(level->getMode()));
}

std::vector<std::size_t> countClearedLevels(const LibraryServices& services,
                                            const store::LevelCatalog& catalog) {
    std::set<level::ContentHash> recordedHashes;
    for (const store::StageRecord& record : services.scores.getProgress().stages)
        if (const auto hash = level::ContentId::parseKey(record.levelId)) recordedHashes.insert(*hash);
    std::vector<std::size_t> counts;
    for (const store::LevelPack& pack : catalog.getPacks()) {
        std::size_t& count = counts.emplace_back();
        for (std::size_t index = pack.firstIndex; pack.contains(index); ++index)
            if (recordedHashes.contains(catalog.getContentId(index).getHash()) &&
                findLevelRecord(services, catalog, index).isCleared)
                ++count;
    }
    return counts;
}

} // namespace tankcity::ui

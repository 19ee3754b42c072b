#include "tankcity/store/record_migration.hpp"

#include "tankcity/io/files.hpp"
#include "tankcity/store/score_keys.hpp"
#include "tankcity/store/stage_files.hpp"

#include <map>
#include <set>

namespace tankcity::store {

void migrateRecordKeys(Progress& progress, const GamePaths& paths) {
    std::map<std::string, std::optional<level::ContentId>> contentIds;
    const auto migrateKey = [&](std::string& key, sim::GameOptions& options) {
        if (key.empty() || level::ContentId::parseKey(key) || key.starts_with(rotationKeyPrefix) ||
            key.starts_with(expeditionKeyPrefix))
            return;
        if (key.starts_with(endlessPackId)) {
            options = level::ContentId{}.resolveOptions(options);
            return;
        }
        const auto [entry, isNew] = contentIds.try_emplace(key);
        std::optional<level::ContentId>& content = entry->second;
        if (isNew) content = readContentId(paths.resolveLevelId(key));
        if (!content) return;
        key = content->toKey();
        options = content->resolveOptions(options);
    };
    for (StageRecord& stage : progress.stages) migrateKey(stage.levelId, stage.options);

    // Without a level that was played before and does not load now, a pack would get another pack's id.
    std::set<std::filesystem::path> incompletePacks;
    for (const auto& [key, content] : contentIds)
        if (const std::filesystem::path path = paths.resolveLevelId(key); !content && io::pathExists(path))
            incompletePacks.insert(path.parent_path());
    for (ScoreTable& table : progress.tables)
        if (!incompletePacks.contains(paths.resolveLevelId(table.packId)))
            migrateKey(table.packId, table.options);
    progress.merge({}); // two paths may have had the same content
}

} // namespace tankcity::store

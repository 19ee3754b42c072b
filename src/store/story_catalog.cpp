#include "tankcity/store/story_catalog.hpp"

#include "tankcity/io/files.hpp"

#include <algorithm>

namespace tankcity::store {

bool hasPlacedEnemy(const sim::Level& level, sim::EnemyKind kind) {
    if (kind == sim::EnemyKind::Depot) return !level.mission.targets.empty();
    if (kind == sim::EnemyKind::Turret) return !level.mission.turrets.empty();
    return std::ranges::contains(level.wave.arrivals, kind, &sim::Arrival::kind);
}

EnemyKinds StoryCatalog::listNewEnemies(StoryStageId id) const {
    EnemyKinds kinds;
    for (const sim::EnemyTraits& enemy : sim::enemyTraits) {
        const auto firstStage = std::ranges::find_if(stages, [&](const StoryStage& stage) {
            return (stage.id == id || !stage.id.isSecret()) && hasPlacedEnemy(*stage.file.level, enemy.kind);
        });
        if (enemy.kind != sim::EnemyKind::Basic && firstStage != stages.end() && firstStage->id == id)
            kinds.add(enemy.kind);
    }
    return kinds;
}

bool StoryCatalog::isUnlocked(StoryStageId id, const StoryProgress& progress) const {
    if (id.isSecret()) return progress.countChapterMedals(id.chapter) >= secretStageMedalCount;
    bool isPreviousWon = true;
    for (const StoryStage& stage : stages)
        if (stage.id < id && !stage.id.isSecret()) isPreviousWon = progress.getMedals(stage.id).hasWon;
    return isPreviousWon || progress.getMedals(id).hasWon;
}

StoryStageId StoryCatalog::findCurrentStage(const StoryProgress& progress) const {
    StoryStageId current = stages.front().id;
    for (const StoryStage& stage : stages) {
        if (stage.id.isSecret() || !isUnlocked(stage.id, progress)) continue;
        current = stage.id;
        if (!progress.getMedals(current).hasWon) break;
    }
    return current;
}

StoryStageId StoryCatalog::findNextStage(StoryStageId id, const StoryProgress& progress) const {
    for (const StoryStage& stage : stages)
        if (stage.id > id && isUnlocked(stage.id, progress)) return stage.id;
    return id;
}

StoryCatalog readStoryCatalog(const GamePaths& paths) {
    StoryCatalog catalog;
    for (const std::filesystem::path& path : io::listFiles(paths.getStoryDirectory())) {
        const std::optional<StoryStageId> id = parseStoryStageId(path);
        if (path.extension() != ".txt" || (!id && !path.filename().string().starts_with("0-1-"))) continue;
        LevelFile file{{path}};
        file.read();
        if (!catalog.firstError) catalog.firstError = file.error;
        if (!file.level || file.level->getMode() != sim::GameMode::Campaign) continue;
        if (!id)
            catalog.tutorial = std::move(file);
        else if (!std::ranges::contains(catalog.stages, *id, &StoryStage::id))
            catalog.stages.push_back({*id, std::move(file)});
    }
    std::ranges::sort(catalog.stages, {}, &StoryStage::id);
    return catalog;
}

std::optional<StoryStage> findStoryStageByContent(const match::GameSession& session, const GamePaths& paths) {
    if (session.getMode() != sim::GameMode::Campaign || session.getStageCount() != 1) return std::nullopt;
    for (StoryStage& stage : readStoryCatalog(paths).stages)
        if (*stage.file.level == session.getLevel()) return std::move(stage);
    return std::nullopt;
}

bool hasStoryStages(const GamePaths& paths) {
    return std::ranges::any_of(
        io::listFiles(paths.getStoryDirectory()),
        [](const std::filesystem::path& path) { return parseStoryStageId(path).has_value(); });
}

} // namespace tankcity::store

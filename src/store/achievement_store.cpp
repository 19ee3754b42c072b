#include "tankcity/store/achievement_store.hpp"

#include "tankcity/io/timestamp.hpp"

namespace tankcity::store {

AchievementStore::AchievementStore(const GamePaths& paths, io::BackgroundTaskQueue& queue)
    : file_({.file = paths.getDataPath("achievements.json"),
             .readErrorHeading = markTranslatable("The achievements could not be read"),
             .writeErrorHeading = markTranslatable("The achievements were not saved"),
             .maxBytes = maxAchievementLogBytes,
             .parse = readAchievementLog,
             .serialize = writeAchievementLog,
             .merge = [](AchievementLog& stored, const AchievementLog& pending) { stored.merge(pending); }},
            queue),
      log_(file_.load()) {}

void AchievementStore::recordStage(const match::FinishedStage& stage) {
    Statistics statistics = computeStatistics(stage);
    if (statistics.counts.empty()) return;
    const match::SessionStats& stats = stage.completion.before.getStats();
    update([id = StageId{stats.id, stats.ticks}, statistics = std::move(statistics),
            measures = measureAchievements(stage), timestamp = io::getUnixTime()](AchievementLog& log) {
        for (const match::AchievementMeasure& measure : measures) log.addMeasure(measure, timestamp);
        log.addStage(id, statistics);
    });
}

void AchievementStore::unlock(match::Achievement achievement) {
    const match::AchievementInfo& info = getAchievementInfo(achievement);
    if (log_.findTimestamp(info)) return;
    update([measure = match::AchievementMeasure{&info, info.goal},
            timestamp = io::getUnixTime()](AchievementLog& log) { log.addMeasure(measure, timestamp); });
}

const match::AchievementInfo* AchievementStore::popNewlyEarned() {
    if (newlyEarned_.empty()) return nullptr;
    const match::AchievementInfo* achievement = newlyEarned_.front();
    newlyEarned_.pop_front();
    return achievement;
}

void AchievementStore::update(const io::SharedFile<AchievementLog>::Change& change) {
    const AchievementLog previous = log_;
    change(log_);
    file_.update(change);
    for (const match::AchievementInfo& achievement : match::listAchievements())
        if (log_.findTimestamp(achievement) && !previous.findTimestamp(achievement))
            newlyEarned_.push_back(&achievement);
}

} // namespace tankcity::store

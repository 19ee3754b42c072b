#include "tankcity/store/achievement_log.hpp"

namespace tankcity::store {
namespace {

// Returns false if `stage` is not later than the entry of its game.
bool markStageCounted(std::vector<StageId>& stages, StageId stage) {
    if (const auto found = std::ranges::find(stages, stage.sessionId, &StageId::sessionId);
        found != stages.end()) {
        if (found->startTick >= stage.startTick) return false;
        stages.erase(found);
    }
    stages.push_back(stage);
    if (stages.size() > AchievementLog::maxCountedGameCount)
        stages.erase(stages.begin(), stages.end() - AchievementLog::maxCountedGameCount);
    return true;
}

} // namespace

void AchievementRecord::merge(const AchievementRecord& other) {
    if (other.timestamp && (!timestamp || other.timestamp < timestamp)) timestamp = other.timestamp;
    best = std::max(best, other.best);
    keys.insert_range(other.keys);
}

std::optional<std::uint64_t> AchievementLog::findTimestamp(const match::AchievementInfo& achievement) const {
    const auto found = records.find(std::string{achievement.name});
    return found == records.end() ? std::nullopt : found->second.timestamp;
}

int AchievementLog::getProgress(const match::AchievementInfo& achievement) const {
    const auto found = records.find(std::string{achievement.name});
    if (found == records.end()) return 0;
    const AchievementRecord& record = found->second;
    if (record.timestamp) return achievement.goal;
    const bool countsKeys = achievement.progressKind == match::ProgressKind::DistinctKeys;
    return std::min(countsKeys ? static_cast<int>(record.keys.size()) : record.best, achievement.goal);
}

int AchievementLog::countEarned() const {
    return static_cast<int>(std::ranges::count_if(match::listAchievements(), [&](const auto& achievement) {
        return findTimestamp(achievement).has_value();
    }));
}

Statistics AchievementLog::sumStatistics() const {
    Statistics sum;
    for (const auto& [id, statistics] : tallies) sum.add(statistics);
    return sum;
}

void AchievementLog::addMeasure(const match::AchievementMeasure& measure, std::uint64_t timestamp) {
    const match::AchievementInfo& achievement = *measure.achievement;
    AchievementRecord& record = records[std::string{achievement.name}];
    if (record.timestamp) return;
    if (achievement.progressKind == match::ProgressKind::DistinctKeys)
        record.keys.insert(measure.value);
    else
        record.best = std::max(record.best, measure.value);
    if (getProgress(achievement) == achievement.goal) record.timestamp = timestamp;
}

void AchievementLog::addStage(StageId stage, const Statistics& statistics) {
    if (!markStageCounted(countedStages, stage)) return;
    if (tallies.empty()) tallies[stage.sessionId + static_cast<std::uint64_t>(stage.startTick)] = {};
    tallies.begin()->second.add(statistics);
}

void AchievementLog::merge(const AchievementLog& other) {
    for (const auto& [name, record] : other.records) records[name].merge(record);
    for (const auto& [id, statistics] : other.tallies)
        for (const auto& [name, amount] : statistics.counts) {
            std::uint64_t& count = tallies[id].counts[name];
            count = std::max(count, amount);
        }
    for (const StageId stage : other.countedStages) markStageCounted(countedStages, stage);
}

} // namespace tankcity::store

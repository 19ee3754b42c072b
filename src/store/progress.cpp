#include "tankcity/store/progress.hpp"

#include <algorithm>
#include <map>

namespace tankcity::store {
namespace {

auto findStageIterator(auto& stages, std::string_view levelId, sim::GameOptions options) {
    return std::ranges::find_if(stages, [&](const StageRecord& stage) {
        return stage.levelId == levelId && stage.options == options;
    });
}

auto findTableIterator(auto& tables, const ScoreTable& key) {
    return std::ranges::find_if(tables, [&](const ScoreTable& table) { return table.hasSameKey(key); });
}

// Of equal scores an unassisted one is better, and otherwise the earlier one stays.
void mergeResult(LevelRecord& record, const LevelRecord& result) {
    const bool isCleared = record.isCleared || result.isCleared;
    const bool isFaster = result.bestTicks && (!record.bestTicks || result.bestTicks < record.bestTicks);
    const LevelRecord fastest = isFaster ? result : record;
    const auto getRank = [](Score score) { return std::pair{score.points, !score.isAssisted}; };
    if (getRank(result.best) > getRank(record.best)) record = result;
    record.isCleared = isCleared;
    record.bestTicks = fastest.bestTicks;
    record.bestTimeReplay = fastest.bestTimeReplay;
}

void mergeRecord(StageRecord& record, const StageRecord& other) {
    for (const match::PlayerConfig playerConfig : match::allPlayerConfigs)
        mergeResult(record.records[playerConfig], other.records[playerConfig]);
}

void mergeTable(ScoreTable& table, const ScoreTable& other) {
    table.mode = other.mode;
    table.name = other.name;
    std::vector<HighScoreEntry>& scores = table.scores;
    for (const HighScoreEntry& entry : other.scores) {
        const auto existing = std::ranges::find(scores, entry.sessionId, &HighScoreEntry::sessionId);
        if (existing == scores.end())
            scores.push_back(entry);
        else if (entry.score.points > existing->score.points)
            *existing = entry;
        std::ranges::stable_sort(scores, std::greater{},
                                 [](const HighScoreEntry& row) { return row.score.points; });
        scores.resize(std::min(scores.size(), maxHighScoreCount));
    }
}

// Appends `others` to `entries`, and merges those with equal keys into the first of them.
template <class Entry>
void mergeByKey(std::vector<Entry>& entries, const std::vector<Entry>& others, auto makeKey,
                auto mergeEntry) {
    entries.append_range(others);
    std::map<decltype(makeKey(Entry{})), std::size_t> indices;
    std::vector<Entry> merged;
    for (Entry& entry : entries) {
        if (const auto [index, isNew] = indices.try_emplace(makeKey(entry), merged.size()); isNew)
            merged.push_back(std::move(entry));
        else
            mergeEntry(merged[index->second], entry);
    }
    entries = std::move(merged);
}

} // namespace

const StageRecord* Progress::findStage(std::string_view levelId, sim::GameOptions options) const {
    const auto found = findStageIterator(stages, levelId, options);
    return found != stages.end() ? &*found : nullptr;
}

const ScoreTable* Progress::findTable(const ScoreTable& key) const {
    const auto found = findTableIterator(tables, key);
    return found != tables.end() ? &*found : nullptr;
}

LevelRecord Progress::findRecord(const RecordKey& key) const {
    const StageRecord* stage = findStage(key.levelId, key.options);
    return stage != nullptr ? stage->records[key.playerConfig] : LevelRecord{};
}

void Progress::recordStage(const std::string& levelId, sim::GameOptions options,
                           match::PlayerConfig playerConfig, const LevelRecord& result) {
    auto stage = findStageIterator(stages, levelId, options);
    if (stage == stages.end()) stage = stages.insert(stage, {levelId, options});
    mergeResult(stage->records[playerConfig], result);
}

void Progress::recordScores(const ScoreTable& entries) {
    auto table = findTableIterator(tables, entries);
    if (table == tables.end())
        table = tables.insert(table, {entries.packId, entries.playerConfig, entries.options});
    mergeTable(*table, entries);
}

void Progress::setInitials(match::SessionId sessionId, const std::string& newInitials) {
    initials = newInitials;
    for (ScoreTable& table : tables)
        for (HighScoreEntry& score : table.scores)
            if (score.sessionId == sessionId) score.initials = newInitials;
}

void Progress::merge(const Progress& other) {
    if (other.initials != defaultInitials) initials = other.initials;
    for (const StoryRecord& record : other.story.records) story.addMedals(record.id, record.medals);
    expedition.merge(other.expedition);
    mergeByKey(
        stages, other.stages,
        [](const StageRecord& stage) {
            return std::tuple{stage.levelId, stage.options.ruleSet, stage.options.difficulty};
        },
        mergeRecord);
    mergeByKey(
        tables, other.tables,
        [](const ScoreTable& table) {
            return std::tuple{table.packId, table.playerConfig, table.options.ruleSet,
                              table.options.difficulty};
        },
        mergeTable);
}

} // namespace tankcity::store

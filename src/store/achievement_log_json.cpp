#include "tankcity/match/replay.hpp"
#include "tankcity/match/versioned_json.hpp"
#include "tankcity/store/achievement_log.hpp"

namespace tankcity::store {
namespace {

constexpr match::FileFormat achievementLogFormat{"achievements", 3};

struct StoredAchievement {
    std::string name;
    std::optional<std::uint64_t> timestamp{};
    int best = 0;
    std::vector<int> keys{};

    static void visitFields(auto& self, auto& visit) {
        visit("name", self.name);
        visit("date", self.timestamp);
        visit("best", self.best);
        visit("keys", self.keys);
    }
};

struct StoredCount {
    std::string name;
    std::uint64_t count = 0;

    static void visitFields(auto& self, auto& visit) {
        visit("name", self.name);
        visit("count", self.count);
    }
};

struct StoredTally {
    std::uint64_t id = 0;
    std::vector<StoredCount> counts{};

    static void visitFields(auto& self, auto& visit) {
        visit("id", self.id);
        visit("counts", self.counts);
    }
};

// AchievementLog, with lists for its maps.
struct StoredAchievementLog {
    std::vector<StoredAchievement> achievements;
    std::vector<StoredTally> tallies;
    std::vector<StageId> countedStages;

    static void visitFields(auto& self, auto& visit) {
        visit("achievements", self.achievements);
        visit("statistics", self.tallies);
        visit("countedStages", self.countedStages);
    }
};

} // namespace

io::PartialParseResult<AchievementLog> readAchievementLog(std::string_view bytes) {
    const nlohmann::json json = match::parseVersionedJson(achievementLogFormat, bytes);
    io::PartialParseResult<AchievementLog> result;
    StoredAchievementLog stored;
    match::JsonReader{json, &result.errors}.read(stored);

    // Returns `value`, or `max` with an error.
    const auto clampValue = [&](std::uint64_t value, std::uint64_t max, std::string_view field,
                                const std::string& name) {
        if (value > max)
            result.errors.push_back(formatText("the {} of {} is {}, expected at most {}", field,
                                               match::formatJsonValue(name), value, max));
        return std::min(value, max);
    };
    AchievementLog& log = result.value;
    for (StoredAchievement& entry : stored.achievements) {
        if (entry.timestamp)
            entry.timestamp = clampValue(*entry.timestamp, match::maxTimestamp, "date", entry.name);
        log.records[entry.name].merge({entry.timestamp, entry.best, {entry.keys.begin(), entry.keys.end()}});
    }
    for (const StoredTally& tally : stored.tallies)
        for (const StoredCount& entry : tally.counts)
            log.tallies[tally.id].counts[entry.name] =
                clampValue(entry.count, Statistics::maxCount, "count", entry.name);
    log.merge({.countedStages = std::move(stored.countedStages)});
    return result;
}

std::string writeAchievementLog(const AchievementLog& log) {
    StoredAchievementLog stored{{}, {}, log.countedStages};
    for (const auto& [name, record] : log.records)
        stored.achievements.push_back(
            {name, record.timestamp, record.best, {record.keys.begin(), record.keys.end()}});
    for (const auto& [id, statistics] : log.tallies) {
        stored.tallies.push_back({id});
        for (const auto& [name, count] : statistics.counts)
            stored.tallies.back().counts.push_back({name, count});
    }
    return match::addFormatHeader(achievementLogFormat, match::toJson(stored)).dump(2) + '\n';
}

} // namespace tankcity::store

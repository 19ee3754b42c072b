#pragma once

#include "tankcity/io/partial_parse_result.hpp"
#include "tankcity/store/statistics.hpp"

#include <set>

// The content of achievements.json. Every change to it is idempotent.
namespace tankcity::store {

inline constexpr std::size_t maxAchievementLogBytes = std::size_t{4} << 20U;

struct AchievementRecord {
    std::optional<std::uint64_t> timestamp{}; // when it was earned
    int best = 0;                             // for ProgressKind::BestStage
    std::set<int> keys{};                     // for ProgressKind::DistinctKeys

    // Keeps the earlier timestamp.
    void merge(const AchievementRecord& other);

    friend bool operator==(const AchievementRecord&, const AchievementRecord&) = default;
};

// Identifies a stage of a game, however often it is resumed or restarted.
struct StageId {
    match::SessionId sessionId = 0;
    int startTick = 0; // SessionStats::ticks, which rises with each stage

    friend bool operator==(StageId, StageId) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("game", self.sessionId);
        visit("startTick", self.startTick);
    }
};

struct AchievementLog {
    static constexpr std::size_t maxCountedGameCount = 200;

    // By AchievementInfo::name. Names that this release does not know are kept.
    std::map<std::string, AchievementRecord> records{};
    // A file that is begun adds a tally with a new id, and only the first tally of a file grows. So a pending
    // file can be merged any number of times.
    std::map<std::uint64_t, Statistics> tallies{};
    std::vector<StageId> countedStages{}; // the last of each recent game, oldest first

    // Returns nullopt unless it is earned.
    std::optional<std::uint64_t> findTimestamp(const match::AchievementInfo& achievement) const;
    // From 0 to achievement.goal.
    int getProgress(const match::AchievementInfo& achievement) const;
    int countEarned() const;
    Statistics sumStatistics() const;

    // Earns the achievement at `timestamp` if `value` completes its progress.
    void addMeasure(const match::AchievementMeasure& measure, std::uint64_t timestamp);
    // Does nothing if that stage, or a later one of its game, is counted already.
    void addStage(StageId stage, const Statistics& statistics);
    void merge(const AchievementLog& other);

    friend bool operator==(const AchievementLog&, const AchievementLog&) = default;
};

// Throws FormatError.
io::PartialParseResult<AchievementLog> readAchievementLog(std::string_view bytes);
std::string writeAchievementLog(const AchievementLog& log);

} // namespace tankcity::store

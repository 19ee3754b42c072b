#pragma once

#include "tankcity/io/partial_parse_result.hpp"
#include "tankcity/match/session_state.hpp"
#include "tankcity/store/expedition_progress.hpp"
#include "tankcity/store/story_progress.hpp"

// Cleared stages and best scores: progress.json (docs/saved-files.md). Levels and packs are keyed by
// ContentId::toKey() and ContentId::resolveOptions().
namespace tankcity::store {

inline constexpr std::size_t maxHighScoreCount = 10;
inline constexpr std::size_t maxProgressBytes = std::size_t{16} << 20U;
inline constexpr std::string_view defaultInitials = "---";

struct Score {
    int points = 0;
    bool isAssisted = false;

    friend bool operator==(Score, Score) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("points", self.points);
        visit("assisted", self.isAssisted);
    }
};

// Identifies the replay of one attempt at a stage or round, or without `attempt` all the replays of the game.
struct ReplayId {
    match::SessionId sessionId = 0;
    std::optional<int> attempt{}; // SessionStats::attempt

    friend auto operator<=>(const ReplayId&, const ReplayId&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("run", self.sessionId);
        visit("attempt", self.attempt);
    }
};

// What one PlayerConfig has achieved on a level.
struct LevelRecord {
    Score best{};
    bool isCleared = false;
    std::optional<ReplayId> replay{};         // of `best`
    std::optional<int> bestTicks{};           // of the quickest unassisted win of a stage
    std::optional<ReplayId> bestTimeReplay{}; // of `bestTicks`, if that was set in Story

    friend bool operator==(const LevelRecord&, const LevelRecord&) = default;

    static void visitFields(auto& self, auto& visit) {
        Score::visitFields(self.best, visit);
        visit("cleared", self.isCleared);
        visit("replay", self.replay);
        visit("ticks", self.bestTicks);
        visit("timeReplay", self.bestTimeReplay);
    }
};

struct RecordKey {
    std::string levelId;
    sim::GameOptions options;
    match::PlayerConfig playerConfig;
};

struct StageRecord {
    std::string levelId;
    sim::GameOptions options{};
    EnumArray<match::PlayerConfig, LevelRecord, match::allPlayerConfigs.size()> records{};

    friend bool operator==(const StageRecord&, const StageRecord&) = default;

    // Empty records are not written.
    template <class Self>
    static void visitFields(Self& self, auto& visit) {
        visit("level", self.levelId);
        visit("variant", self.options);
        for (const match::PlayerConfig playerConfig : match::allPlayerConfigs)
            if (!std::is_const_v<Self> || self.records[playerConfig] != LevelRecord{})
                visit(toString(playerConfig), self.records[playerConfig]);
    }
};

struct HighScoreEntry {
    match::SessionId sessionId = 0;
    std::string initials;
    Score score;
    int stage = 1; // the last that was played
    bool isWon = false;
    std::optional<Seed> endlessSeed{};
    std::optional<int> roundsLost{}; // in a duel

    friend bool operator==(const HighScoreEntry&, const HighScoreEntry&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("run", self.sessionId);
        visit("initials", self.initials);
        Score::visitFields(self.score, visit);
        visit("stage", self.stage);
        visit("won", self.isWon);
        visit("endlessSeed", self.endlessSeed);
        visit("roundsLost", self.roundsLost);
    }
};

struct ScoreTable {
    std::string packId;
    match::PlayerConfig playerConfig = match::PlayerConfig::Solo;
    sim::GameOptions options{};
    sim::GameMode mode = sim::GameMode::Campaign;
    std::string name{}; // of the level, arena or pack directory; empty in endless mode and in a rotation
    std::vector<HighScoreEntry> scores{}; // best first

    bool hasSameKey(const ScoreTable& other) const {
        return packId == other.packId && playerConfig == other.playerConfig && options == other.options;
    }

    friend bool operator==(const ScoreTable&, const ScoreTable&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("pack", self.packId);
        visit("crew", self.playerConfig);
        visit("variant", self.options);
        visit("mode", self.mode);
        visit("name", self.name);
        visit("scores", self.scores);
    }
};

// Every change is idempotent and never lowers a score, so it can be applied again to whatever another process
// has saved meanwhile.
struct Progress {
    std::string initials{defaultInitials}; // the latest entered
    std::vector<StageRecord> stages;
    std::vector<ScoreTable> tables;
    StoryProgress story;
    ExpeditionProgress expedition;

    // Both return null if there is none.
    const StageRecord* findStage(std::string_view levelId, sim::GameOptions options) const;
    const ScoreTable* findTable(const ScoreTable& key) const;

    // Returns an empty record if there is none.
    LevelRecord findRecord(const RecordKey& key) const;

    void recordStage(const std::string& levelId, sim::GameOptions options, match::PlayerConfig playerConfig,
                     const LevelRecord& result);

    // Adds the scores of `entries` to the table with the same key. A table has at most one score of a game.
    void recordScores(const ScoreTable& entries);

    void setInitials(match::SessionId sessionId, const std::string& newInitials);

    // Adds all the records and scores of `other`, and combines any entries that have the same key.
    void merge(const Progress& other);

    friend bool operator==(const Progress&, const Progress&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("initials", self.initials);
        visit("stages", self.stages);
        visit("tables", self.tables);
        visit("story", self.story.records);
        visit("expedition", self.expedition);
    }
};

// Throws FormatError if `bytes` are not a progress file, or are from a newer release.
io::PartialParseResult<Progress> readProgress(std::string_view bytes);
std::string writeProgress(const Progress& progress);

} // namespace tankcity::store

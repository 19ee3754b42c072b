#pragma once

#include "tankcity/io/shared_file.hpp"
#include "tankcity/match/game_session.hpp"
#include "tankcity/store/game_paths.hpp"
#include "tankcity/store/progress.hpp"

namespace tankcity::store {

// The sum of the human players' scores on one team: the leading team, or player 1's if only bots lead.
Score getScore(const match::GameSession& session);

// What a finished stage has achieved.
struct StageRecords {
    bool isStageRecord = false;   // it beat an earlier record of the stage, arena or seed
    bool isBestTime = false;      // it beat an earlier time for the stage
    bool isBestScore = false;     // G13
    std::optional<int> rank{};    // in the score table, from 1
    sim::Medals medals{};         // none in a Story stage without a human player
    sim::Medals previousMedals{}; // of a Story stage, before this attempt
    ExpeditionRecords expedition{};
};

// progress.json: the records of stages, and the score tables.
class ScoreStore {
public:
    ScoreStore(const GamePaths& paths, io::BackgroundTaskQueue& queue);

    const Progress& getProgress() const { return progress_; }

    // False if the file exists but could not be read, so that getProgress() lacks its records.
    bool isComplete() const { return file_.isComplete(); }

    // Reads what other processes have saved.
    void reload() { progress_ = file_.load(); }

    // Both return an empty record if there is none. `roster` and `options` are as the player chose them.
    LevelRecord findRecord(const match::GameSession& session) const;
    LevelRecord findRecord(const sim::Level& level, const level::ContentId& contentId,
                           const match::Roster& roster, sim::GameOptions options) const;

    // Returns the table that the session's score belongs in, which may have no scores. A single level, an
    // arena and the rotation of a mode each have their own.
    ScoreTable getScoreTable(const match::GameSession& session) const;

    // Returns the top of the session's table, or 0 points if it is empty.
    Score getBestScore(const match::GameSession& session) const;

    // Updates the stage's record, and the score table if the game has finished.
    // `packName` names a new table for stages that have no files. An expedition also updates
    // Progress::expedition, with the loadout of player `localPlayerIndex`.
    StageRecords recordStage(const match::StageCompletion& completion, std::string_view packName = {},
                             int localPlayerIndex = 0);

    // Updates the stage's record and adds its medals, unless no human plays. Story has no score table.
    StageRecords recordStoryStage(StoryStageId id, const match::StageCompletion& completion);

    // Call when a stage begins. The first stage of a daily expedition makes the session the counted try of
    // its date, unless this or another process has recorded one. It does nothing for any other stage or mode.
    void recordExpeditionStart(const match::GameSession& session);

    // Sets the initials of the game's entry, and the default for later entries.
    void setInitials(match::SessionId sessionId, const std::string& initials);

    // `change` is also applied to the file's current content, so that concurrent processes keep each other's
    // scores. It must be idempotent.
    void update(const io::SharedFile<Progress>::Change& change);

    // For a task of the Saves lane that must not run until the scores are stored. Throws FileError.
    void flush() { file_.flush(); }

private:
    ScoreTable createEmptyTable(const match::GameSession& session, std::string_view packName = {}) const;

    // Returns which earlier records were beaten. `timeReplay` is stored if the stage sets a best time.
    StageRecords updateRecord(const match::StageCompletion& completion,
                              std::optional<ReplayId> timeReplay = {});

    // Returns the rank of the new entry, or nullopt if it is too low for the table.
    std::optional<int> addHighScore(const match::StageCompletion& completion, std::string_view packName);

    ExpeditionRecords updateExpedition(const match::StageCompletion& completion, int localPlayerIndex);

    GamePaths paths_;
    io::SharedFile<Progress> file_;
    Progress progress_;
};

} // namespace tankcity::store

#include "tankcity/store/record_replays.hpp"

#include "tankcity/store/replay_file.hpp"
#include "tankcity/store/score_keys.hpp"

namespace tankcity::store {
namespace {

bool isUnlinked(const LevelRecord& record) {
    return record.best.points > 0 && !record.replay;
}

} // namespace

RecordReplays::RecordReplays(const Progress& progress) {
    for (const StageRecord& stage : progress.stages) {
        for (const LevelRecord& record : stage.records) {
            if (record.replay) ids_.insert(*record.replay);
            if (record.bestTimeReplay) ids_.insert(*record.bestTimeReplay);
        }
        if (std::ranges::any_of(stage.records, isUnlinked)) unlinkedRecords_.stages.push_back(stage);
    }
    for (const ScoreTable& table : progress.tables)
        if (!table.scores.empty()) ids_.insert({table.scores.front().sessionId, {}});
}

bool RecordReplays::isRecordReplay(const ReplayId& id, const std::filesystem::path& file) const {
    if (ids_.contains(id) || ids_.contains({id.sessionId, {}})) return true;
    if (id.attempt) return false;
    const std::optional<match::ReplayHeader> header = tryLoadReplayHeader(file);
    return header && matchesUnlinkedRecord(*header);
}

bool RecordReplays::matchesUnlinkedRecord(const match::ReplayHeader& header) const {
    const match::StageSetup& setup = header.setup;
    const LevelRecord record = unlinkedRecords_.findRecord(makeRecordKey(setup));
    if (!isUnlinked(record)) return false;
    if (!hasRecordPerStage(setup.matchInfo.mode)) return true;

    int points = 0;
    for (int playerIndex = 0; playerIndex < setup.playerStates.size(); ++playerIndex)
        if (!setup.matchInfo.players[playerIndex].isBot())
            points += header.scores[playerIndex] - setup.playerStates[playerIndex].score;
    // The kill bonus is added after the replay's last tick.
    return record.best.points == points || record.best.points == points + sim::killBonusPoints;
}

} // namespace tankcity::store

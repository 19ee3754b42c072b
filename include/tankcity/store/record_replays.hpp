#pragma once

#include "tankcity/match/replay.hpp"
#include "tankcity/store/progress.hpp"

#include <filesystem>
#include <set>

namespace tankcity::store {

// The replays of the best scores: of each stage, arena and seed, and of the game at the top of each table.
// Story's best times count too.
class RecordReplays {
public:
    explicit RecordReplays(const Progress& progress);

    // Whether the replay with `id` is a record's. Records and replays of version 2 are not linked by id, so
    // for an id without an attempt this compares the header of `file` with those records.
    bool isRecordReplay(const ReplayId& id, const std::filesystem::path& file) const;

private:
    bool matchesUnlinkedRecord(const match::ReplayHeader& header) const;

    std::set<ReplayId> ids_;
    Progress unlinkedRecords_;
};

} // namespace tankcity::store

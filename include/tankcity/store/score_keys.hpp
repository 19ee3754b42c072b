#pragma once

#include "tankcity/match/game_session.hpp"
#include "tankcity/store/progress.hpp"

// The keys that a game's records and replays are stored under.
namespace tankcity::store {

inline constexpr std::string_view endlessPackId = "endless";
inline constexpr std::string_view rotationKeyPrefix = "rotation:";
inline constexpr std::string_view expeditionKeyPrefix = "expedition:";

// Returns the tier of an expedition's score table, or nullopt for the daily one and for any other `packId`.
std::optional<int> findExpeditionTier(std::string_view packId);

// Otherwise a record is for a whole game: one in an arena or a rotation, or an endless game with one seed.
constexpr bool hasRecordPerStage(sim::GameMode mode) {
    return sim::getStageSource(mode) == sim::StageSource::List;
}

RecordKey makeRecordKey(const match::StageSetup& setup);

// Resuming a stage keeps its id, and restarting it does not.
inline ReplayId getReplayId(const match::GameSession& session) {
    return {session.getStats().id, session.getStats().attempt};
}

} // namespace tankcity::store

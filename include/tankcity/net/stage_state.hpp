#pragma once

#include "tankcity/match/game_session.hpp"

// Levels and worlds travel as gzipped JSON, and pass the same validation as a saved game. All that reads
// throws FormatError.
namespace tankcity::net {

struct StageState {
    match::GameSession session; // with only its current stage, and no id
    sim::World world;
};

std::string writeStageState(const match::GameSession& session, const sim::World& world);
// Only the snapshot for a ballot can have a session whose choice is pending.
enum class PendingChoice : std::uint8_t { Refused, Allowed };
StageState readStageState(std::string_view bytes, PendingChoice pendingChoice = PendingChoice::Refused);

constexpr bool hasListedStages(sim::GameMode mode) {
    return !sim::gameModeDefinitions[mode].generatesStages();
}

std::string writeStageList(const match::GameSession& session);
// Returns the stages of the game that `session` is in.
std::vector<match::Stage> readStageList(std::string_view bytes, const match::GameSession& session);

// Returns `session` as a game of this machine. The id is never the host's, which could name a local save.
match::GameSession adoptSession(const match::GameSession& session, match::SessionId id,
                                const match::StageSequence& stages);

} // namespace tankcity::net

#pragma once

#include "tankcity/match/stage_sequence.hpp"
#include "tankcity/match/stage_setup.hpp"

namespace tankcity::match {

using SessionId = std::uint64_t;

struct SessionStats {
    SessionId id = 0;
    int firstStage = 1;
    int killCount = 0;
    int ticks = 0;                       // in finished stages
    int attempt = 1;                     // incremented by every start and restart of a stage or round
    sim::PerPlayer<int> takeoverTicks{}; // of the current stage: when a human last took each slot from a bot
    sim::PerPlayer<bool> wasRemote{};    // in the save of an online game: the bots that replace remote humans

    void beginNextAttempt() {
        ++attempt;
        takeoverTicks = {};
    }

    static void visitFields(auto& self, auto& visit) {
        visit("id", self.id);
        visit("firstStage", self.firstStage);
        visit("kills", self.killCount);
        visit("ticks", self.ticks);
        visit("attempt", self.attempt);
        visit("takeoverTicks", self.takeoverTicks);
        visit("wasRemote", self.wasRemote);
    }
};

// The data of a GameSession, as at the start of its current stage.
struct SessionState {
    MatchInfo matchInfo;
    Seed seed = 0; // of the current stage
    sim::PlayerStates playerStates;
    SessionStats stats;
    Stage stage; // the current one; its level may be newer than that in `stages`
    StageSequence stages{};

    // Of all the stages. Absent if unknown, as in a resumed game of version 1 or 2 whose directory is
    // missing.
    std::optional<level::ContentId> contentId{};
};

} // namespace tankcity::match

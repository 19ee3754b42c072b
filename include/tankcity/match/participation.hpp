#pragma once

#include "tankcity/match/game_session.hpp"

#include <vector>

namespace tankcity::match {

// A half-open range of indices in a stage's input log.
struct TickRange {
    int startTick = 0;
    int endTick = 0;
};

// The ticks on which a human's slot was driven by a bot or by another machine, in ascending order.
using Absences = std::vector<TickRange>;

// Which slots of a finished stage were driven by humans at this machine, and when.
struct Participation {
    sim::PerPlayer<bool> isLocal{}; // all false for a spectator
    sim::PerPlayer<Absences> absences{};
    bool isOnline = false;
};

// Of a local game. `session` is as at the start of the stage, with its final slots.
Participation createLocalParticipation(const GameSession& session);

} // namespace tankcity::match

#pragma once

#include "tankcity/core/random.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::level {

// Returns a stage of the endless game for `seed`, which is the same on every machine. Stages are numbered
// from 1.
sim::Level generateStage(Seed seed, int stageNumber);

} // namespace tankcity::level

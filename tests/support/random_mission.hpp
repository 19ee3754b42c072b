#pragma once

#include "tankcity/match/stage_setup.hpp"

namespace tankcity::test {

// Returns a random stage for 1 to 4 players with every piece of Story. Even seeds have a boss, odd ones cycle
// through the objectives, and every seventh is an arena with the terrains.
match::StageSetup generateRandomMissionSetup(Seed seed);

} // namespace tankcity::test

#pragma once

#include "tankcity/match/stage_setup.hpp"

namespace tankcity::test {

// Returns a stage of an expedition with random builds, chassis, hazards and base condition, for 1 to 4 slots
// of which some may have yet to join. A third of the levels are those of generateRandomMissionSetup(), and
// the rest are generated, half of them with a boss. It can be simulated, but is not a stage that its run's
// seed leads to, so a reader of saved games may refuse it.
match::StageSetup generateRandomExpeditionSetup(Seed seed);

} // namespace tankcity::test

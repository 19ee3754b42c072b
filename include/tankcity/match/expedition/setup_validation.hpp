#pragma once

#include "tankcity/match/stage_setup.hpp"

namespace tankcity::match {

// Throws FormatError, which names a field by its JSON pointer, unless the parts of a stored `setup` that
// belong to an expedition agree with each other and with its mode. Numbers that a release may tune, such as
// the hazards of a road, are not compared with today's.
void checkExpeditionSetup(const StageSetup& setup);

} // namespace tankcity::match

#pragma once

#include "tankcity/sim/validation.hpp"

// The parts of validateLevel and validateWorld that concern the mission. The rest must be valid already.
namespace tankcity::sim {

std::optional<ValidationError> validateMissionConfig(const Level& level);
std::optional<ValidationError> validateMission(const World& world, const World& initialWorld);

} // namespace tankcity::sim

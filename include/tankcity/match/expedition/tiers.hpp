#pragma once

#include "tankcity/match/expedition/expedition_state.hpp"

#include <string_view>

// The tiers of an expedition, and the hazards of its stages.
namespace tankcity::match {

// Marked for translate().
struct TierText {
    std::string_view title;
    std::string_view description; // one line: what it adds to the tier below
};

// `tier` is from 1 to level::maxTier.
const TierText& getTierText(int tier);

// Returns the hazards that the tier and the twist give to every stage of the run.
sim::Hazards listRunHazards(const ExpeditionConfig& config);

// Returns those and the act's, which stage `stageNumber` has on either road.
sim::Hazards listSafeRoadHazards(const ExpeditionConfig& config, int stageNumber);

// Returns the further ones that its risky road adds.
sim::Hazards listRiskyRoadHazards(const ExpeditionState& state, int stageNumber);

// Returns all the hazards of the current stage: the safe road's, and then any more of its own.
sim::Hazards listStageHazards(const ExpeditionState& state);

} // namespace tankcity::match

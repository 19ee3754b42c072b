#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/store/expedition_result.hpp"

#include <string>

// The translated names and descriptions of an expedition's parts.
namespace tankcity::ui {

std::string_view getHazardName(sim::Hazard hazard);
std::string_view getHazardDescription(sim::Hazard hazard); // one line

// Returns the note that a tank can have only one gun, or an empty string if `upgrade` is not a gun.
std::string_view getSlotNote(sim::Upgrade upgrade);

std::string formatPrize(const match::Prize& prize); // one line

std::string_view getRoadName(level::Road road);

// For a player whose fire button keeps the choices disabled.
std::string_view getReleaseFireHint();

// As in "Tier 2: Veteran".
std::string formatTier(int tier);

// As in "Expedition, tier 2" or "Daily 2027-01-31".
std::string formatExpeditionTitle(const match::ExpeditionConfig& config);

// As in "Won in 28:10" or "7 of 15 stages, 12:40".
std::string formatRunProgress(const store::ExpeditionResult& result);

} // namespace tankcity::ui

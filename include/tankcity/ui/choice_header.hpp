#pragma once

#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/ui/common_types.hpp"

// Draws the top of each page of an expedition's choices.
namespace tankcity::ui {

// Names the stage or the act just won, and its reward. `awardedPrize` has precedence over a boss's lives.
void drawOffersHeader(DrawList& list, int wonStageNumber, int tier,
                      const std::optional<match::Prize>& awardedPrize);

// Draws the title, the spare lives as the HUD counts them, and the hit points of `base`.
void drawRoadsHeader(DrawList& list, const sim::PlayerStates& playerStates, const match::PlayerSlots& slots,
                     const sim::BaseCondition& base);

} // namespace tankcity::ui

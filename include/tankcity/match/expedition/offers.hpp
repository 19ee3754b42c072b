#pragma once

#include "tankcity/match/expedition/intermission.hpp"

// What is drawn for the intermission before the current stage of `expedition`.
namespace tankcity::match {

// Returns three distinct upgrades for each of `playerStates`. They include one that canAddUpgrade() refuses
// only if it allows fewer than three.
sim::PerPlayer<UpgradeOffer> drawOffers(const ExpeditionState& expedition,
                                        const sim::PlayerStates& playerStates);

// Returns the prize of the risky road, which is of use to every player whatever they take from `offers`.
Prize drawPrize(const ExpeditionState& expedition, const sim::PlayerStates& playerStates,
                const sim::PerPlayer<UpgradeOffer>& offers);

// Adds random upgrades until `loadout` has `upgradeCount` or no more fit.
void addRandomUpgrades(sim::Loadout& loadout, int upgradeCount, Random& random);

} // namespace tankcity::match

#pragma once

#include "tankcity/net/online_session.hpp"

namespace tankcity::test {

net::GameOffer createExpeditionOffer(Seed seed = 1, const match::ExpeditionConfig& config = {});

// Offers a saved run of `playerCount` humans that has won `wonStageCount` stages, and so has a pending
// choice.
net::GameOffer createSavedRunOffer(int wonStageCount, int playerCount = 2);

// Replaces the world of a stage that is in its intro with one that is already decided, and whose base has
// lost its wall. Call it for every member. Does nothing after the intro, or a second time.
void decideStageInIntro(const net::OnlineSession& session, sim::StagePhase phase = sim::StagePhase::Cleared);

} // namespace tankcity::test

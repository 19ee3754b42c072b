#pragma once

#include "tankcity/bot/bot_config.hpp"
#include "tankcity/sim/pathfinding.hpp"

namespace tankcity::bot {

// The goals in an arena: the opposing bases and the power-up, or an opponent who would destroy the base
// first.
void addVersusGoals(sim::DistanceFieldBuilder& search, const sim::World& world, BotConfig config);

} // namespace tankcity::bot

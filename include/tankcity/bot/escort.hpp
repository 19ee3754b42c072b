#pragma once

#include "tankcity/bot/bot_config.hpp"
#include "tankcity/sim/pathfinding.hpp"

// The part of the field that Order::Guard and Order::Follow confine a bot to.
namespace tankcity::bot {

// Whether `point` is near the base that the bot guards, or the player whom it follows. Always true under
// Order::Attack.
bool isInOrderedZone(Point point, const sim::World& world, BotConfig config);

// Adds the blocks on which the bot waits beside that base or player.
void addEscortPosts(sim::DistanceFieldBuilder& search, const sim::World& world, BotConfig config,
                    int initialCost);

} // namespace tankcity::bot

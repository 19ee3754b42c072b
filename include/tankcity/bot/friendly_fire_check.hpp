#pragma once

#include "tankcity/bot/bot_config.hpp"

namespace tankcity::bot {

// Whether a teammate is in the line of a shot, or driving into it.
bool isAimedAtTeammate(const sim::World& world, BotConfig config, const sim::Ray& shot);

// Whether a shot would meet the base or its wall, if no tank or bullet were in its way.
bool isAimedAtOwnBase(const sim::World& world, BotConfig config, const sim::Ray& shot);

// Whether a shot straight ahead, on the coming tick, is sure to spare the base and its wall, and has no
// teammate in its line. Every shot must pass this.
bool isSafeToFire(const sim::World& world, BotConfig config);

} // namespace tankcity::bot

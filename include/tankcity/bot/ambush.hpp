#pragma once

#include "tankcity/bot/bot_config.hpp"

namespace tankcity::bot {

// A block to wait on and a direction to keep firing in, for enemies that cannot be chased.
struct Ambush {
    Cell block;
    Direction direction = Direction::Up;
    int endTick = 0; // when to give up, which allows for the drive there
};

// Returns the reachable ambush whose line of fire an enemy could enter soonest, or none if no line of fire
// crosses a block that an enemy can reach. `noiseSeed` varies the choice, so that a failure is not repeated.
std::optional<Ambush> findAmbush(const sim::World& world, BotConfig config, Seed noiseSeed);

// Returns a brief ambush on the reachable part-brick that is nearest to an enemy, or none if there is none. A
// route cannot pass pieces that must be shot from the next lane, so this opens paths that findAmbush lacks.
std::optional<Ambush> findPartBrickToClear(const sim::World& world, BotConfig config);

} // namespace tankcity::bot

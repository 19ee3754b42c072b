#pragma once

#include "tankcity/sim/world.hpp"

#include <optional>

// Keeps a bot's tank out of the areas of announced strikes, and off hazardous terrain.
namespace tankcity::bot {

// Whether a pending strike or the terrain would destroy `tank` if it were at `box`.
bool isEndangered(const Rect& box, const sim::PlayerTank& tank, const sim::World& world);

// Returns the first direction of the shortest way out of every strike, with at most one turn.
std::optional<Direction> findEscapeDirection(const sim::PlayerTank& tank, const sim::World& world);

} // namespace tankcity::bot

#pragma once

#include "tankcity/bot/bot_config.hpp"

// Whether a shot would be useful. friendly_fire_check.hpp decides whether it is allowed.
namespace tankcity::bot {

// The limits within which a bot fires at a target.
struct TargetingLimits {
    int range = 0; // pixels
    int cover = 0; // the most shots that brick may absorb first
};

// Whether a shot straight ahead would meet a hostile tank that keeps its course.
bool isFacingHostileTank(const sim::PlayerTank& tank, const sim::World& world, TargetingLimits limits);

// Whether it would cancel a hostile bullet (B11).
bool isFacingBullet(const sim::PlayerTank& tank, const sim::World& world);

// Whether it would clear the brick ahead.
bool isFacingBrick(const sim::PlayerTank& tank, const sim::World& world);

// Whether it would hit an opposing base, or dig toward it.
bool isFacingOpposingBase(const sim::PlayerTank& tank, const sim::World& world, TargetingLimits limits);

// Returns the direction of a shot at a hostile tank or an opposing base, preferring the current facing.
std::optional<Direction> findAimDirection(const sim::World& world, BotConfig config, TargetingLimits limits);

} // namespace tankcity::bot

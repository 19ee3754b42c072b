#pragma once

#include "tankcity/sim/world.hpp"

// Where a strike comes from, which neither the strike nor its events hold.
namespace tankcity::render {

// Returns the bounding box of the active enemy or the boss that made a strike of `kind` as `owner`.
std::optional<Rect> findAttackerRect(sim::TankId owner, sim::StrikeKind kind, const sim::World& world);

// Returns the direction from the attacker to the area of `event`, which reports a strike of `kind`.
Direction getStrikeDirection(const sim::Event& event, sim::StrikeKind kind, const sim::World& world);

} // namespace tankcity::render

#pragma once

#include "tankcity/bot/incremental_field.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::bot {

// For each enemy slot, roughly how many ticks that enemy needs to destroy the base.
using Threats = EnumArray<int, int, sim::maxEnemiesAtOnce>;

Threats assessThreats(const sim::World& world, RouteCache& cache);

constexpr int percent(int share, int whole) {
    return whole * share / 100;
}

// Scales `amount` linearly: all of it at a `threat` of 0 ticks, and none from `calmTicks` on.
constexpr int scaleByUrgency(int amount, int threat, int calmTicks) {
    return amount * std::max(0, calmTicks - threat) / calmTicks;
}

} // namespace tankcity::bot

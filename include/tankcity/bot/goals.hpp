#pragma once

#include "tankcity/bot/bot_config.hpp"
#include "tankcity/bot/threat.hpp"
#include "tankcity/sim/pathfinding.hpp"

namespace tankcity::bot {

// Adds the goals to `search`: the firing positions of each enemy, the power-ups, and the guard's post. Each
// has an initial cost in ticks, so that one search selects both the goal and the path. `idleTicks` is the
// time since an enemy was last destroyed: the longer, the further it will go for one.
void addGoals(sim::DistanceFieldBuilder& search, const sim::World& world, BotConfig config,
              const Threats& threats, int idleTicks, RouteCache& cache);

} // namespace tankcity::bot

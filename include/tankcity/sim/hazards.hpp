#pragma once

#include "tankcity/sim/events.hpp"

// The hazards of an expedition that act during a stage (R7).
namespace tankcity::sim {

class EnemyTank;
struct World;

void updateHazards(World& world, Events& events);

// Announces the blast of an enemy that a player has just destroyed, if the stage has Hazard::Volatile.
void primeVolatileWreck(const EnemyTank& enemy, World& world, Events& events);

} // namespace tankcity::sim

#pragma once

#include "tankcity/level/generator/generator_random.hpp"
#include "tankcity/sim/level.hpp"

// Each function adds pieces to level.mission, on land that the players can reach, and clears the terrain
// under them. Fixtures come in symmetric pairs where the field allows it.
namespace tankcity::level::generator {

// Prefers the inside of a building, and armors the side that faces the base.
void addDepots(sim::Level& level, int depotCount, GeneratorRandom& random);

// Prefers the corner of a building. In a boss's arena it uses only the sides, where the boss does not go.
void addTurrets(sim::Level& level, int turretCount, GeneratorRandom& random);

// Replaces the entry in an upper corner with a convoy. Returns false, and changes nothing, if neither corner
// has a route to the base.
bool addConvoy(sim::Level& level, GeneratorRandom& random);

} // namespace tankcity::level::generator

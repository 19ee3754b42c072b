#pragma once

#include "tankcity/level/generator/generator_random.hpp"
#include "tankcity/level/generator/map_builder.hpp"

namespace tankcity::level::generator {

enum class PrefabSet : std::uint8_t { Village, Firs, Ruins, Machines, Outworks };

// Fills the empty parts of generationArea, leaving a lane around each prefab.
void placePrefabs(MapBuilder& builder, GeneratorRandom& random, PrefabSet prefabSet);

// Below generationArea, places the base's wall, cover in front of it, and a bunker on each flank.
void placeBaseDefenses(MapBuilder& builder, GeneratorRandom& random);

} // namespace tankcity::level::generator

#pragma once

#include "field_plan.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::level::generator {

inline constexpr int defenseRowCount = 6; // at the bottom of the map

enum class BaseCover : std::uint8_t { Light, Heavy };

// Fills those rows with the base's wall, its outer cover and a prefab on each flank, and sets the level's
// base, starts and entries. The entries are the classic three.
void addBaseDefenses(sim::Level& level, BaseCover baseCover, const RegionPrefabs& prefabs,
                     GeneratorRandom& random);

// Replaces one flank with a bunker that has an outpost in it.
void addOutpost(sim::Level& level, GeneratorRandom& random);

} // namespace tankcity::level::generator

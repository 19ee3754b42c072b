#pragma once

#include "tankcity/level/generator/generator_random.hpp"
#include "tankcity/level/generator/map_builder.hpp"

// Each function fills the generationArea of an empty `builder` in one style.
namespace tankcity::level::generator {

void generateTown(MapBuilder& builder, GeneratorRandom& random);
void generateHalls(MapBuilder& builder, GeneratorRandom& random);
void generateCastle(MapBuilder& builder, GeneratorRandom& random);
void generateWorks(MapBuilder& builder, GeneratorRandom& random);

void generateRiver(MapBuilder& builder, GeneratorRandom& random);
void generateWoods(MapBuilder& builder, GeneratorRandom& random);
void generateMaze(MapBuilder& builder, GeneratorRandom& random);
void generateFrozenLake(MapBuilder& builder, GeneratorRandom& random);
void generateBeast(MapBuilder& builder, GeneratorRandom& random);

} // namespace tankcity::level::generator

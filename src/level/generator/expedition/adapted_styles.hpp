#pragma once

#include "tankcity/level/generator/generator_random.hpp"
#include "tankcity/level/generator/map_builder.hpp"

// Endless's styles, with Story's terrain added. Each function is a FieldStyle.
namespace tankcity::level::generator {

sim::TileMap generateTownWithBarrels(GeneratorRandom& random);
sim::TileMap generateMazeWithBarrels(GeneratorRandom& random);
sim::TileMap generateRiverWithBridges(GeneratorRandom& random);
sim::TileMap generateWoodsWithBarrels(GeneratorRandom& random);
sim::TileMap generateLakeWithThinIce(GeneratorRandom& random);
sim::TileMap generateBeastInDunes(GeneratorRandom& random);
sim::TileMap generateCastleWithBridges(GeneratorRandom& random);
sim::TileMap generateHallsWithBarrels(GeneratorRandom& random);

} // namespace tankcity::level::generator

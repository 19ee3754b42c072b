#pragma once

#include "tankcity/level/generator/generator_random.hpp"
#include "tankcity/level/generator/map_builder.hpp"

#include <span>

namespace tankcity::level::generator {

// How a plan, which is the left half of a field, is completed.
enum class Composition : std::uint8_t {
    Upright,  // by its mirror image
    Mirrored, // the same, and the field may be flipped vertically
    Rotated,  // by its half turn, and the field may be flipped vertically
};

// The rows of `symbols` are separated by whitespace. A symbol is one of sim::terrainSymbols, or one of these,
// which are chosen anew for each stage:
//   x     steel or brick
//   y, z  one is brick and the other ground
//   w     water or forest
//   L, K  the top left of a building of 4x4 cells, or of a landmark of 6x6; its other cells are l or k
struct FieldPlan {
    Composition composition = Composition::Upright;
    std::string_view symbols;
};

struct RegionPrefabs {
    std::span<const Prefab> buildings; // 4x4, and symmetric about the vertical axis
    std::span<const Prefab> landmarks; // 6x6, the same
    std::span<const Prefab> flanks;    // 5x6, for the map's lower left corner
};

// Draws `plan` across the width of `map`, from `topRow` down.
void drawFieldPlan(sim::TileMap& map, const FieldPlan& plan, int topRow, const RegionPrefabs& prefabs,
                   GeneratorRandom& random);

// Draws all the cells of `prefab`, whose symbols are sim::terrainSymbols, under `symmetry` about the map's
// center.
void drawPrefab(sim::TileMap& map, Prefab prefab, Cell topLeft, tankcity::Symmetry symmetry = {});

inline constexpr tankcity::Symmetry horizontalFlip{.flipsX = true};

} // namespace tankcity::level::generator

#pragma once

#include "field_plan.hpp"
#include "tankcity/level/generator/expedition_generator.hpp"
#include "tankcity/level/generator/expedition_regions.hpp"

#include <variant>

namespace tankcity::level::generator {

inline constexpr int roadCount = 2;
inline constexpr int arenaColumnCount = 34;

// Returns a classic field in which only generationArea is filled.
using FieldStyle = sim::TileMap (*)(GeneratorRandom& random);

// The generationArea of a stage without a boss.
struct FieldLayout {
    std::string_view noun; // ends the stage's name
    std::variant<FieldStyle, FieldPlan> source;
};

// An upright plan, arenaColumnCount wide when complete, from the top row down to the base's defenses. Its
// obstacles keep the boss off the base's wall, and its weak points open.
struct ArenaLayout {
    std::string_view noun;
    Cell bossCell;
    std::string_view symbols;
};

// Each road to each stage of an act has a layout of its own.
using RegionLayouts = std::array<FieldLayout, std::size_t{roadCount} * (stagesPerAct - 1)>;
using RegionArenas = std::array<ArenaLayout, roadCount>;

struct RegionInfo {
    std::array<sim::Theme, roadCount> themes; // indexed by Road; the risky one is the darker
    sim::BossKind boss;
    std::span<const sim::EnemyKind> enemies; // its own, in the order in which they are introduced
    int turretCount = 0;                     // in each stage without a boss
    std::array<std::string_view, 8> adjectives;
    RegionPrefabs prefabs;
    const RegionLayouts& layouts;
    const RegionArenas& arenas;
};

extern const RegionInfo townRegion;
extern const RegionInfo riverRegion;
extern const RegionInfo forestRegion;
extern const RegionInfo winterRegion;
extern const RegionInfo desertRegion;
extern const RegionInfo foundryRegion;
extern const RegionInfo fortressRegion;

const RegionInfo& getRegionInfo(Region region);

} // namespace tankcity::level::generator

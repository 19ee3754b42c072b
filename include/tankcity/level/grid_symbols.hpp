#pragma once

#include "tankcity/sim/level.hpp"

#include <span>
#include <string_view>

// What a grid's symbols can stand for. A canonical symbol is the standard symbol of a terrain or a marker, or
// a private-use code point for a piece that a file can spell only through its legend.
namespace tankcity::level {

inline constexpr char32_t firstPieceSymbol = 0x10FF00;
inline constexpr char32_t depotSymbol = firstPieceSymbol + sim::terrainSymbols.size(); // after the terrains
inline constexpr char32_t bossSymbol = depotSymbol + 1;
inline constexpr char32_t turretSymbol = depotSymbol + 2;
inline constexpr char32_t convoySymbol = depotSymbol + 3;
inline constexpr char32_t outpostSymbol = depotSymbol + 4;
inline constexpr char32_t firstHalfBlockSymbol = depotSymbol + 5; // brick and steel, each by Direction
inline constexpr char32_t firstPowerUpSymbol = firstHalfBlockSymbol + 8;

// For error messages.
inline constexpr std::string_view terrainLegendNames = "ground, brick, steel, forest, water, ice";
inline constexpr std::string_view baseLegendName = "base";

constexpr char32_t getTerrainSymbol(sim::Terrain terrain) {
    if (terrain > sim::Terrain::Base) return firstPieceSymbol + static_cast<char32_t>(terrain);
    return static_cast<char32_t>(sim::terrainSymbols[static_cast<std::size_t>(terrain)]);
}

inline constexpr char32_t barrelSymbol = getTerrainSymbol(sim::Terrain::Barrel);

constexpr char32_t getPowerUpSymbol(sim::PowerUpKind kind) {
    return firstPowerUpSymbol + static_cast<char32_t>(kind);
}

// Whether `symbol` is one of the private-use code points.
constexpr bool isPieceSymbol(char32_t symbol) {
    return firstPieceSymbol <= symbol && symbol < firstPowerUpSymbol + sim::powerUpTraits.values.size();
}

// A block of which one half is a wall, and the other is ground.
struct HalfBlock {
    sim::Terrain terrain;
    Direction side;

    // Returns the wall's part of `block`.
    constexpr Rect getRect(const Rect& block) const { return block.clip(block.translate(side, cellSize)); }
};

constexpr std::optional<HalfBlock> findHalfBlock(char32_t symbol) {
    if (symbol < firstHalfBlockSymbol || symbol >= firstPowerUpSymbol) return std::nullopt;
    const char32_t index = symbol - firstHalfBlockSymbol;
    return HalfBlock{index < 4 ? sim::Terrain::Brick : sim::Terrain::Steel,
                     static_cast<Direction>(index % 4)};
}

// Whether `character` can be part of a symbol that a legend declares.
bool isPrintableSymbol(char32_t character);

struct SymbolDefinition {
    char32_t canonicalSymbol;
    std::string_view name; // in a legend
    char standardSymbol;   // what the writer uses; a space for a half block, which it never writes
};

std::span<const SymbolDefinition> listSymbolDefinitions();

// `canonicalSymbol` must have a definition.
const SymbolDefinition& getSymbolDefinition(char32_t canonicalSymbol);

// Returns nullopt if `canonicalSymbol` is no terrain's.
std::optional<sim::Terrain> parseTerrainSymbol(char32_t canonicalSymbol);

// Returns the canonical symbol of each cell of `level`, by row. Markers fill all their cells.
std::vector<std::u32string> listCanonicalRows(const sim::Level& level);

} // namespace tankcity::level

#pragma once

#include "tankcity/core/enum_array.hpp"
#include "tankcity/core/geometry.hpp"
#include "tankcity/core/symmetry.hpp"

#include <array>
#include <cassert>
#include <optional>
#include <span>
#include <string_view>

namespace tankcity::sim {

// The base, a boss's hull and an ally are in the map too, so that one look-up serves tanks and bullets.
enum class Terrain : std::uint8_t {
    Empty,
    Brick,
    Steel,
    Water,
    Forest,
    Ice,
    Base,
    Barrel,
    Boss,
    Bridge,
    BrokenBridge,
    CurrentUp,
    CurrentRight,
    CurrentDown,
    CurrentLeft,
    Fire,
    ThinIce,
    IceHole,
    Sand,
    Mine,
    BeltUp,
    BeltRight,
    BeltDown,
    BeltLeft,
    Piston,
    Gate,
    OpenGate,
    Switch,
    Ally,
};

// The symbol of each terrain in stored maps. A level file has those after the base only through its legend.
inline constexpr std::string_view terrainSymbols = ".#@~%-EOB=_pqrsF+0:M^>v<PG/!A";

// Whether only a stage in play has it, and never a level.
constexpr bool isTransient(Terrain terrain) {
    using enum Terrain;
    return terrain == Boss || terrain == BrokenBridge || terrain == Fire || terrain == IceHole ||
           terrain == Mine || terrain == OpenGate || terrain == Ally;
}

// Returns the direction in which a current or a belt carries tanks (L3).
constexpr std::optional<Direction> getDriftDirection(Terrain terrain) {
    for (const Terrain first : {Terrain::CurrentUp, Terrain::BeltUp})
        if (const int index = static_cast<int>(terrain) - static_cast<int>(first); 0 <= index && index < 4)
            return static_cast<Direction>(index);
    return std::nullopt;
}

constexpr bool isWall(Terrain terrain) {
    return terrain == Terrain::Brick || terrain == Terrain::Steel;
}

// Whether any shot clears it in the end, so that it does not divide the field.
constexpr bool isDestructible(Terrain terrain) {
    return terrain == Terrain::Brick || terrain == Terrain::Barrel;
}

enum class Hull : std::uint8_t { Tracks, Boat }; // X2

struct TerrainTraits {
    bool drivable = false;
    bool stopsBullets = false;
    bool isWater = false;
};

// F8-F14, and section L
inline constexpr auto terrainTraits = [] {
    using enum Terrain;
    EnumArray<Terrain, TerrainTraits, static_cast<std::size_t>(Ally) + 1> table{};
    table.values.fill({.drivable = true});
    for (const Terrain terrain : {Brick, Steel, Base, Barrel, Boss, Gate, Ally})
        table[terrain] = {.stopsBullets = true};
    for (const Terrain terrain : {Water, BrokenBridge, IceHole}) table[terrain] = {.isWater = true};
    return table;
}();
static_assert(terrainTraits.values.size() == terrainSymbols.size(), "each terrain needs a symbol");

constexpr bool stopsBullets(Terrain terrain) {
    return terrainTraits[terrain].stopsBullets;
}

// A set of a cell's four 4 px pieces: bits 1, 2, 4, 8 in reading order (F2).
using Pieces = unsigned;
inline constexpr Pieces allPieces = 0b1111;

constexpr Pieces getPieceMask(Point pixel) {
    return 1U << ((pixel.x & pieceSize) / pieceSize + (pixel.y & pieceSize) / pieceSize * 2);
}

inline constexpr int maxTileAge = 15;

// What one cell holds, in two bytes.
class Tile {
public:
    constexpr Tile() = default;
    explicit constexpr Tile(Terrain terrain) : Tile(terrain, terrain == Terrain::Brick ? allPieces : 0) {}

    constexpr Terrain getTerrain() const { return static_cast<Terrain>(bits_ >> 8U); }
    constexpr Pieces getPieces() const { return bits_ & allPieces; }
    constexpr bool isPartBrick() const { return getPieces() != 0 && getPieces() != allPieces; }
    // The stage that a changing terrain has reached: see terrain_dynamics.hpp. It is 0 in a level.
    constexpr int getAge() const { return bits_ >> 4U & maxTileAge; }
    constexpr Tile withAge(int age) const {
        assert(0 <= age && age <= maxTileAge && getTerrain() != Terrain::Brick);
        return {getTerrain(), static_cast<unsigned>(age) << 4U};
    }

    constexpr bool isDrivable(Hull hull = Hull::Tracks) const {
        return terrainTraits[getTerrain()].drivable ||
               (hull == Hull::Boat && terrainTraits[getTerrain()].isWater);
    }

    // A brick cell stays brick, and so blocks tanks, until its last piece goes (F8).
    constexpr Tile without(Pieces lost) const {
        const Pieces left = getPieces() & ~lost;
        return left == 0 ? Tile{} : Tile{Terrain::Brick, left};
    }

    constexpr Tile applySymmetry(Symmetry symmetry) const {
        if (const std::optional<Direction> drift = getDriftDirection(getTerrain()))
            return Tile{static_cast<Terrain>(static_cast<int>(getTerrain()) - static_cast<int>(*drift) +
                                             static_cast<int>(symmetry.apply(*drift)))};
        if (!isPartBrick()) return *this;
        Pieces result = 0;
        for (const int y : {0, pieceSize})
            for (const int x : {0, pieceSize})
                if ((getPieces() & getPieceMask({x, y})) != 0)
                    result |= getPieceMask(
                        symmetry.apply(Rect{x, y, pieceSize, pieceSize}, {cellSize, cellSize}).getTopLeft());
        return {getTerrain(), result};
    }

    friend constexpr bool operator==(Tile, Tile) = default;

    static void visitFields(auto& self, auto& visit) { visit("bits", self.bits_); }

private:
    constexpr Tile(Terrain terrain, unsigned lowBits)
        : bits_(static_cast<std::uint16_t>(static_cast<unsigned>(terrain) << 8U | lowBits)) {}

    std::uint16_t bits_ = 0; // from the top: the terrain, 4 bits of age, and the pieces
};

inline constexpr int minFieldCells = 16;
inline constexpr int maxFieldCells = 64;
inline constexpr int maxCells = maxFieldCells * maxFieldCells;
inline constexpr int classicFieldCells = 26;

constexpr bool isFieldSide(std::ptrdiff_t cells) {
    return minFieldCells <= cells && cells <= maxFieldCells;
}

class TileMap {
public:
    TileMap() = default;
    TileMap(int columns, int rows);

    int getColumnCount() const { return columns_; }
    int getRowCount() const { return rows_; }
    Rect getBounds() const { return {0, 0, columns_ * cellSize, rows_ * cellSize}; }

    bool contains(Cell cell) const {
        return 0 <= cell.column && cell.column < columns_ && 0 <= cell.row && cell.row < rows_;
    }

    // Below maxCells, for tables that lie over the map.
    std::size_t getTileIndex(Cell cell) const {
        assert(contains(cell));
        const int index = cell.row * columns_ + cell.column;
        return static_cast<std::size_t>(index);
    }

    Tile operator[](Cell cell) const { return tiles_[getTileIndex(cell)]; }
    Tile& operator[](Cell cell) { return tiles_[getTileIndex(cell)]; }
    std::span<const Tile> getTiles() const {
        return {tiles_.data(), static_cast<std::size_t>(columns_ * rows_)};
    }

    void fill(const Rect& area, Terrain terrain);
    int countBrickPieces() const;

    // Whether a tank could move one pixel, going by the cells that it would enter and no others (D3).
    // It must be about to enter some, and they must be on the field.
    bool canEnterCells(const Rect& tank, Direction direction, Hull hull) const;

    // Whether a tank can stand here: on the field, and on drivable cells only.
    bool canOccupy(const Rect& tank, Hull hull) const;

    // Whether the terrain of any cell under `area`, which must be on the field, satisfies `predicate`.
    bool hasTerrain(const Rect& area, auto predicate) const {
        bool isFound = false;
        forEachCellUnder(area, [&](Cell cell) { isFound |= predicate((*this)[cell].getTerrain()); });
        return isFound;
    }

    bool hasWaterUnder(const Rect& tank) const { return !canOccupy(tank, Hull::Tracks); }

    friend bool operator==(const TileMap& a, const TileMap& b);

    static void visitFields(auto& self, auto& visit) {
        visit("columns", self.columns_);
        visit("rows", self.rows_);
        auto used = std::span{self.tiles_}.first(self.getTiles().size());
        visit("tiles", used);
    }

private:
    int columns_ = 0;
    int rows_ = 0;
    std::array<Tile, maxCells> tiles_{};
};

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/cell_mask.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {

enum class BuildVerdict : std::uint8_t {
    Allowed,
    TrapsTank,     // until the tank moves
    EnclosesStart, // wherever the tanks are
};

// Decides which cells of a base's wall can be built without trapping a tank (P13).
class WallPlanner {
public:
    WallPlanner(const World& world, Cell base, Terrain material);

    // If the verdict is Allowed, later calls treat `cells` as built. It never changes the world.
    BuildVerdict tryBuild(const CellMask& cells);

private:
    bool enclosesStart(const PlayerTank& player, const TerrainMasks& after) const;
    bool separatesFromStart(const PlayerTank& player, const TerrainMasks& after) const;
    bool blocksExit(Point tankPosition, const TerrainMasks& after) const;

    const World& world_;
    Rect wallRect_;
    CellMask wallCells_;
    Terrain material_;
    TerrainMasks terrain_;
};

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/cell_mask.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::level::generator {

sim::CellMask findCells(const sim::TileMap& map, sim::Terrain terrain);
void fillCells(sim::TileMap& map, const sim::CellMask& cells, sim::Terrain terrain);

// Returns how many of the 12 cells around `block` are in `cells`.
int countCellsAround(Cell block, const sim::CellMask& cells);

// Returns the blocks that player 1 can reach by driving and by destroying brick, while the gates are closed.
sim::CellMask findPlayerLand(const sim::Level& level);

// Whether that land has all the entries, and every block that an enemy could occupy, on water too, is within
// the shortest gun's range of it.
bool canReachEveryEnemy(const sim::Level& level);

} // namespace tankcity::level::generator

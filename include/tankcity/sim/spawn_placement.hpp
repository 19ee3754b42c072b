#pragma once

#include "tankcity/sim/cell_mask.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::sim {

// Returns the spawn point of the player who follows those of layout.playerSpawnPoints: the one that the level
// marks, or else a free block near that player's teammates or base (F15). Its terrain may need clearing. It
// covers none of `reservedCells`.
Cell placeNextSpawnPoint(const SpawnLayout& layout, const TileMap& map, TeamId team,
                         const CellMask& reservedCells = {});

} // namespace tankcity::sim

#pragma once

#include "tankcity/sim/level.hpp"

#include <functional>
#include <vector>

namespace tankcity::ui::editor {

// A marker is a base or a spawn point: a 2x2 block, identified by its top-left cell.
std::vector<Cell> listMarkers(const sim::SpawnLayout& layout);

// Returns the marker that covers `cell`.
std::optional<Cell> findMarker(const sim::SpawnLayout& layout, Cell cell);

// Each returns false and changes nothing if the target block is not free, or if the number of enemy spawn
// points would be invalid for the level's mode. A base moves with its wall. An arrival keeps its entry when
// that is renumbered, and takes any entry when it is removed.
bool moveMarker(sim::Level& level, Cell from, Cell to);
bool addEnemySpawnPoint(sim::Level& level, Cell block);
bool removeEnemySpawnPoint(sim::Level& level, Cell block);

// In a competitive mode, each team gets a rotated copy of the first team's base and spawn point, and there
// are no enemy spawn points and no mission. Any other mode gets the classic spawn points.
void convertToMode(sim::Level& level, sim::GameMode mode);

// Marks the spawn points of players 3 and 4 where a game would put them (F15), avoiding the pieces.
void markExtraSpawnPoints(sim::Level& level);
void unmarkExtraSpawnPoints(sim::Level& level);

// Returns the block nearest to `preferredBlock` where player 1 can start without a change to the terrain:
// drivable, safe, and free of other markers and of pieces. The level's own spawn point always qualifies.
Cell findPlayStart(const sim::Level& level, Cell preferredBlock);

// The functions below are the steps of an edit, which must end with normalizeMarkers().

// Clears a base and its wall. Returns the wall's terrain, which is brick if any of its cells was.
std::optional<sim::Terrain> removeBase(sim::TileMap& map, Cell base);
void buildBaseWall(sim::TileMap& map, Cell base, std::optional<sim::Terrain> terrain);

// Moves each marker to the free block that is nearest to getTarget(marker).
void relocateMarkers(sim::Level& level, const std::function<Cell(Cell)>& getTarget);

// Orders the markers as the level reader does, and applies them to the map.
void normalizeMarkers(sim::Level& level);

} // namespace tankcity::ui::editor

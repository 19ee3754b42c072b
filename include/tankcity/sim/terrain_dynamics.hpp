#pragma once

#include "tankcity/sim/bullet.hpp"
#include "tankcity/sim/events.hpp"
#include "tankcity/sim/tile_map.hpp"

// Terrain that changes with time, or acts on tanks (section L of the rules). Its state is the age of each
// tile, which advances on every pulse.
namespace tankcity::sim {

struct World;

inline constexpr int terrainPulseTicks = 30;

// The last age of each terrain, after which it becomes the next. Those marked slow age on every second pulse.
inline constexpr int lastBridgeAge = 2;   // 0 is sound, and the rest creak
inline constexpr int lastThinIceAge = 4;  // 0 is whole, and the rest are cracked
inline constexpr int lastOpeningAge = 10; // of a broken bridge or an ice hole; slow
inline constexpr int lastFireAge = 4;     // 0 smoulders harmlessly, and the rest burn
inline constexpr int lastMineAge = 15;    // slow
inline constexpr int firstPistonWarningAge = 5;
inline constexpr int pistonSlamAge = 7;    // its last
inline constexpr int lastOpenGateAge = 15; // slow

// Whether `tile` destroys a player on it now, or has announced that it will.
bool isHazardous(Tile tile);

// Replaces a cell's tile, and reports that.
void changeTerrain(Cell cell, Tile tile, World& world, Events& events);

// Does nothing unless `cell` is forest (L4).
void igniteForest(Cell cell, World& world, Events& events);

// Sets off a mine under a player's `bullet`, or weakens a bridge that it hits from the side. Returns whether
// it hit either (L1, L8).
bool strikeFloor(const Bullet& bullet, World& world, Events& events);

// The terrain's part of updateMission().
void updateTerrain(World& world, Events& events);

} // namespace tankcity::sim

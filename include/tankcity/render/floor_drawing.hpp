#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/render/playfield_view.hpp"

// The lowest layer of a cell: ground, water, ice, and the story's terrains.
namespace tankcity::render {

inline constexpr int waterFrameTicks = 16;
inline constexpr int driftFrameTicks = 6; // the period of every other animation is a multiple of it

// Returns the frame index of an edge sprite: one bit for each side that satisfies `isOpen`.
int computeEdgeMask(auto isOpen) {
    int mask = 0;
    for (const Direction side : allDirections)
        if (isOpen(side)) mask |= 1 << static_cast<int>(side);
    return mask;
}

// Returns the forest sprite of `cell`, with an edge toward each other terrain.
Sprite getForestSprite(const sim::TileMap& map, sim::Theme theme, Cell cell);

// Returns a value that changes whenever the floor of `cell` must be redrawn, unless the cause is a change of
// terrain in it or in a neighbor.
int computeFloorKey(const PlayfieldView& playfield, Cell cell);

void drawFloor(DrawList& list, const PlayfieldView& playfield, Cell cell);

} // namespace tankcity::render

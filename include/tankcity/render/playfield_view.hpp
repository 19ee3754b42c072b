#pragma once

#include "tankcity/sim/level.hpp"

namespace tankcity::sim {
struct Mission;
}

namespace tankcity::render {

// Describes the terrain of one frame. The maps are copies, so a frame may outlive the world that it shows.
struct PlayfieldView {
    sim::TileMap map;
    sim::TileMap initialMap{}; // rubble is drawn where this has a wall and `map` has none; may be empty
    sim::Theme theme{};
    int animationTick = 0;
    Point shakeOffset{};             // moves the terrain and the entities
    bool marksClearedForest = false; // draws ash where initialMap has forest and `map` has ground
    std::optional<Rect> cropRect{};  // the only part of the map that is shown, for zooming

    Size getSize() const { return tankcity::getSize(map.getBounds()); }
    Rect getVisibleRect() const { return cropRect.value_or(map.getBounds()); }
};

// Adds what the map of a story stage does not hold: the floor under the boss, and an age of 1 for a pressed
// switch.
void addMissionTerrain(PlayfieldView& playfield, const sim::Mission& mission);

// Returns the terrain of `level` before play.
PlayfieldView createLevelView(const sim::Level& level);

} // namespace tankcity::render

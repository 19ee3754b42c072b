#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::render {

// Returns where a shot from `tank` would first meet a wall, a base, another visible tank or the map's edge.
Point findLineOfFireEnd(const sim::Tank& tank, const sim::World& world);

// The spot on the playfield that each player has most recently marked for the others.
class SpotMarkers {
public:
    static constexpr int lifetimeFrames = 120;

    void placeMarker(int playerIndex, Point position) { markers_[playerIndex] = {position, lifetimeFrames}; }
    // Call it once per frame.
    void update();
    // Draws those within `bounds`.
    void draw(DrawList& list, const Rect& bounds) const;

private:
    struct Marker {
        Point position;
        int framesLeft = 0;
    };

    sim::PerPlayer<Marker> markers_{};
};

} // namespace tankcity::render

#pragma once

#include "tankcity/editor/region_edits.hpp"

namespace tankcity::ui::editor {

// A pasted or selected region together with the level under it, so that moving or rotating it repeatedly
// destroys nothing that it covered on the way.
class FloatingRegion {
public:
    FloatingRegion(sim::Level background, TileRegion region);

    // Separates the content of `area` from `level`.
    static FloatingRegion liftArea(sim::Level level, const Rect& area);

    // May extend outside the map.
    const Rect& getRect() const { return rect_; }

    void moveTo(Point topLeft);

    // Transforms the region about its center, to within `gridSize` pixels, and shifts it into the map.
    void transform(Symmetry symmetry, int gridSize);

    // Replaces `level` with the background and the region on it. The result is that of pasteRegion().
    PlacementResult mergeInto(sim::Level& level) const;

private:
    sim::Level background_;
    TileRegion region_;
    Rect rect_;
    Point unclampedTopLeft_; // before the shift into the map, so that four rotations return to the start
};

} // namespace tankcity::ui::editor

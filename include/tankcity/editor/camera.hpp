#pragma once

#include "tankcity/core/geometry.hpp"

#include <optional>
#include <vector>

namespace tankcity::ui::editor {

// Selects the part of the map that a square view shows: all of it, or a part at an integer number of output
// pixels per playfield pixel. Positions are in playfield pixels.
class Camera {
public:
    // `viewLength` is the side of the view in output pixels. Keeps the scale if it is still available.
    void resize(int viewLength, Size mapSize);

    int getViewLength() const { return viewLength_; }

    // Absent while the whole map is shown.
    std::optional<int> getScale() const { return scale_; }

    // Always inside the map.
    Rect getVisibleRect() const;

    // A positive `stepCount` magnifies. `anchor` keeps its position in the view, unless the view would then
    // leave the map.
    void zoom(int stepCount, Point anchor);
    void zoomToFit() { scale_.reset(); }

    void centerOn(Point center) { center_ = center; }
    void panBy(Point offset) { centerOn(getVisibleRect().getCenter() + offset); }

    // Pans by the least distance that shows `area`.
    void reveal(const Rect& area);

private:
    // In ascending order. At each of them, a part of the map is outside the view.
    std::vector<int> listScales() const;

    int viewLength_ = 0;
    Size mapSize_;
    std::optional<int> scale_;
    Point center_;
};

// Returns the point that the view shows, with `to` visible, where it showed `point` with `from` visible.
Point reprojectPoint(Point point, const Rect& from, const Rect& to);

} // namespace tankcity::ui::editor

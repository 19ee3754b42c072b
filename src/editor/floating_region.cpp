#include "tankcity/editor/floating_region.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::ui::editor {

FloatingRegion::FloatingRegion(sim::Level background, TileRegion region)
    : background_(std::move(background)), region_(std::move(region)), rect_(region_.sourceRect),
      unclampedTopLeft_(rect_.getTopLeft()) {}

FloatingRegion FloatingRegion::liftArea(sim::Level level, const Rect& area) {
    TileRegion region = copyRegion(level, area);
    eraseRegion(level, area);
    return {std::move(level), std::move(region)};
}

void FloatingRegion::moveTo(Point topLeft) {
    rect_ = {topLeft.x, topLeft.y, rect_.width, rect_.height};
    unclampedTopLeft_ = topLeft;
}

void FloatingRegion::transform(Symmetry symmetry, int gridSize) {
    region_ = transformRegion(region_, symmetry);
    if (!symmetry.transposes) return;
    // The division truncates toward zero, so the shift of the next rotation is the exact opposite.
    const int shift = (rect_.width - rect_.height) / 2 / gridSize * gridSize;
    unclampedTopLeft_ = unclampedTopLeft_ + Point{shift, -shift};
    const Size size = getSize(region_.sourceRect);
    const Rect bounds = background_.map.getBounds();
    rect_ = {std::max(std::min(unclampedTopLeft_.x, bounds.width - size.width), 0),
             std::max(std::min(unclampedTopLeft_.y, bounds.height - size.height), 0), size.width,
             size.height};
}

PlacementResult FloatingRegion::mergeInto(sim::Level& level) const {
    level = background_;
    return pasteRegion(level, region_, toCell(rect_.getTopLeft()));
}

} // namespace tankcity::ui::editor

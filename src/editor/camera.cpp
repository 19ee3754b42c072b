#include "tankcity/editor/camera.hpp"

#include <algorithm>
#include <cmath>

namespace tankcity::ui::editor {
namespace {

constexpr std::array cameraScales{1, 2, 3, 4, 6, 8, 12, 16, 24, 32};
constexpr int minVisibleLength = 3 * blockSize;

// The longer side of a visible rectangle fills the view.
int getLongerSide(Size size) {
    return std::max({size.width, size.height, 1});
}

} // namespace

std::vector<int> Camera::listScales() const {
    std::vector<int> scales;
    for (const int scale : cameraScales)
        if (const int visibleLength = viewLength_ / scale;
            minVisibleLength <= visibleLength && visibleLength < getLongerSide(mapSize_))
            scales.push_back(scale);
    return scales;
}

void Camera::resize(int viewLength, Size mapSize) {
    viewLength_ = viewLength;
    mapSize_ = mapSize;
    if (!scale_) return;
    const std::vector<int> scales = listScales();
    const auto firstLarger = std::ranges::upper_bound(scales, *scale_);
    scale_ = firstLarger == scales.begin() ? std::nullopt : std::optional{*std::prev(firstLarger)};
}

Rect Camera::getVisibleRect() const {
    if (!scale_) return {0, 0, mapSize_.width, mapSize_.height};
    const int width = std::min(viewLength_ / *scale_, mapSize_.width);
    const int height = std::min(viewLength_ / *scale_, mapSize_.height);
    return {std::clamp(center_.x - width / 2, 0, mapSize_.width - width),
            std::clamp(center_.y - height / 2, 0, mapSize_.height - height), width, height};
}

void Camera::zoom(int stepCount, Point anchor) {
    const Rect previousRect = getVisibleRect();
    const std::vector<int> scales = listScales();
    // Zoom level 0 shows the whole map.
    const auto previousLevel = std::ranges::upper_bound(scales, scale_.value_or(0)) - scales.begin();
    const auto zoomLevel = std::clamp<std::ptrdiff_t>(previousLevel + stepCount, 0, std::ssize(scales));
    scale_ = zoomLevel == 0 ? std::nullopt : std::optional{scales[static_cast<std::size_t>(zoomLevel - 1)]};
    panBy(anchor - reprojectPoint(anchor, previousRect, getVisibleRect()));
}

void Camera::reveal(const Rect& area) {
    const Rect visibleRect = getVisibleRect();
    panBy({std::min(area.x - visibleRect.x, 0) + std::max(area.getRight() - visibleRect.getRight(), 0),
           std::min(area.y - visibleRect.y, 0) + std::max(area.getBottom() - visibleRect.getBottom(), 0)});
}

Point reprojectPoint(Point point, const Rect& from, const Rect& to) {
    const double ratio = static_cast<double>(getLongerSide(getSize(to))) / getLongerSide(getSize(from));
    // Scales the pixel's center, so that a point just outside `from` is outside `to`.
    const auto scaleOffset = [&](int offset) { return static_cast<int>(std::floor((offset + 0.5) * ratio)); };
    const Point offset = point - from.getCenter();
    return to.getCenter() + Point{scaleOffset(offset.x), scaleOffset(offset.y)};
}

} // namespace tankcity::ui::editor

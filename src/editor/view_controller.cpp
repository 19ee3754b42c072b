#include "tankcity/editor/view_controller.hpp"

#include <algorithm>

namespace tankcity::ui::editor {
namespace {

constexpr int minimapDurationTicks = 50;
constexpr int scrollBarThickness = 4;
constexpr int edgePanTicksPerView = 60;
constexpr int minCycledVisibleLength = 9 * blockSize; // below it, ViewCommand::CycleZoom wraps

Size getMapSize(const ToolController& tools) {
    return getSize(tools.getDisplayedLevel().map.getBounds());
}

// Returns the point of `rect` that is nearest to `point`.
Point clampPoint(Point point, const Rect& rect) {
    return {std::clamp(point.x, rect.x, rect.getRight() - 1),
            std::clamp(point.y, rect.y, rect.getBottom() - 1)};
}

} // namespace

ViewController::ViewController(ToolController& tools) : tools_(tools) {
    camera_.resize(render::playfieldViewport.width, getMapSize(tools_));
    drawnVisibleRect_ = camera_.getVisibleRect();
}

void ViewController::prepareFrame(const render::RenderFrame& frame) {
    const Rect screenRect = render::Viewport{frame.outputSize, frame.canvas, frame.scaling}.getScreenRect();
    camera_.resize(std::min(render::playfieldViewport.width * screenRect.width / frame.canvas.width,
                            render::playfieldViewport.height * screenRect.height / frame.canvas.height),
                   getMapSize(tools_));
    drawnVisibleRect_ = camera_.getVisibleRect();
    playfieldRect_ = frame.fitPlayfield(getSize(drawnVisibleRect_), render::playfieldViewport);
}

std::optional<Rect> ViewController::findScrollBarRect(ScrollAxis axis) const {
    const Size mapSize = getMapSize(tools_);
    const Rect& rect = playfieldRect_;
    if (axis == ScrollAxis::Horizontal && drawnVisibleRect_.width < mapSize.width)
        return Rect{rect.x, rect.getBottom(), rect.width, scrollBarThickness};
    if (axis == ScrollAxis::Vertical && drawnVisibleRect_.height < mapSize.height)
        return Rect{rect.getRight(), rect.y, scrollBarThickness, rect.height};
    return std::nullopt;
}

std::optional<Point> ViewController::findPointer() const {
    return pointer_.transform([&](const PointerSample& sample) {
        return reprojectPoint(sample.position, sample.visibleRect, camera_.getVisibleRect());
    });
}

bool ViewController::trackPointer(input::PointerPosition position) {
    pointer_ = {position.onPlayfield, drawnVisibleRect_};
    if (const std::optional<Point> pointer = findPointer(); pointer && dragAnchor_) {
        camera_.panBy(*dragAnchor_ - *pointer);
        minimapTicksLeft_ = minimapDurationTicks;
    }
    moveCursorToPointer();
    return drawnVisibleRect_.containsPoint(position.onPlayfield);
}

// A stroke may leave the map, but stops at an edge of the view that hides cells.
void ViewController::moveCursorToPointer() {
    const std::optional<Point> pointer = findPointer();
    const Rect visibleRect = camera_.getVisibleRect();
    if (!pointer || (!visibleRect.containsPoint(*pointer) && !tools_.isBusy())) return;
    const Point onMap = clampPoint(*pointer, tools_.getDisplayedLevel().map.getBounds());
    const Point onView = clampPoint(*pointer, visibleRect);
    tools_.moveTo(
        toCell({onMap.x == onView.x ? pointer->x : onView.x, onMap.y == onView.y ? pointer->y : onView.y}));
}

void ViewController::beginDrag() {
    dragAnchor_ = findPointer();
}

void ViewController::onCameraMoved() {
    minimapTicksLeft_ = minimapDurationTicks;
    moveCursorToPointer();
}

void ViewController::moveCursor(Direction direction) {
    pointer_.reset();
    tools_.moveCursor(direction);
    const Rect previousRect = camera_.getVisibleRect();
    camera_.reveal(tools_.getBrushRect().inflate(blockSize));
    if (camera_.getVisibleRect() != previousRect) onCameraMoved();
}

Point ViewController::getZoomAnchor() const {
    const Rect visibleRect = camera_.getVisibleRect();
    const Point anchor = findPointer().value_or(tools_.getBrushRect().getCenter());
    return visibleRect.containsPoint(anchor) ? anchor : visibleRect.getCenter();
}

void ViewController::zoom(int stepCount) {
    camera_.zoom(stepCount, getZoomAnchor());
    if (!pointer_) camera_.reveal(tools_.getBrushRect());
    onCameraMoved();
}

// Without a pointer, the cursor moves as far as the view is asked to.
void ViewController::panByStep(Direction direction) {
    if (!camera_.getScale()) return;
    const Rect visibleRect = camera_.getVisibleRect();
    const int blockCount = std::max(std::max(visibleRect.width, visibleRect.height) / blockSize / 4, 1);
    const Point offset = toUnitVector(direction) * (blockCount * blockSize);
    camera_.panBy(offset);
    if (!pointer_)
        tools_.moveTo(toCell(clampPoint(tools_.getCursor().getTopLeft() + offset, camera_.getVisibleRect())));
    onCameraMoved();
}

void ViewController::applyCommand(ViewCommand command) {
    const Rect visibleRect = camera_.getVisibleRect();
    switch (command) {
    case ViewCommand::ZoomIn: zoom(1); break;
    case ViewCommand::ZoomOut: zoom(-1); break;
    case ViewCommand::CycleZoom:
        if (!camera_.getScale() ||
            std::max(visibleRect.width, visibleRect.height) >= minCycledVisibleLength) {
            zoom(1);
            break;
        }
        [[fallthrough]];
    case ViewCommand::ZoomToFit:
        camera_.zoomToFit();
        onCameraMoved();
        break;
    case ViewCommand::PanUp: panByStep(Direction::Up); break;
    case ViewCommand::PanRight: panByStep(Direction::Right); break;
    case ViewCommand::PanDown: panByStep(Direction::Down); break;
    case ViewCommand::PanLeft: panByStep(Direction::Left); break;
    }
}

void ViewController::dragScrollBar(const input::MouseState& mouse) {
    if (mouse.clickedAt) {
        draggedScrollAxis_.reset();
        for (const ScrollAxis axis : {ScrollAxis::Horizontal, ScrollAxis::Vertical})
            if (const std::optional<Rect> bar = findScrollBarRect(axis);
                bar && bar->containsPoint(*mouse.clickedAt) && !tools_.isBusy())
                draggedScrollAxis_ = axis;
    }
    if (!draggedScrollAxis_ || !mouse.draggedTo) return;
    const Point offset = *mouse.draggedTo - playfieldRect_.getTopLeft();
    const Size mapSize = getMapSize(tools_);
    Point center = camera_.getVisibleRect().getCenter();
    if (draggedScrollAxis_ == ScrollAxis::Horizontal)
        center.x = offset.x * mapSize.width / playfieldRect_.width;
    else
        center.y = offset.y * mapSize.height / playfieldRect_.height;
    camera_.centerOn(center);
    onCameraMoved();
}

void ViewController::panAtEdge() {
    const std::optional<Point> pointer = findPointer();
    if (!pointer || !tools_.isBusy() || dragAnchor_) return;
    const Rect visibleRect = camera_.getVisibleRect();
    const int visibleLength = std::max(visibleRect.width, visibleRect.height);

    // A paste pans only from the border, so that the pointer can go on to the buttons that rotate it.
    const int borderWidth = visibleLength * scrollBarThickness / render::playfieldViewport.width + 1;
    if (tools_.isPasting() && !visibleRect.inflate(borderWidth).containsPoint(*pointer)) return;
    const Point excess = *pointer - clampPoint(*pointer, visibleRect);
    camera_.panBy(Point{std::clamp(excess.x, -1, 1), std::clamp(excess.y, -1, 1)} *
                  std::max(visibleLength / edgePanTicksPerView, 1));
    if (camera_.getVisibleRect() != visibleRect) onCameraMoved();
}

void ViewController::update(const input::MouseState& mouse) {
    minimapTicksLeft_ = std::max(minimapTicksLeft_ - 1, 0);
    camera_.resize(camera_.getViewLength(), getMapSize(tools_));
    dragScrollBar(mouse);
    panAtEdge();
}

} // namespace tankcity::ui::editor

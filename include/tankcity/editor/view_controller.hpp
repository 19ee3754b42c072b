#pragma once

#include "tankcity/editor/camera.hpp"
#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/editor/tool_controller.hpp"
#include "tankcity/input/input_state.hpp"
#include "tankcity/render/render_frame.hpp"

namespace tankcity::ui::editor {

enum class ScrollAxis : std::uint8_t { Horizontal, Vertical };

// Zooms and pans the editor's camera, and keeps the tools' cursor and the view together.
class ViewController {
public:
    explicit ViewController(ToolController& tools);

    const Camera& getCamera() const { return camera_; }

    // Call before drawing each frame. The positions in later pointer events refer to that frame.
    void prepareFrame(const render::RenderFrame& frame);

    // Of the last frame, on the virtual screen. A scroll bar is absent if the view shows all of its axis.
    const Rect& getPlayfieldRect() const { return playfieldRect_; }
    std::optional<Rect> findScrollBarRect(ScrollAxis axis) const;

    // True for a short time after a zoom or a pan.
    bool isMinimapVisible() const { return minimapTicksLeft_ > 0 && camera_.getScale(); }

    // Moves the cursor to the pointer, or the view while it is dragged. Returns whether `position` is on the
    // visible part of the playfield.
    bool trackPointer(input::PointerPosition position);

    // Call after trackPointer().
    void beginDrag();
    void endDrag() { dragAnchor_.reset(); }

    // For keys and gamepads. The view follows the cursor.
    void moveCursor(Direction direction);

    void applyCommand(ViewCommand command);

    // Zooms about the pointer, or about the cursor if keys have moved that since.
    void zoom(int stepCount);

    // Call on each tick. Drags a scroll bar, and pans while a stroke or a paste is past the view's edge.
    void update(const input::MouseState& mouse);

private:
    struct PointerSample {
        Point position;   // on the playfield
        Rect visibleRect; // of the frame that `position` refers to
    };

    // Returns the pointer's position on the playfield for the current camera.
    std::optional<Point> findPointer() const;
    Point getZoomAnchor() const;
    void moveCursorToPointer();
    void onCameraMoved();
    void panByStep(Direction direction);
    void dragScrollBar(const input::MouseState& mouse);
    void panAtEdge();

    ToolController& tools_;
    Camera camera_;
    Rect drawnVisibleRect_;
    Rect playfieldRect_ = render::playfieldViewport;
    std::optional<PointerSample> pointer_;
    std::optional<Point> dragAnchor_; // the playfield position that stays under the pointer
    std::optional<ScrollAxis> draggedScrollAxis_;
    int minimapTicksLeft_ = 0;
};

} // namespace tankcity::ui::editor

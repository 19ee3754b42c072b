#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/core/scaling_mode.hpp"

#include <optional>

namespace tankcity::render {

// There are three coordinate spaces: the virtual screen, the playfield, and the output (a window's pixels).
// Menus fit in virtualScreen. The canvas is the area that is shown, which extends it to the output's shape.
inline constexpr Rect virtualScreen{0, 0, 384, 216};

// The area of the virtual screen between the side panels of the editor, and of the HUD in a 16:9 window.
inline constexpr Rect playfieldViewport = centerIn(virtualScreen, {208, 208});

// Returns the canvas that fills an output of `outputSize`. It is centered on virtualScreen, and contains it.
Rect computeCanvas(Size outputSize, ScalingMode scaling);

struct PlayfieldPlacement {
    Size size;            // of the visible part, in its own pixels
    Rect rect;            // on the canvas
    Point scrollOffset{}; // the top left of the visible part, in its own pixels
};

// The placement of the canvas and of the playfield in the output.
class Viewport {
public:
    Viewport() = default;
    Viewport(Size outputSize, const Rect& canvas, ScalingMode scaling,
             std::optional<PlayfieldPlacement> playfield = std::nullopt);

    // Returns the largest area within `room` that shows a whole playfield of `playfieldSize`. It prefers an
    // integer number of output pixels per playfield pixel.
    Rect fitPlayfield(Size playfieldSize, const Rect& room) const;

    const Rect& getCanvas() const { return canvas_; }
    Size getOutputSize() const { return outputSize_; }

    // The canvas and the playfield, in output pixels. The playfield's is empty if there is no playfield.
    const Rect& getScreenRect() const { return screenRect_; }
    const Rect& getPlayfieldRect() const { return playfieldRect_; }

    // Returns the playfield's position on the virtual screen, or nullopt if the two are scaled differently
    // and so share no pixel grid.
    std::optional<Point> getPlayfieldOrigin() const { return playfieldOrigin_; }

    // Returns the number of output pixels per playfield pixel, or nullopt if it is not an integer.
    std::optional<int> getIntegerPlayfieldScale() const;

    // Both round down, and do not clamp. They return {-1, -1} if their rectangle is empty.
    Point mapToScreen(Point outputPixel) const;
    Point mapToPlayfield(Point outputPixel) const;

    // The inverse of mapToScreen().
    Point mapToOutput(Point screenPoint) const;

    friend bool operator==(const Viewport&, const Viewport&) = default;

private:
    Size outputSize_;
    Rect canvas_;
    ScalingMode scaling_{};
    Size playfieldSize_;
    Point scrollOffset_;
    Rect screenRect_;
    Rect playfieldRect_;
    std::optional<Point> playfieldOrigin_;
};

} // namespace tankcity::render

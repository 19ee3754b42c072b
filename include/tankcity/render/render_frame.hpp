#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/render/playfield_view.hpp"
#include "tankcity/render/viewport.hpp"

#include <optional>

namespace tankcity::render {

// One frame as plain data, with its layers from back to front. Reusing one object avoids allocation.
struct RenderFrame {
    DrawList backgroundLayer; // virtual screen coordinates; for content that rarely changes
    DrawList hudLayer;        // virtual screen coordinates
    std::optional<PlayfieldView> playfield;
    DrawList entityLayer;  // playfield coordinates; outside the optional, so that it keeps its capacity
    DrawList overlayLayer; // virtual screen coordinates
    // The layers may draw anywhere on the canvas.
    Size outputSize = getSize(virtualScreen);
    ScalingMode scaling = ScalingMode::Integer;
    Rect canvas = virtualScreen;
    Rect playfieldRect = playfieldViewport; // on the canvas
    Rect hudMessageRect;                    // on the canvas; empty without a HUD
    Rect hudPromptRect;                     // see HudLayout::prompt

    void clear() {
        playfield.reset();
        hudMessageRect = {};
        hudPromptRect = {};
        for (DrawList* layer : {&backgroundLayer, &hudLayer, &entityLayer, &overlayLayer}) layer->clear();
    }

    // Call it before drawing.
    void setOutput(Size size, ScalingMode scalingMode) {
        outputSize = size;
        scaling = scalingMode;
        canvas = computeCanvas(size, scalingMode);
    }

    // `size` is outputSize, unless the window has been resized since the frame was drawn.
    Viewport computeViewport(Size size) const {
        return {size, canvas, scaling, playfield.transform([&](const PlayfieldView& view) {
                    const Rect visibleRect = view.getVisibleRect();
                    return PlayfieldPlacement{getSize(visibleRect), playfieldRect, visibleRect.getTopLeft()};
                })};
    }

    Rect fitPlayfield(Size playfieldSize, const Rect& room) const {
        return Viewport{outputSize, canvas, scaling}.fitPlayfield(playfieldSize, room);
    }
};

} // namespace tankcity::render

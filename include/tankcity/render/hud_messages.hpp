#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/render_frame.hpp"

// Messages during play. They cover frame.hudMessageRect, so that nothing occludes the playfield. Each `text`
// parameter must be translated already.
namespace tankcity::render {

// Whether the message is one line in the HUD's bar.
bool isHudMessageInline(const RenderFrame& frame);

void drawHudMessageBox(DrawList& list, const Rect& bounds, Color outlineColor,
                       Color fillColor = colors::night);

// The parts of drawHudMessage, for a message with more than text in it. The last two are not for an inline
// one.
void drawHudMessageBackground(RenderFrame& frame, Color outlineColor, Color fillColor = colors::night);
int measureHudMessageHeight(const RenderFrame& frame, std::string_view text);
void drawHudMessageText(RenderFrame& frame, int top, std::string_view text, Color color);

// Draws the background, and `text` centered on it.
void drawHudMessage(RenderFrame& frame, std::string_view text, Color color);

// `elapsedTicks` sets the phase of the flashing.
void drawBreachWarning(RenderFrame& frame, int elapsedTicks, AccessibilityOptions accessibility);

void drawRewindGauge(RenderFrame& frame, int remainingTicks, int maxTicks);

// Draws a translucent tint with moving bands over the playfield.
void drawRewindTint(RenderFrame& frame, int animationTick);

} // namespace tankcity::render

#pragma once

#include "tankcity/render/sprites.hpp"
#include "tankcity/render/text.hpp"
#include "tankcity/render/viewport.hpp"

// Elements that several screens draw.
namespace tankcity::render {

// The pattern does not depend on `rect`, which must be within the largest canvas.
void drawBackground(DrawList& list, const Rect& rect = virtualScreen);

// Adds one NineSlice command, with a filled center.
void drawPanel(DrawList& list, const Rect& rect);

// Draws a bordered icon as the placeholder for a thumbnail.
void drawIconTile(DrawList& list, const Rect& rect, Icon icon, Color tint = {});

// Centers `text` on the virtual screen. `maxWidth` is as in TextStyle.
void drawTitle(DrawList& list, int y, std::string_view text, Color color, int maxWidth = 0);

// Draws an arrow at the left end of `valueRect` if `canChange(-1)`, and at the right end if `canChange(1)`.
void drawArrows(DrawList& list, const Rect& valueRect, Color color, const auto& canChange) {
    const int y = valueRect.getCenter().y - 3;
    if (canChange(-1)) list.drawSprite(getIconSprite(Icon::ArrowLeft), {valueRect.x, y}, color);
    if (canChange(1)) list.drawSprite(getIconSprite(Icon::ArrowRight), {valueRect.getRight() - 8, y}, color);
}

// 9x7 pixels.
void drawRewindIcon(DrawList& list, Point topLeft);

// Marks a score that was made with rewind or at a lower speed. `maxWidth` includes the icon, and 0 is no
// limit.
void drawAssistedMark(DrawList& list, Point anchor, Align align = Align::Center, int maxWidth = 0);

} // namespace tankcity::render

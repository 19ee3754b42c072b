#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/render/draw_list.hpp"

#include <string_view>

// Each draw function here adds one command, or none for an empty string.
namespace tankcity::render {

struct TextStyle {
    Font font = Font::Text;
    Color color = colors::silver;
    Align align = Align::Left;

    // Of a single line. 0 means up to the edges of the virtual screen, so text in playfield coordinates must
    // set it.
    int maxWidth = 0;

    TextOverflow overflow = TextOverflow::Shrink;
};

// `anchor` is at the top of the line. A narrower font is centered on the height of style.font.
void drawText(DrawList& list, Point anchor, std::string_view text, TextStyle style = {});

// As drawText(), with a dark outline that keeps it legible on any background.
void drawOutlinedText(DrawList& list, Point anchor, std::string_view text, TextStyle style);

// As drawOutlinedText() with Align::Center, shifted to stay within the x range 0 to `fieldWidth`.
void drawFieldLabel(DrawList& list, Point anchor, std::string_view text, TextStyle style, int fieldWidth);

// Returns the width that drawText() gives `text`. A maxWidth of 0 means the width of the virtual screen.
int measureFittedText(std::string_view text, TextStyle style);

// Wraps `text` within `rect`, and returns the height used. It ignores style.maxWidth.
int drawParagraph(DrawList& list, const Rect& rect, std::string_view text, TextStyle style = {});

// Returns the number of lines that `text` wraps to in Font::Text, at most the number that the screen holds.
int countLines(std::string_view text, int width);

} // namespace tankcity::render

#include "tankcity/render/text.hpp"

#include "tankcity/render/viewport.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

// Returns the widest font, from box.font down, that shows all of `text` in whole words, or else the
// narrowest.
Font selectFont(std::string_view text, TextBox box) {
    if (box.overflow == TextOverflow::Truncate) return box.font;
    while (const std::optional<Font> narrowerFont = getNarrowerFont(box.font)) {
        const TextMetrics metrics = measureLayout(text, box);
        if (!metrics.isTruncated && !metrics.splitsWord && supportsScript(box.font, text)) break;
        box.font = *narrowerFont;
    }
    return box.font;
}

int getWidthToScreenEdges(int anchorX, Align align) {
    const int rightWidth = virtualScreen.width - anchorX;
    if (align == Align::Center) return 2 * std::min(anchorX, rightWidth);
    return align == Align::Left ? rightWidth : anchorX;
}

TextBox fitLine(Point anchor, std::string_view text, const TextStyle& style) {
    const int width = style.maxWidth > 0 ? style.maxWidth : getWidthToScreenEdges(anchor.x, style.align);
    TextBox box{{anchor.x - getAnchorOffset(width, style.align), anchor.y},
                width,
                1,
                style.font,
                style.align,
                style.overflow};
    box.font = selectFont(text, box);
    box.topLeft.y += getCenteringOffset(box.font, style.font);
    return box;
}

} // namespace

void drawText(DrawList& list, Point anchor, std::string_view text, TextStyle style) {
    list.drawTextBlock(text, fitLine(anchor, text, style), style.color);
}

void drawOutlinedText(DrawList& list, Point anchor, std::string_view text, TextStyle style) {
    list.drawTextBlock(text, fitLine(anchor, text, style), style.color, TextEffect::Outline);
}

void drawFieldLabel(DrawList& list, Point anchor, std::string_view text, TextStyle style, int fieldWidth) {
    const int margin = measureFittedText(text, style) / 2 + 1;
    drawOutlinedText(list, {std::clamp(anchor.x, margin, fieldWidth - margin), anchor.y}, text, style);
}

int measureFittedText(std::string_view text, TextStyle style) {
    style.align = Align::Left;
    return measureLayout(text, fitLine({}, text, style)).bounds.width;
}

int drawParagraph(DrawList& list, const Rect& rect, std::string_view text, TextStyle style) {
    TextBox box{rect.getTopLeft(), rect.width,  (rect.height + textLineHeight - textHeight) / textLineHeight,
                style.font,        style.align, style.overflow};
    box.font = selectFont(text, box);
    list.drawTextBlock(text, box, style.color);
    return measureLayout(text, box).lineCount * textLineHeight;
}

int countLines(std::string_view text, int width) {
    return measureLayout(text, {{}, width, virtualScreen.height / textLineHeight}).lineCount;
}

} // namespace tankcity::render

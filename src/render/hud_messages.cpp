#include "tankcity/render/hud_messages.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/text.hpp"

namespace tankcity::render {
namespace {

Rect getMessageTextRect(const RenderFrame& frame) {
    return frame.hudMessageRect.inflate(-2);
}

} // namespace

bool isHudMessageInline(const RenderFrame& frame) {
    return frame.hudMessageRect.height < 2 * textLineHeight;
}

void drawHudMessageBox(DrawList& list, const Rect& bounds, Color outlineColor, Color fillColor) {
    list.fillRect(bounds, fillColor);
    list.drawOutline(bounds, outlineColor);
}

void drawHudMessageBackground(RenderFrame& frame, Color outlineColor, Color fillColor) {
    drawHudMessageBox(frame.hudLayer, frame.hudMessageRect, outlineColor, fillColor);
}

int measureHudMessageHeight(const RenderFrame& frame, std::string_view text) {
    const Rect bounds = getMessageTextRect(frame);
    return std::min(countLines(text, bounds.width) * textLineHeight, bounds.height);
}

void drawHudMessageText(RenderFrame& frame, int top, std::string_view text, Color color) {
    const Rect bounds = getMessageTextRect(frame);
    drawParagraph(frame.hudLayer, {bounds.x, top, bounds.width, bounds.getBottom() - top}, text,
                  {Font::Text, color, Align::Center});
}

void drawHudMessage(RenderFrame& frame, std::string_view text, Color color) {
    drawHudMessageBackground(frame, color);
    drawHudMessageText(frame, frame.hudMessageRect.getCenter().y - measureHudMessageHeight(frame, text) / 2,
                       text, color);
}

void drawBreachWarning(RenderFrame& frame, int elapsedTicks, AccessibilityOptions accessibility) {
    constexpr int flashPhaseTicks = 20;
    constexpr Color litColor{0x8c, 0x1c, 0x24};
    const bool isLit = elapsedTicks / flashPhaseTicks % 2 == 0 || !accessibility.areFlashesEnabled;
    const Point center = frame.hudMessageRect.getCenter();
    const std::string_view text = translate("THE BASE IS OPEN!");
    DrawList& list = frame.hudLayer;
    drawHudMessageBackground(frame, colors::red, isLit ? litColor : colors::night);
    if (isHudMessageInline(frame)) {
        drawText(list, center - Point{0, 3}, text, {Font::Bold, colors::untinted, Align::Center});
        return;
    }
    list.drawSpriteCentered(getSprite(SpriteId::Base), center - Point{0, 20});
    for (const int offsetX : {-18, 18})
        list.drawSpriteCentered(getIconSprite(Icon::Warning), center + Point{offsetX, -18});
    const Rect bounds = getMessageTextRect(frame);
    drawParagraph(list, {bounds.x, center.y, bounds.width, bounds.getBottom() - center.y}, text,
                  {Font::Bold, colors::untinted, Align::Center});
}

void drawRewindGauge(RenderFrame& frame, int remainingTicks, int maxTicks) {
    constexpr int gaugeWidth = 56;
    constexpr int labelWidth = 66;
    const Point center = frame.hudMessageRect.getCenter();
    const bool isInline = isHudMessageInline(frame);
    const Rect gauge = isInline ? Rect{center.x + labelWidth / 2 + 4, center.y - 2, gaugeWidth, 5}
                                : Rect{center.x - gaugeWidth / 2, center.y + 14, gaugeWidth, 5};
    DrawList& list = frame.hudLayer;
    drawHudMessageBackground(frame, colors::sky);
    drawRewindIcon(list, center - (isInline ? Point{labelWidth / 2 + 12, 3} : Point{4, 19}));
    drawText(list, center - Point{0, isInline ? 3 : 4}, translate("REWIND"),
             {Font::Bold, remainingTicks > 0 ? colors::frost : colors::iron, Align::Center, labelWidth});
    list.fillRect(gauge, colors::charcoal);
    list.fillRect({gauge.x, gauge.y, gauge.width * remainingTicks / maxTicks, gauge.height}, colors::sky);
}

void drawRewindTint(RenderFrame& frame, int animationTick) {
    constexpr Color tintColor{0x1a, 0x3c, 0x86, 0x58};
    constexpr Color bandColor{0x9a, 0xdc, 0xf4, 0x24};
    constexpr int bandSpacing = 72;
    const Rect& bounds = frame.playfieldRect;
    DrawList& overlay = frame.overlayLayer;
    overlay.fillRect(bounds, tintColor);
    for (int y = bounds.y - animationTick * 2 % bandSpacing; y < bounds.getBottom(); y += bandSpacing) {
        overlay.fillRect(bounds.clip({bounds.x, y, bounds.width, 7}), bandColor);
        overlay.fillRect(bounds.clip({bounds.x, y + 10, bounds.width, 1}), bandColor);
    }
}

} // namespace tankcity::render

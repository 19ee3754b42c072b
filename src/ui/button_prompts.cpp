#include "tankcity/ui/button_prompts.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/hud_messages.hpp"
#include "tankcity/ui/key_labels.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::ui {
namespace {

constexpr int glyphSliceWidth = 4;
constexpr int glyphGap = 1;
constexpr int descriptionGap = 3;
constexpr int promptGap = 10;

std::optional<Icon> findArrowIcon(std::string_view label) {
    if (label == "Up") return Icon::ArrowUp;
    if (label == "Right") return Icon::ArrowRight;
    if (label == "Down") return Icon::ArrowDown;
    if (label == "Left") return Icon::ArrowLeft;
    return std::nullopt;
}

// A character of a bitmap font fills its line, which is higher than the face of a key cap.
bool hasBitmapGlyph(std::string_view text) {
    while (!text.empty())
        if (std::holds_alternative<render::BitmapGlyph>(
                render::getGlyph(render::popCodePoint(text), Font::Text).shape))
            return true;
    return false;
}

// Draws the three slices of `sprite`, and tiles the middle one to fill `width`.
void drawCapSlices(DrawList& list, const render::Sprite& sprite, Point topLeft, int width) {
    const auto getSlice = [&](int index) {
        return sprite.getPart({index * glyphSliceWidth, 0, glyphSliceWidth, sprite.height});
    };
    const Rect middle{topLeft.x + glyphSliceWidth, topLeft.y, width - 2 * glyphSliceWidth, sprite.height};
    list.drawSprite(getSlice(0), topLeft);
    list.drawTiled(getSlice(1), middle, middle.getTopLeft());
    list.drawSprite(getSlice(2), {middle.getRight(), topLeft.y});
}

auto getVisibleGlyphs(const ButtonPrompt& prompt) {
    return prompt.glyphs | std::views::filter([](const ButtonGlyph& glyph) { return !glyph.label.empty(); });
}

int measurePromptRow(PromptList prompts, Font font) {
    int width = -promptGap;
    for (const ButtonPrompt& prompt : prompts) {
        if (prompt.isEmpty()) continue;
        for (const ButtonGlyph& glyph : getVisibleGlyphs(prompt)) width += measureGlyph(glyph) + glyphGap;
        width += descriptionGap + measureText(prompt.description, font) + promptGap;
    }
    return width;
}

Font selectPromptFont(PromptList prompts, int maxWidth) {
    return measurePromptRow(prompts, Font::Text) <= maxWidth ? Font::Text : Font::Narrow;
}

// Prefers frame.hudPromptRect, with only the first glyph if necessary, so that the players' lives stay
// visible.
void drawBarPrompt(SceneFrame& frame, const ButtonPrompt& prompt, Color color) {
    const auto getStyle = [](const Rect& bounds) { return PromptStyle{.maxWidth = bounds.width - 4}; };
    const auto fitsPromptRect = [&](const ButtonPrompt& candidate) {
        const PromptStyle style = getStyle(frame.hudPromptRect);
        return measurePrompts({candidate}, style) <= style.maxWidth;
    };
    const auto drawInRect = [&](const Rect& bounds, const ButtonPrompt& candidate) {
        render::drawHudMessageBox(frame.hudLayer, bounds, color);
        drawPrompts(frame.hudLayer, {bounds.getCenter().x, bounds.y + 1}, {candidate}, getStyle(bounds));
    };
    auto glyphs = getVisibleGlyphs(prompt);
    const ButtonPrompt shortPrompt{{glyphs.empty() ? ButtonGlyph{} : glyphs.front()}, prompt.description};
    if (fitsPromptRect(prompt))
        drawInRect(frame.hudPromptRect, prompt);
    else if (fitsPromptRect(shortPrompt))
        drawInRect(frame.hudPromptRect, shortPrompt);
    else
        drawInRect(frame.hudMessageRect, prompt);
}

} // namespace

int measureGlyph(ButtonGlyph glyph) {
    return (findArrowIcon(glyph.label) ? measureText(" ")
                                       : measureText(translateKeyLabel(glyph.label), glyph.font)) +
           7;
}

ButtonGlyph fitGlyph(ButtonGlyph glyph, int maxWidth) {
    if (measureGlyph(glyph) > maxWidth) glyph.font = Font::Narrow;
    return glyph;
}

void drawButtonGlyph(DrawList& list, Point topLeft, ButtonGlyph glyph) {
    const bool isKey = glyph.device == DeviceType::Keyboard;
    const render::Sprite sprite = getSprite(isKey ? SpriteId::KeyCap : SpriteId::PadCap);
    const Color textColor = isKey ? colors::night : colors::untinted;
    const FixedString label = translateKeyLabel(glyph.label);
    const int width = measureGlyph(glyph);
    const bool isTall = hasBitmapGlyph(label);
    // A tall cap extends 1 px up and 1 px down: its lower rows are drawn again, 2 px lower.
    drawCapSlices(list, sprite, topLeft - Point{0, isTall ? 1 : 0}, width);
    if (constexpr int splitRow = 6; isTall)
        drawCapSlices(list, sprite.getPart({0, splitRow, sprite.width, sprite.height - splitRow}),
                      topLeft + Point{0, splitRow + 1}, width);
    if (const std::optional<Icon> arrow = findArrowIcon(glyph.label))
        list.drawSprite(getIconSprite(*arrow), topLeft + Point{3, isKey ? 2 : 3}, textColor);
    else
        drawText(
            list, topLeft + Point{glyphSliceWidth, isKey && !isTall ? 0 : 1}, label,
            {.font = glyph.font, .color = textColor, .maxWidth = width, .overflow = TextOverflow::Truncate});
}

int measurePrompts(PromptList prompts, PromptStyle style) {
    return measurePromptRow(prompts, selectPromptFont(prompts, style.maxWidth));
}

void drawPrompts(DrawList& list, Point anchor, PromptList prompts, PromptStyle style) {
    const Font font = selectPromptFont(prompts, style.maxWidth);
    Point position{anchor.x - getAnchorOffset(measurePromptRow(prompts, font), style.align), anchor.y};
    for (const ButtonPrompt& prompt : prompts) {
        if (prompt.isEmpty()) continue;
        for (const ButtonGlyph& glyph : getVisibleGlyphs(prompt)) {
            drawButtonGlyph(list, position, glyph);
            position.x += measureGlyph(glyph) + glyphGap;
        }
        drawText(list, position + Point{descriptionGap, 1}, prompt.description,
                 {.font = font, .maxWidth = style.maxWidth});
        position.x += descriptionGap + measureText(prompt.description, font) + promptGap;
    }
}

void drawClickablePrompts(SceneFrame& frame, Point anchor, PromptList prompts, int maxWidth) {
    constexpr int targetHeight = getSprite(SpriteId::KeyCap).height + 4;
    drawPrompts(frame.overlayLayer, anchor, prompts, {.maxWidth = maxWidth});
    frame.usesMouse = true;
    const Font font = selectPromptFont(prompts, maxWidth);
    int left = anchor.x - measurePromptRow(prompts, font) / 2;
    for (const ButtonPrompt& prompt : prompts) {
        const int right = left + measurePromptRow({prompt}, font);
        for (const ButtonGlyph& glyph : prompt.glyphs) {
            if (!glyph.onClick) continue;
            // Each target extends to the end of the description, under the targets of the later glyphs.
            frame.clickTargets.insert(
                frame.clickTargets.begin(),
                {{left - 1, anchor.y - 2, right - left + 3, targetHeight}, *glyph.onClick});
            left += measureGlyph(glyph) + glyphGap;
        }
        left = right + promptGap;
    }
}

void drawFooter(SceneFrame& frame, PromptList prompts) {
    drawClickablePrompts(frame, {virtualScreen.getCenter().x, virtualScreen.getBottom() - 17}, prompts);
}

void drawPromptBar(DrawList& overlayLayer, int y, PromptList prompts) {
    constexpr Rect playfield = render::playfieldViewport;
    overlayLayer.fillRect({playfield.x, y, playfield.width, promptBarHeight}, colors::dimming);
    drawPrompts(overlayLayer, {playfield.getCenter().x, y + 2}, prompts, {.maxWidth = playfield.width});
}

void drawHudPrompt(SceneFrame& frame, const ButtonPrompt& prompt, Color color) {
    constexpr int glyphPitch = 15;
    const Rect& bounds = frame.hudMessageRect;
    const Point center = bounds.getCenter();
    if (isHudMessageInline(frame)) {
        drawBarPrompt(frame, prompt, color);
        return;
    }
    drawHudMessageBackground(frame, color);
    const auto glyphCount = static_cast<int>(std::ranges::distance(getVisibleGlyphs(prompt)));
    int y = center.y - (glyphCount * glyphPitch + measureHudMessageHeight(frame, prompt.description)) / 2;
    for (const ButtonGlyph& visibleGlyph : getVisibleGlyphs(prompt)) {
        const ButtonGlyph glyph = fitGlyph(visibleGlyph, bounds.width - 4);
        drawButtonGlyph(frame.hudLayer, {center.x - measureGlyph(glyph) / 2, y}, glyph);
        y += glyphPitch;
    }
    drawHudMessageText(frame, y, prompt.description, color);
}

} // namespace tankcity::ui

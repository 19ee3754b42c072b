#include "tankcity/render/drawing.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/viewport.hpp"

namespace tankcity::render {

void drawBackground(DrawList& list, const Rect& rect) {
    constexpr Sprite tile = getSprite(SpriteId::Plating);
    constexpr int tileCount = virtualScreen.width / tile.width + 1; // so that the origin precedes any canvas
    list.drawTiled(tile, rect, Point{tile.width, tile.height} * -tileCount);
}

void drawPanel(DrawList& list, const Rect& rect) {
    list.drawNineSlice(getSprite(SpriteId::Card), rect, NineSliceCenter::Filled);
}

void drawIconTile(DrawList& list, const Rect& rect, Icon icon, Color tint) {
    list.fillRect(rect.inflate(1), colors::slate);
    list.fillRect(rect, colors::ink);
    list.drawSpriteCentered(getIconSprite(icon), rect.getCenter(), tint);
}

void drawTitle(DrawList& list, int y, std::string_view text, Color color, int maxWidth) {
    drawText(list, {virtualScreen.getCenter().x, y}, text, {Font::Headline, color, Align::Center, maxWidth});
}

void drawRewindIcon(DrawList& list, Point topLeft) {
    for (const int left : {0, 5})
        for (int column = 0; column < 4; ++column)
            list.fillRect({topLeft.x + left + column, topLeft.y + 3 - column, 1, 2 * column + 1},
                          colors::sky);
}

void drawAssistedMark(DrawList& list, Point anchor, Align align, int maxWidth) {
    constexpr int iconWidth = 12;
    const std::string_view label = translate("assisted");
    const TextStyle style{.color = colors::sky,
                          .maxWidth = maxWidth > 0 ? std::max(1, maxWidth - iconWidth) : 0};
    const Point topLeft{anchor.x - getAnchorOffset(iconWidth + measureFittedText(label, style), align),
                        anchor.y};
    drawRewindIcon(list, topLeft + Point{0, 2});
    drawText(list, topLeft + Point{iconWidth, 0}, label, style);
}

} // namespace tankcity::render

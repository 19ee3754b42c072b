#pragma once

#include "tankcity/render/draw_list.hpp"

#include <algorithm>

// Splits tiled areas, nine-slices and text into unscaled sprites.
namespace tankcity::render {

// Calls `action(sprite, topLeft)` for each tile in `rect`, clipped to it. `origin` must not be right of or
// below the top left of `rect`.
void forEachTile(const Sprite& sprite, const Rect& rect, Point origin, auto action) {
    for (int y = rect.y; y < rect.getBottom();) {
        const int top = (y - origin.y) % sprite.height;
        const int height = std::min(sprite.height - top, rect.getBottom() - y);
        for (int x = rect.x; x < rect.getRight();) {
            const int left = (x - origin.x) % sprite.width;
            const int width = std::min(sprite.width - left, rect.getRight() - x);
            action(sprite.getPart({left, top, width, height}), Point{x, y});
            x += width;
        }
        y += height;
    }
}

namespace detail {

// Divides a length into a first slice, a repeated middle and a last slice, with indices 0 to 2.
struct NineSliceAxis {
    int start;
    int length;
    int sliceLength;

    int getStart(int index) const {
        return index == 2 ? start + length - sliceLength : start + index * sliceLength;
    }
    int getLength(int index) const { return index == 1 ? length - 2 * sliceLength : sliceLength; }
};

} // namespace detail

// Calls `action(sprite, topLeft)` for each tile of a nine-slice that covers `rect`.
void forEachNineSliceTile(const NineSlice& nineSlice, const Rect& rect, auto action) {
    const Size size{nineSlice.sprite.width / 3, nineSlice.sprite.height / 3};
    const detail::NineSliceAxis columns{rect.x, rect.width, size.width};
    const detail::NineSliceAxis rows{rect.y, rect.height, size.height};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            if (row == 1 && column == 1 && nineSlice.center == NineSliceCenter::Empty) continue;
            const Rect area{columns.getStart(column), rows.getStart(row), columns.getLength(column),
                            rows.getLength(row)};
            const Rect slice{column * size.width, row * size.height, size.width, size.height};
            forEachTile(nineSlice.sprite.getPart(slice), area, area.getTopLeft(), action);
        }
    }
}

// Calls `action(sprite, topLeft, tint)` for each sprite of a command of `list`, from back to front. A
// SolidFill has none. A BitmapGlyph goes to `bitmapAction` instead.
void forEachSprite(const DrawList& list, const DrawCommand& command, auto action, auto bitmapAction) {
    if (const auto* sprite = command.getIf<Sprite>()) {
        action(*sprite, command.destination.getTopLeft(), command.color);
    } else if (const auto* nineSlice = command.getIf<NineSlice>()) {
        forEachNineSliceTile(*nineSlice, command.destination, [&](const Sprite& tile, Point topLeft) {
            action(tile, topLeft, command.color);
        });
    } else if (const auto* block = command.getIf<TextBlock>()) {
        const auto drawPass = [&](Point offset, Color tint) {
            forEachGlyph(list.getText(*block), block->box, [&](const Glyph& glyph, Point position) {
                const Point topLeft = position + offset + Point{0, glyph.top};
                if (const auto* sprites = std::get_if<SpriteGlyph>(&glyph.shape)) {
                    action(sprites->base, topLeft, tint);
                    if (sprites->mark) action(*sprites->mark, topLeft + sprites->markOffset, tint);
                } else if (const auto* bitmap = std::get_if<BitmapGlyph>(&glyph.shape)) {
                    bitmapAction(*bitmap, topLeft, tint);
                }
            });
        };
        if (block->effect == TextEffect::Outline)
            for (const Point offset : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}})
                drawPass(offset, colors::ink);
        drawPass({}, command.color);
    }
}

} // namespace tankcity::render

#include "tankcity/render/enemy_effects.hpp"

#include "tankcity/render/pulse.hpp"
#include "tankcity/render/rect_edges.hpp"
#include "tankcity/render/sprites.hpp"

#include <algorithm>

namespace tankcity::render {

Point getRevvingOffset(const sim::EnemyTank& enemy, const sim::World& world) {
    if (!isRevving(enemy, world)) return {};
    return toUnitVector(rotateClockwise(enemy.getFacing(), world.tick / 2 % 2 == 0 ? 1 : 3)) -
           toUnitVector(enemy.getFacing());
}

Sprite getMoundSprite(const sim::EnemyTank& burrower) {
    constexpr int frameCount = getSpriteDefinition(SpriteId::Mound).frames;
    const int step = sim::spawnSteps - burrower.getStepsLeft();
    return getSprite(SpriteId::Mound, std::min(step * frameCount / sim::spawnSteps, frameCount - 1));
}

void drawShimmer(DrawList& list, const Sprite& sprite, Point topLeft, int tick,
                 AccessibilityOptions accessibility) {
    constexpr int stripHeight = 2;
    constexpr Pulse displacement{0, 2, 24};
    constexpr Pulse opacity{40, 130, 48};
    for (int y = 0; y < sprite.height; y += stripHeight)
        list.drawSprite(sprite.getPart({0, y, sprite.width, stripHeight}),
                        topLeft + Point{displacement.getValue(tick + 3 * y) - 1, y},
                        colors::frost.withAlpha(opacity.getValue(tick + 2 * y, accessibility)));
}

void drawAfterimages(DrawList& list, const Sprite& sprite, const sim::EnemyTank& enemy) {
    for (const int distance : {10, 5})
        list.drawSpriteCentered(sprite, enemy.getCenter() - toUnitVector(enemy.getFacing()) * distance,
                                colors::untinted.withAlpha(170 - 11 * distance));
}

void drawRipples(DrawList& list, const Rect& hull, const sim::TileMap& map, int tick) {
    constexpr int ringCount = 2;
    constexpr int maxMargin = 4;
    constexpr int marginTicks = 8;
    for (int ringIndex = 0; ringIndex < ringCount; ++ringIndex) {
        const int margin = 1 + (tick / marginTicks + ringIndex * maxMargin / ringCount) % maxMargin;
        const Color color = colors::untinted.withAlpha(250 - 50 * margin);
        for (const Direction side : allDirections) {
            // The corners stay open, so that a ring looks round.
            const Rect edge = getEdgeRect(hull.inflate(-1), side).translate(side, margin + 1);
            forEachCellUnder(edge, [&](Cell cell) {
                if (map.contains(cell) && sim::terrainTraits[map[cell].getTerrain()].isWater)
                    list.fillRect(cell.getRect().clip(edge), color);
            });
        }
    }
}

void drawStunStars(DrawList& list, Point center, int radius, int tick) {
    constexpr int starCount = 3;
    constexpr int unitLength = 10;
    constexpr EnumArray<int, int, 12> sines{{0, 5, 9, 10, 9, 5, 0, -5, -9, -10, -9, -5}};
    for (int starIndex = 0; starIndex < starCount; ++starIndex) {
        const int step = tick / 3 + starIndex * sines.size() / starCount;
        const Point position =
            center + Point{radius * sines[step % sines.size()] / unitLength,
                           radius * sines[(step + sines.size() / 4) % sines.size()] / (2 * unitLength)};
        list.drawSpriteCentered(getIconSprite(Icon::Star), position + Point{1, 1}, colors::shade);
        list.drawSpriteCentered(getIconSprite(Icon::Star), position);
    }
}

} // namespace tankcity::render

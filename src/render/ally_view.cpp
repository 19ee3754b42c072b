#include "tankcity/render/ally_view.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/progress_bar.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/text.hpp"

#include <algorithm>
#include <cstdlib>

namespace tankcity::render {
namespace {

constexpr int allyHitTicks = 30;
constexpr int allyLabelTicks = 4 * sim::ticksPerSecond;

// Returns the direction of the convoy's last move, or else of its first.
Direction getConvoyFacing(const sim::Ally& ally, const sim::ConvoyRoute& route) {
    return route.empty() ? Direction::Down : route[std::clamp(ally.getRouteIndex() - 1, 0, route.size() - 1)];
}

// Returns the pixels that remain of the last move.
int getConvoyGlideOffset(const sim::Ally& ally, int tick) {
    if (ally.getRouteIndex() == 0) return 0;
    const int firstDrawnTick = ally.getLastMoveTick() + 1; // World::tick increments after the move
    return cellSize * std::clamp(firstDrawnTick + convoyGlideTicks - tick, 0, convoyGlideTicks) /
           convoyGlideTicks;
}

Rect getAllyRect(const sim::Ally& ally, const sim::World& world) {
    return ally.getBlock().getBlockRect().translate(getConvoyFacing(ally, world.mission.convoyRoute),
                                                    -getConvoyGlideOffset(ally, world.tick));
}

Sprite selectAllySprite(const sim::Ally& ally, const sim::World& world) {
    if (!ally.isAlive()) return getAllyWreckSprite(ally.getKind());
    const int tread = getConvoyGlideOffset(ally, world.tick) % 2;
    return getAllySprite(ally.getKind(), {getConvoyFacing(ally, world.mission.convoyRoute), tread});
}

void drawAllyExplosion(DrawList& list, Point center, int ageTicks) {
    constexpr int maxSize = 4;
    const int step = ageTicks / 4;
    if (step <= 2 * maxSize)
        list.drawSpriteCentered(getExplosionSprite(maxSize - std::abs(step - maxSize)), center);
    else
        list.drawSpriteCentered(getSprite(SpriteId::Flame, 1 + ageTicks / 7 % 2), center - Point{1, 3});
}

void drawAllyLabel(DrawList& list, const Rect& box, const Rect& bounds) {
    constexpr int labelHeight = 18; // including the health bar
    const std::string_view label = translate("PROTECT");
    const TextStyle style{Font::Text, colors::mint, Align::Center, bounds.width - 2};
    const int y = box.y >= labelHeight ? box.y - labelHeight : box.getBottom() + 7;
    drawFieldLabel(list, {box.getCenter().x, y}, label, style, bounds.width);
}

} // namespace

Color getAllyHealthColor(const sim::Ally& ally) {
    if (3 * ally.getHitsLeft() <= ally.getTotalHits()) return colors::red;
    return 3 * ally.getHitsLeft() <= 2 * ally.getTotalHits() ? colors::yellow : colors::mint;
}

bool isConvoyBlocked(const sim::World& world) {
    const std::optional<sim::Ally>& ally = world.mission.ally;
    const sim::ConvoyRoute& route = world.mission.convoyRoute;
    return ally && ally->isAlive() && ally->getRouteIndex() < route.size() &&
           world.tick > ally->getLastMoveTick() + sim::getConvoyCellTicks(world) &&
           world.hasTankOn(
               sim::getAdjacentRect(ally->getBlock().getBlockRect(), route[ally->getRouteIndex()], cellSize));
}

// A dot marks each cell of the route, and a highlight runs along them toward the flag at its end.
void drawConvoyRoute(DrawList& list, const sim::World& world, WarningLayer layer) {
    constexpr int highlightSpacing = 6;
    constexpr int highlightStepTicks = 6;
    const std::optional<sim::Ally>& ally = world.mission.ally;
    if (!ally || !ally->isAlive()) return;
    const sim::ConvoyRoute& route = world.mission.convoyRoute;
    Cell block = ally->getBlock();
    for (int index = ally->getRouteIndex(); index < route.size(); ++index) {
        block = block.getNeighbor(route[index]);
        const Point center = block.getBlockRect().getCenter();
        const Rect dot{center.x - 1, center.y - 1, 2, 2};
        if (selectWarningLayer(dot, world.map) != layer) continue;
        if (index == route.size() - 1) {
            list.fillRect(dot.inflate(5), colors::dimming);
            list.drawOutline(dot.inflate(5), colors::mint);
            list.drawSpriteCentered(getIconSprite(Icon::Flag), center);
        } else {
            const bool isHighlighted =
                index % highlightSpacing == world.tick / highlightStepTicks % highlightSpacing;
            list.fillRect(dot.inflate(1), colors::dimming);
            list.fillRect(dot, isHighlighted ? colors::untinted : colors::mint);
        }
    }
}

void drawAlly(DrawList& list, const sim::World& world, AccessibilityOptions accessibility) {
    const std::optional<sim::Ally>& ally = world.mission.ally;
    if (!ally) return;
    const int ticksSinceHit = world.tick - ally->getLastHitTick();
    const bool isTinted = ally->isAlive() && ally->getLastHitTick() > 0 && ticksSinceHit < allyHitTicks &&
                          (!accessibility.areFlashesEnabled || ticksSinceHit / 6 % 2 == 0);
    list.drawSprite(selectAllySprite(*ally, world), getAllyRect(*ally, world).getTopLeft(),
                    isTinted ? colors::red : colors::untinted);
}

void drawAllyOverlays(DrawList& list, const sim::World& world) {
    constexpr Size barSize{19, 5};
    const std::optional<sim::Ally>& ally = world.mission.ally;
    if (!ally) return;
    const Rect box = getAllyRect(*ally, world);
    const Rect bounds = world.map.getBounds();
    if (!ally->isAlive()) {
        drawAllyExplosion(list, box.getCenter(), std::max(world.tick - ally->getLastHitTick(), 0));
        return;
    }
    drawSegmentedBar(list,
                     {std::clamp(box.x - 1, 0, bounds.width - barSize.width),
                      box.y > barSize.height ? box.y - barSize.height - 1 : box.getBottom() + 1,
                      barSize.width, barSize.height},
                     {ally->getHitsLeft(), ally->getTotalHits()}, getAllyHealthColor(*ally));
    if (world.tick < allyLabelTicks) drawAllyLabel(list, box, bounds);
}

} // namespace tankcity::render

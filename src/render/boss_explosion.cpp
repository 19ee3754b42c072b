#include "tankcity/render/boss_explosion.hpp"

#include "tankcity/render/sprites.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

// Draws nothing outside the explosion's lifetime.
void drawChainExplosion(DrawList& list, Point center, int ageTicks) {
    constexpr EnumArray<int, int, 5> sizes{{1, 2, 3, 3, 4}};
    constexpr int sizeTicks = 3;
    if (0 <= ageTicks && ageTicks < sizes.size() * sizeTicks)
        list.drawSpriteCentered(getExplosionSprite(sizes[ageTicks / sizeTicks]), center);
}

// An expanding ring of fireballs, which hides the change to the wreck.
void drawFinalBlast(DrawList& list, Point center, int ageTicks, AccessibilityOptions accessibility) {
    constexpr int durationTicks = 22;
    constexpr int fireTicks = 14;
    constexpr int screenFlashTicks = 10;
    constexpr int unitLength = 10;
    constexpr auto ring =
        std::to_array<Point>({{10, 0}, {7, 7}, {0, 10}, {-7, 7}, {-10, 0}, {-7, -7}, {0, -10}, {7, -7}});
    if (ageTicks < 0 || ageTicks >= durationTicks) return;
    const int radius = 14 + ageTicks * (2 * durationTicks - ageTicks) / durationTicks;
    const Sprite fireball = getExplosionSprite(ageTicks < fireTicks ? 3 : 4);
    const Color tint = colors::untinted.withAlpha(std::min(255, (durationTicks - ageTicks) * 50));
    for (const Point direction : ring)
        list.drawSpriteCentered(
            fireball, center + Point{direction.x * radius / unitLength, direction.y * radius / unitLength},
            tint);
    list.drawSpriteCentered(fireball, center, tint);
    if (accessibility.areFlashesEnabled && ageTicks < screenFlashTicks)
        list.fillRect({0, 0, sim::maxFieldCells * cellSize, sim::maxFieldCells * cellSize},
                      colors::untinted.withAlpha((screenFlashTicks - ageTicks) * 14));
}

void drawWreckFlames(DrawList& list, Point center, int ageTicks) {
    for (int flameIndex = 0; const Point offset : {Point{-11, -7}, {9, -12}, {5, 9}})
        list.drawSpriteCentered(getSprite(SpriteId::Flame, 1 + (ageTicks / 7 + flameIndex++) % 2),
                                center + offset);
}

} // namespace

std::optional<int> getTicksSinceDestruction(const sim::Boss& boss, int tick) {
    if (!boss.isDestroyed()) return std::nullopt;
    return tick - boss.getPhaseStartTick() - 1; // World::tick increments after the phase changes
}

Point getChainExplosionCenter(const sim::Boss& boss, int explosionIndex) {
    constexpr EnumArray<int, Point, 7> offsets{
        {Point{0, 14}, {-16, -12}, {17, 4}, {-14, 16}, {10, -17}, {-18, 2}, {15, 18}}};
    return boss.getBodyRect().getCenter() + offsets[explosionIndex % offsets.size()];
}

void drawBossExplosion(DrawList& list, const sim::Boss& boss, int tick, AccessibilityOptions accessibility) {
    const std::optional<int> ageTicks = getTicksSinceDestruction(boss, tick);
    if (!ageTicks) return;
    const Point center = boss.getBodyRect().getCenter();
    if (*ageTicks >= bossFinalBlastTicks) drawWreckFlames(list, center, *ageTicks);
    for (int index = 0; index < bossFinalBlastTicks / bossChainIntervalTicks; ++index)
        drawChainExplosion(list, getChainExplosionCenter(boss, index),
                           *ageTicks - index * bossChainIntervalTicks);
    drawFinalBlast(list, center, *ageTicks - bossFinalBlastTicks, accessibility);
}

} // namespace tankcity::render

#include "tankcity/render/arsenal_view.hpp"

#include "tankcity/render/pulse.hpp"
#include "tankcity/render/ring.hpp"
#include "tankcity/render/tile_map_renderer.hpp"
#include "tankcity/render/upgrade_looks.hpp"
#include "tankcity/render/upgraded_tank.hpp"
#include "tankcity/sim/upgrades/targeting.hpp"

#include <cmath>
#include <ranges>

namespace tankcity::render {
namespace {

constexpr int maxTrailsPerShot = 2;
constexpr int maxTrailCount = 32; // of all shots together
constexpr int gadgetExpiryTicks = 45;

using ShotTrails = FixedVector<ShotTrail, maxTrailsPerShot>;

// Returns those of the latest picks.
ShotTrails listShotTrails(const sim::Loadout& loadout) {
    ShotTrails trails;
    for (const sim::Upgrade upgrade : std::views::reverse(loadout.upgrades))
        if (const std::optional<ShotTrail> trail = getUpgradeLook(upgrade).trail; trail && !trails.full())
            trails.add(*trail);
    return trails;
}

// A trail would blur the outline of a spinning boomerang.
bool hasTrail(const sim::Shot& shot) {
    return shot.kind != sim::ShotKind::Boomerang &&
           (shot.weapon == sim::Weapon::Gun || shot.weapon == sim::Weapon::Ricochet);
}

// A boomerang spins.
Sprite getShotSprite(const sim::Shot& shot, int tick) {
    constexpr int shotKindCount = static_cast<int>(enumNames<sim::ShotKind>.size());
    const Direction facing =
        rotateClockwise(shot.direction, shot.kind == sim::ShotKind::Boomerang ? tick / 4 : 0);
    const int variant = getSkinIndex(shot.playerIndex) * shotKindCount + static_cast<int>(shot.kind);
    return getSprite(SpriteId::PlayerShot, variant * 4 + static_cast<int>(facing));
}

bool isOnGround(sim::GadgetKind kind) {
    using enum sim::GadgetKind;
    return kind == Mine || kind == Flame || kind == Sentry || kind == Wreck;
}

// Its target is a ring of dots that closes in, since a red area or a reticle would announce a hostile strike.
void drawFallingShell(DrawList& list, const sim::Gadget& shell, sim::Theme theme) {
    const int ticksLeft = std::min<int>(shell.ticksLeft, sim::shellFlightTicks);
    drawDottedRing(list, {shell.position, 8 + ticksLeft / 4, 12, 2, ticksLeft / 2},
                   getPlayerColor(shell.playerIndex), theme);
    if (ticksLeft < sim::shellFlightTicks / 2)
        list.drawSpriteCentered(getGadgetSprite(shell.kind, shell.playerIndex, 0),
                                shell.position - Point{0, 3 * ticksLeft});
}

// Draws a circle of 1 px. The rows of equal width share two opaque rects, so it blends no pixel.
void drawSolidRing(DrawList& list, Point center, int radius, Color color, sim::Theme theme) {
    const auto getHalfWidth = [&](int row) {
        return static_cast<int>(std::lround(std::sqrt(std::max(radius * radius - row * (row + 1), 0))));
    };
    for (int top = -radius, bottom = top; top < radius; top = bottom) {
        const int outer = getHalfWidth(top);
        do ++bottom;
        while (bottom < radius && getHalfWidth(bottom) == outer);
        const int inner = std::min({outer - 1, getHalfWidth(top - 1), getHalfWidth(bottom)});
        for (const int left : {-outer, inner})
            drawDot(list, {center.x + left, center.y + top, outer - inner, bottom - top}, color, theme);
    }
}

// The tank, which is drawn later, leaves only the rim of the glow visible.
void drawFrenzyGlow(DrawList& list, Point center, int tick, AccessibilityOptions accessibility) {
    constexpr Pulse opacity{40, 200, 24};
    const Color color = colors::red.withAlpha(opacity.getValue(tick, accessibility));
    for (const Point halfSize : {Point{12, 7}, Point{10, 10}, Point{7, 12}})
        list.fillRect({center.x - halfSize.x, center.y - halfSize.y, 2 * halfSize.x, 2 * halfSize.y}, color);
}

void drawWreckFuse(DrawList& list, const sim::Gadget& wreck, int tick) {
    list.drawSpriteCentered(getSprite(SpriteId::Flame, 1 + tick / 5 % 2),
                            wreck.position - toUnitVector(wreck.facing) * 8 - Point{0, 2});
}

} // namespace

void ArsenalView::drawGroundLayer(DrawList& list) const {
    drawTimeFields(list);
    for (const sim::Gadget& gadget : arsenal_.gadgets)
        if (isOnGround(gadget.kind)) drawGroundGadget(list, gadget);
}

void ArsenalView::drawTimeFields(DrawList& list) const {
    for (const sim::PlayerTank& player : world_.players)
        if (const int radius = arsenal_.tanks[player.getIndex()].stats[sim::Stat::TimeFieldRadius];
            radius > 0 && player.isActive())
            drawSolidRing(list, player.getCenter(), radius, getPlayerColor(player.getIndex()), theme_);
}

// A gadget fades shortly before it expires, except a wreck, which then explodes.
void ArsenalView::drawGroundGadget(DrawList& list, const sim::Gadget& gadget) const {
    const bool isExpiring =
        gadget.kind != sim::GadgetKind::Wreck && 0 < gadget.ticksLeft && gadget.ticksLeft < gadgetExpiryTicks;
    const int tick = accessibility_.areFlashesEnabled ? gadget.ticksLeft : 0;
    const Sprite sprite = getGadgetSprite(gadget.kind, gadget.playerIndex, tick, gadget.facing);
    if (isExpiring && gadget.kind == sim::GadgetKind::Flame)
        list.drawSpriteCentered(getEmberSprite(gadget.playerIndex), gadget.position);
    else
        list.drawSpriteCentered(sprite, gadget.position, colors::untinted.withAlpha(isExpiring ? 140 : 255));
    drawForestLayer(list, world_.map, theme_, Rect{list.getCommands().back().destination});
}

void ArsenalView::drawAirLayer(DrawList& list) const {
    for (const sim::Gadget& gadget : arsenal_.gadgets) {
        if (gadget.kind == sim::GadgetKind::Wreck)
            drawWreckFuse(list, gadget, accessibility_.areFlashesEnabled ? world_.tick : 0);
        if (isOnGround(gadget.kind)) continue;
        if (gadget.kind == sim::GadgetKind::Shell) {
            drawFallingShell(list, gadget, theme_);
        } else if (gadget.kind != sim::GadgetKind::Blade || world_.players[gadget.playerIndex].isActive()) {
            const bool isStill = gadget.kind == sim::GadgetKind::Fuse && !accessibility_.areFlashesEnabled;
            list.drawSpriteCentered(
                getGadgetSprite(gadget.kind, gadget.playerIndex, isStill ? 0 : world_.tick, gadget.facing),
                gadget.position);
        }
    }
    for (const sim::PlayerTank& player : world_.players)
        if (player.isActive() && isFrenzied(arsenal_.tanks[player.getIndex()]))
            drawFrenzyGlow(list, player.getCenter(), world_.tick, accessibility_);
    drawShots(list);
}

// The more shots there are, the fainter each is and the fewer trails it has.
void ArsenalView::drawShots(DrawList& list) const {
    constexpr int trailLength = getSpriteDefinition(SpriteId::ShotTrail).height;
    sim::PerPlayer<ShotTrails> trails{};
    for (const sim::PlayerTank& player : world_.players)
        trails[player.getIndex()] = listShotTrails(player.getPlayerState().loadout);
    const auto trailedShotCount = static_cast<int>(std::ranges::count_if(arsenal_.shots, hasTrail));
    const int trailsPerShot = trailedShotCount * maxTrailsPerShot <= maxTrailCount ? maxTrailsPerShot : 1;
    int trailCount = 0;
    for (const sim::Shot& shot : arsenal_.shots) {
        if (!hasTrail(shot) || trailCount >= maxTrailCount) continue;
        const ShotTrails& ownTrails = trails[shot.playerIndex];
        for (int index = 0; index < std::min(ownTrails.size(), trailsPerShot); ++index, ++trailCount)
            list.drawSpriteCentered(
                getSprite(SpriteId::ShotTrail,
                          static_cast<int>(ownTrails[index]) * 4 + static_cast<int>(shot.direction)),
                shot.position - toUnitVector(shot.direction) * ((index + 1) * trailLength - 1),
                getPlayerColor(shot.playerIndex).withAlpha(index == 0 ? 220 : 150));
    }
    const Color tint = colors::untinted.withAlpha(std::clamp(335 - 3 * arsenal_.shots.size(), 150, 255));
    for (const sim::Shot& shot : arsenal_.shots)
        list.drawSpriteCentered(getShotSprite(shot, world_.tick), shot.position, tint);
}

// Cyan differs most from the red hostile bullets, and keeps a tank bright enough for the darkest ground.
Color getEnemyTint(const sim::EnemyTank& enemy, const sim::World& world) {
    constexpr Color slowedTint{0x88, 0xf0, 0xff};
    return isInTimeField(enemy.getCenter(), world) ? slowedTint : colors::untinted;
}

void drawHostileBullets(DrawList& list, const sim::World& world) {
    if (world.mode != sim::GameMode::Expedition) return;
    for (const sim::Bullet& bullet : world.bullets)
        if (bullet.isFlying())
            list.drawSpriteCentered(getSprite(SpriteId::HostileBullet, static_cast<int>(bullet.direction)),
                                    bullet.position);
}

} // namespace tankcity::render

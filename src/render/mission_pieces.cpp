#include "tankcity/render/mission_pieces.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/progress_bar.hpp"
#include "tankcity/render/pulse.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/target_marker.hpp"
#include "tankcity/render/text.hpp"
#include "tankcity/sim/enemy_hits.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

constexpr int targetLabelTicks = 4 * sim::ticksPerSecond;
constexpr int targetLabelHeight = 22; // including the arrow

void forEachDepot(const sim::World& world, auto action) {
    if (world.mission.objective != sim::Objective::Raid) return;
    for (const sim::EnemyTank& enemy : world.enemies)
        if (enemy.getKind() == sim::EnemyKind::Depot && enemy.isActive()) action(enemy);
}

void drawTargetLabel(DrawList& list, const Rect& box, Direction side, int playfieldWidth) {
    const std::string_view label = translate("TARGET");
    const TextStyle style{Font::Text, colors::untinted, Align::Center, playfieldWidth - 2};
    const int y = side == Direction::Up ? box.y - targetLabelHeight + 1 : box.getBottom() + 11;
    drawFieldLabel(list, {box.getCenter().x, y}, label, style, playfieldWidth);
}

// The bar covers the depot's lower edge, so that it is within the playfield and clear of the arrow.
void drawDepotHealth(DrawList& list, const sim::EnemyTank& depot, int totalHits) {
    constexpr int healthHeight = 5;
    const Rect box = depot.getHitbox();
    if (depot.getHitsLeft() < totalHits)
        drawProgressBar(list, {box.x, box.getBottom() - healthHeight, box.width, healthHeight},
                        {depot.getHitsLeft(), totalHits}, colors::orange);
}

} // namespace

sim::ObjectiveProgress countDepotHits(const sim::World& world) {
    sim::ObjectiveProgress hits{0, world.mission.config.targets.size() * sim::getDepotHits(world)};
    forEachDepot(world, [&](const sim::EnemyTank& depot) { hits.remaining += depot.getHitsLeft(); });
    return hits;
}

void drawDepots(DrawList& list, const sim::World& world, const ParticleSystem& particles) {
    constexpr int lastFrame = getSpriteDefinition(SpriteId::Depot).frames - 1;
    forEachDepot(world, [&](const sim::EnemyTank& depot) {
        const int frame =
            (sim::getDepotHits(world) - depot.getHitsLeft()) * (lastFrame + 1) / sim::getDepotHits(world);
        const bool wasJustHit = particles.wasJustHit(depot, world.tick);
        list.drawSprite(getSprite(SpriteId::Depot, std::clamp(frame, 0, lastFrame)),
                        depot.getPosition() - Point{0, wasJustHit ? 1 : 0},
                        wasJustHit ? colors::salmon : colors::untinted);
    });
}

void drawTurrets(DrawList& list, const sim::World& world, const ParticleSystem& particles) {
    constexpr int maxHits = sim::enemyTraits[sim::EnemyKind::Turret].hitsToKill;
    for (const sim::EnemyTank& enemy : world.enemies)
        if (enemy.getKind() == sim::EnemyKind::Turret && enemy.isActive())
            list.drawSprite(
                getTurretSprite(enemy.getFacing(), std::clamp(maxHits - enemy.getHitsLeft(), 0, maxHits - 1)),
                enemy.getPosition() + particles.getRecoilOffset(enemy, world.tick),
                particles.wasJustHit(enemy, world.tick) ? colors::salmon : colors::untinted);
}

void drawDepotMarkers(DrawList& list, const sim::World& world) {
    forEachDepot(world, [&](const sim::EnemyTank& depot) {
        const Rect box = depot.getHitbox();
        const Direction side = box.y >= targetLabelHeight ? Direction::Up : Direction::Down;
        drawTargetBrackets(list, box, world.tick);
        drawTargetArrow(list, box, side, world.tick);
        drawDepotHealth(list, depot, sim::getDepotHits(world));
        if (world.tick < targetLabelTicks) drawTargetLabel(list, box, side, world.map.getBounds().width);
    });
}

void drawPlacedPowerUps(DrawList& list, const sim::World& world) {
    constexpr Pulse hoverHeight{0, 2, 64};
    constexpr int glintPeriodTicks = 96;
    constexpr int glintFrameTicks = 4;
    constexpr EnumArray<int, int, 3> glintFrames{{0, 1, 0}};
    for (const sim::PowerUp& powerUp : world.mission.powerUps) {
        const Sprite sprite = getPowerUpSprite(powerUp.kind);
        const int tick = world.tick + 5 * powerUp.block.column;
        const Point center = powerUp.getCenter() - Point{0, hoverHeight.getValue(tick)};
        list.drawSpriteCentered(sprite, powerUp.getCenter() + Point{1, 1}, colors::shade);
        list.drawSpriteCentered(sprite, center);
        if (const int step = tick % glintPeriodTicks / glintFrameTicks; step < glintFrames.size())
            list.drawSpriteCentered(getSprite(SpriteId::Sparkle, glintFrames[step]), center + Point{6, -6});
    }
}

} // namespace tankcity::render

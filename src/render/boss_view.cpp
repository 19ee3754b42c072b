#include "tankcity/render/boss_view.hpp"

#include "tankcity/render/boss_explosion.hpp"
#include "tankcity/render/enemy_effects.hpp"
#include "tankcity/render/progress_bar.hpp"
#include "tankcity/render/pulse.hpp"
#include "tankcity/render/rect_edges.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/target_marker.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

constexpr int bossGlideTicks = 12;
constexpr int gunRecoilTicks = 14;
constexpr Color hitTint{0xff, 0xc0, 0xb0};

} // namespace

BossView::BossView(const sim::Boss& boss, const sim::World& world, const ParticleSystem& particles,
                   std::optional<int> lastCannonTick, AccessibilityOptions accessibility)
    : boss_(boss), world_(world), particles_(particles), lastCannonTick_(lastCannonTick),
      accessibility_(accessibility) {}

std::optional<int> BossView::findStrikeTicksLeft(sim::StrikeKind kind) const {
    const sim::Strikes& strikes = world_.mission.strikes;
    const auto* strike = std::ranges::find(strikes, kind, &sim::Strike::kind);
    return strike != strikes.end() ? std::optional<int>{strike->ticksLeft} : std::nullopt;
}

// Returns null if the weak point at `block` is destroyed, or not yet exposed.
const sim::EnemyTank* BossView::findWeakPoint(Cell block) const {
    for (const sim::EnemyTank& enemy : world_.enemies)
        if (isBossPart(enemy.getKind()) && enemy.isActive() && enemy.getPosition() == block.getTopLeft())
            return &enemy;
    return nullptr;
}

// Calls action(weakPoint, drawnBox, offsetInBody) for each weak point that can be hit.
void BossView::forEachWeakPoint(auto action) const {
    forEachPartOffset(boss_.getPhase(), [&](int /*partIndex*/, Point offset) {
        const sim::EnemyTank* weakPoint = findWeakPoint(toCell(boss_.getBodyRect().getTopLeft() + offset));
        if (weakPoint != nullptr && !weakPoint->isShielded())
            action(*weakPoint, makeBlockRect(getGlidingRect().getTopLeft() + offset), offset);
    });
}

// A corner has two open sides, and uses the vertical one unless the border is there.
Direction BossView::selectArrowSide(Point partOffset) const {
    const Direction horizontalSide = partOffset.x == 0 ? Direction::Left : Direction::Right;
    const Direction verticalSide = partOffset.y == 0 ? Direction::Up : Direction::Down;
    if (partOffset.y == blockSize) return horizontalSide;
    const bool hasRoom =
        world_.map.getBounds().contains(boss_.getBodyRect().translate(verticalSide, blockSize));
    return partOffset.x == blockSize || hasRoom ? verticalSide : horizontalSide;
}

// Returns the pixels that remain of the last move. It decelerates to 0, unless the move is part of a charge.
int BossView::getGlideOffset() const {
    if (boss_.getLastMoveTick() == 0) return 0;
    const int elapsedTicks =
        world_.tick - boss_.getLastMoveTick() - 1; // World::tick increments after the move
    if (boss_.getPhase().movement == sim::BossMovement::Charge)
        return cellSize *
               std::clamp(sim::bossChargeCellTicks - 1 - elapsedTicks, 0, sim::bossChargeCellTicks) /
               sim::bossChargeCellTicks;
    const int ticksLeft = std::clamp(bossGlideTicks - elapsedTicks, 0, bossGlideTicks);
    return cellSize * ticksLeft * ticksLeft / (bossGlideTicks * bossGlideTicks);
}

Rect BossView::getGlidingRect() const {
    return boss_.getBodyRect().translate(boss_.getLastMoveDirection(), -getGlideOffset());
}

// The bar is above the body, unless the markers of a weak point are there.
Rect BossView::getHealthBarRect() const {
    constexpr int height = 6;
    constexpr int markerHeight = 11;
    const std::string_view pattern = boss_.getPhase().partPattern;
    const Rect body = getGlidingRect();
    int y = body.y - height - 1;
    if (pattern.substr(0, 3).contains('x'))
        y = pattern.substr(6).contains('x') ? y - markerHeight : body.getBottom() + 1;
    return {body.x + 2, std::clamp(y, 0, world_.map.getBounds().height - height), body.width - 4, height};
}

bool BossView::isRevving() const {
    const bool canCharge = boss_.getPhase().movement == sim::BossMovement::Charge;
    return findStrikeTicksLeft(canCharge ? sim::StrikeKind::Charge : sim::StrikeKind::Crush).has_value() ||
           findStrikeTicksLeft(sim::StrikeKind::Swipe).has_value();
}

bool BossView::isWreck() const {
    return getTicksSinceDestruction(boss_, world_.tick).value_or(0) >= bossFinalBlastTicks;
}

bool BossView::isRecoiling() const {
    return lastCannonTick_ && world_.tick - *lastCannonTick_ < gunRecoilTicks;
}

Point BossView::getVibrationOffset() const {
    if (isRecoiling()) return {0, world_.tick - lastCannonTick_.value_or(0) < gunRecoilTicks / 2 ? -2 : -1};
    // A boat does not shudder.
    const bool isVibrating =
        boss_.isDestroyed() ? !isWreck() : isRevving() && boss_.getDefinition().wake != sim::Terrain::Water;
    return {isVibrating && accessibility_.isShakeEnabled ? world_.tick / 2 % 2 : 0, 0};
}

int BossView::getAnimationFrame() const {
    if (boss_.isStunned() || world_.enemiesAreFrozen()) return 0;
    return world_.tick / (getGlideOffset() > 0 || isRevving() ? 4 : 12) % 2;
}

BossPartFrame BossView::getPartFrame(Cell block) const {
    const sim::EnemyTank* part = findWeakPoint(block);
    if (part == nullptr) return BossPartFrame::Destroyed;
    if (part->isShielded()) return BossPartFrame::Shielded;
    return 2 * part->getHitsLeft() <= boss_.getPartHits(boss_.getPhase()) ? BossPartFrame::Damaged
                                                                          : BossPartFrame::Open;
}

SiegeTreadFrame BossView::getTreadFrame(Direction side) const {
    const Rect tread = boss_.getBodyRect().inflate(-blockSize).translate(side, blockSize);
    switch (getPartFrame(toCell(tread.getTopLeft()))) {
    case BossPartFrame::Destroyed: return SiegeTreadFrame::Destroyed;
    case BossPartFrame::Damaged: return SiegeTreadFrame::Damaged;
    default: return getAnimationFrame() == 0 ? SiegeTreadFrame::Rolling0 : SiegeTreadFrame::Rolling1;
    }
}

SiegeGunFrame BossView::getGunFrame() const {
    if (isRecoiling()) return SiegeGunFrame::Recoil;
    if (findStrikeTicksLeft(sim::StrikeKind::Cannon)) return SiegeGunFrame::Charging;
    return boss_.getPhaseIndex() == 0 ? SiegeGunFrame::Sealed : SiegeGunFrame::Exposed;
}

SiegeTankPose BossView::getSiegeTankPose() const {
    if (isWreck()) return {SiegeHullFrame::Wreck};
    return {boss_.getPhaseIndex() == 0 ? SiegeHullFrame::Sealed : SiegeHullFrame::Exposed,
            getTreadFrame(Direction::Left), getTreadFrame(Direction::Right), getGunFrame()};
}

void BossView::drawHull(DrawList& list, Point topLeft, Color tint) const {
    constexpr Point shadowOffset{2, 2};
    const sim::BossKind kind = boss_.getKind();
    if (kind == sim::BossKind::SiegeTank) {
        const SiegeTankPose pose = getSiegeTankPose();
        list.drawSprite(getSiegeHullSprite(pose.hull), topLeft + shadowOffset, colors::shade);
        drawSiegeTank(list, topLeft, pose, tint);
    } else if (isWreck()) {
        list.drawSprite(getBossWreckSprite(kind), topLeft + shadowOffset, colors::shade);
        list.drawSprite(getBossWreckSprite(kind), topLeft);
    } else {
        BossPose pose{boss_.getPhaseIndex(), getAnimationFrame()};
        for (int partIndex = 0; const Cell block : boss_.listPartBlocks())
            pose.parts[partIndex++] = getPartFrame(block);
        list.drawSprite(getBossHullSprite(kind, pose.phaseIndex, pose.animationFrame), topLeft + shadowOffset,
                        colors::shade);
        drawBossPose(list, kind, topLeft, pose, tint);
    }
}

void BossView::drawWeakPointGlow(DrawList& list, const sim::EnemyTank& weakPoint, const Rect& box) const {
    constexpr Pulse glowOpacity{0, 50, 40};
    const bool isFlashing = accessibility_.areFlashesEnabled && particles_.wasJustHit(weakPoint, world_.tick);
    const Color color = isFlashing
                            ? colors::untinted.withAlpha(170)
                            : colors::yellow.withAlpha(glowOpacity.getValue(world_.tick, accessibility_));
    // Two crossed rectangles give a bright center and rounded corners.
    list.fillRect({box.x + 3, box.y + 1, box.width - 6, box.height - 2}, color);
    list.fillRect({box.x + 1, box.y + 3, box.width - 2, box.height - 6}, color);
}

// Sparks converge on the muzzle, where a fireball grows.
void BossView::drawGunCharge(DrawList& list, const sim::Strike& strike) const {
    constexpr int maxSparkDistance = 14;
    const int ticksLeft = strike.ticksLeft;
    const Point muzzle = getEdgeCenter(getGlidingRect(), strike.direction, -4);
    const Point forward = toUnitVector(strike.direction);
    const Point sideways = toUnitVector(rotateClockwise(strike.direction, 3));
    for (int sparkIndex = 0;
         const Point direction : {Point{-2, 0}, {1, 2}, {-2, 1}, {2, 0}, {-1, 2}, {2, 1}}) {
        const int distance = (ticksLeft + 5 * sparkIndex++) % maxSparkDistance;
        const Point position =
            muzzle + sideways * (direction.x * distance / 2) + forward * (direction.y * distance / 2);
        list.fillRect({position.x - 1, position.y - 1, 2, 2}, colors::untinted);
    }
    if (2 * ticksLeft < sim::cannonWarningTicks)
        list.drawSpriteCentered(getExplosionSprite(5 * ticksLeft < sim::cannonWarningTicks ? 1 : 0), muzzle);
}

void BossView::drawBody(DrawList& list) const {
    bool wasJustHit = false;
    forEachWeakPoint([&](const sim::EnemyTank& weakPoint, const Rect& /*box*/, Point /*offset*/) {
        wasJustHit |= particles_.wasJustHit(weakPoint, world_.tick);
    });
    if (boss_.getDefinition().wake == sim::Terrain::Water)
        drawRipples(list, getGlidingRect(), world_.map, world_.tick);
    drawHull(list, getGlidingRect().getTopLeft() + getVibrationOffset(),
             wasJustHit && accessibility_.areFlashesEnabled ? hitTint : colors::untinted);
    forEachWeakPoint([&](const sim::EnemyTank& weakPoint, const Rect& box, Point /*offset*/) {
        drawWeakPointGlow(list, weakPoint, box);
    });
    for (const sim::Strike& strike : world_.mission.strikes)
        if (strike.kind == sim::StrikeKind::Cannon) drawGunCharge(list, strike);
}

void BossView::drawOverlays(DrawList& list) const {
    if (boss_.isDestroyed()) {
        drawBossExplosion(list, boss_, world_.tick, accessibility_);
        return;
    }
    forEachWeakPoint([&](const sim::EnemyTank& weakPoint, const Rect& box, Point offset) {
        drawTargetBrackets(list, box, world_.tick);
        // The arrow must not cover a tank, or point a player into a strike.
        const Direction side = selectArrowSide(offset);
        const Rect approach = weakPoint.getHitbox().translate(side, blockSize).inflate(-pieceSize);
        const bool isUnderAttack =
            std::ranges::any_of(world_.mission.strikes,
                                [&](const sim::Strike& strike) { return strike.area.overlaps(approach); });
        if (!isUnderAttack && !world_.hasTankOn(approach)) drawTargetArrow(list, box, side, world_.tick);
    });
    if (boss_.isStunned())
        drawStunStars(list, getEdgeCenter(getGlidingRect(), Direction::Up, 4), 20, world_.tick);
    const bool isShielded = boss_.getPhase().movement == sim::BossMovement::Charge && !boss_.isStunned();
    drawProgressBar(list, getHealthBarRect(), {boss_.countHitsLeft(world_), boss_.getTotalHits()},
                    isShielded ? colors::steel : colors::red);
}

} // namespace tankcity::render

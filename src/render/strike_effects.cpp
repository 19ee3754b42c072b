#include "tankcity/render/strike_effects.hpp"

#include "tankcity/render/rect_edges.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/strike_source.hpp"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace tankcity::render {
namespace {

constexpr int flameFlashTicks = 3; // of the first frame, which is white
constexpr int flameFrameTicks = 6; // of each other frame
constexpr int flameTicks = (getSpriteDefinition(SpriteId::Flame).frames - 1) * flameFrameTicks;
constexpr int maxFlameDelayTicks = 6;
constexpr int strikeBlastTicks = flameTicks + maxFlameDelayTicks;

void drawShellInFlight(DrawList& list, Point launchPoint, Point target, int ticksLeft) {
    constexpr int flightTicks = sim::mortarWarningTicks;
    const int apexHeight = std::clamp((launchPoint.y + target.y) / 2 - cellSize, 12, 44);
    const auto getGroundPoint = [&](int ageTicks) {
        const Point delta = target - launchPoint;
        return launchPoint + Point{delta.x * ageTicks / flightTicks, delta.y * ageTicks / flightTicks};
    };
    // The arc is clamped, so that the shell never leaves the top of the playfield.
    const auto getAirPoint = [&](int ageTicks) {
        const Point ground = getGroundPoint(ageTicks);
        const int height = 4 * apexHeight * ageTicks * (flightTicks - ageTicks) / (flightTicks * flightTicks);
        return Point{ground.x, std::max(ground.y - height, cellSize / 2)};
    };
    const int ageTicks = std::max(flightTicks - ticksLeft, 0);
    const Sprite shell = getSprite(SpriteId::Shell);
    list.drawSpriteCentered(shell, getGroundPoint(ageTicks), colors::shade);
    for (int puffIndex = 3; puffIndex > 0; --puffIndex)
        if (const int puffTick = ageTicks - 3 * puffIndex; puffTick > 0)
            list.drawSpriteCentered(getSprite(SpriteId::Smoke, puffIndex), getAirPoint(puffTick));
    list.drawSpriteCentered(shell, getAirPoint(ageTicks));
}

// A hazard's strike has no launch point. That of Hazard::Bombardment is a shell that falls from above, and
// that of Hazard::Volatile is a burning wreck. With both hazards, every strike is drawn as a shell.
void drawHazardStrike(DrawList& list, const sim::Strike& strike, const sim::ExpeditionRules& rules) {
    constexpr int fallPixelsPerTick = 3;
    const Point target = strike.area.getCenter();
    if (!rules.hasHazard(sim::Hazard::Bombardment)) {
        list.drawSpriteCentered(getSprite(SpriteId::Smoke, strike.ticksLeft / 8 % 2), target - Point{0, 6});
        list.drawSpriteCentered(getSprite(SpriteId::Flame, 1 + strike.ticksLeft / 8 % 2), target);
    } else if (const Point position = target - Point{0, fallPixelsPerTick * strike.ticksLeft};
               position.y >= cellSize / 2) {
        list.drawSpriteCentered(getSprite(SpriteId::Shell), position);
    }
}

} // namespace

void StrikeEffects::handleEvent(const sim::Event& event, const sim::World& world) {
    const auto addBlast = [&](sim::StrikeKind kind, Point origin, Direction direction = Direction::Down) {
        blasts_[addedCount_++ % blasts_.size()] = {kind, event.area, origin, world.tick, direction};
        endTick_ = world.tick + strikeBlastTicks;
    };
    const auto addDirectedBlast = [&](sim::StrikeKind kind) {
        const Direction direction = getStrikeDirection(event, kind, world);
        addBlast(kind, getEdgeCenter(event.area, getOpposite(direction)), direction);
    };
    switch (event.type) {
    case sim::EventType::BarrelBlasted: addBlast(sim::StrikeKind::Barrel, event.position); break;
    case sim::EventType::MortarFired:
        launchPoints_[event.source.index] =
            findAttackerRect(event.source, sim::StrikeKind::Mortar, world).transform(&Rect::getCenter);
        break;
    case sim::EventType::MortarLanded: addBlast(sim::StrikeKind::Mortar, event.area.getCenter()); break;
    case sim::EventType::FlameFired: addDirectedBlast(sim::StrikeKind::Flame); break;
    case sim::EventType::SwipeLanded: addDirectedBlast(sim::StrikeKind::Swipe); break;
    case sim::EventType::CannonFired:
        addDirectedBlast(sim::StrikeKind::Cannon);
        lastCannonTick_ = world.tick;
        break;
    default: break;
    }
}

// After a rewind no launch point is known, and the shell starts at its owner.
void StrikeEffects::drawMortarShells(DrawList& list, const sim::World& world) const {
    for (const sim::Strike& strike : world.mission.strikes) {
        if (strike.kind != sim::StrikeKind::Mortar) continue;
        if (strike.owner == sim::terrainSource) {
            drawHazardStrike(list, strike, world.rules.expedition);
            continue;
        }
        const Point ownerCenter =
            findAttackerRect(strike.owner, strike.kind, world).value_or(strike.area).getCenter();
        drawShellInFlight(list, launchPoints_[strike.owner.index].value_or(ownerCenter),
                          strike.area.getCenter(), strike.ticksLeft);
    }
}

void StrikeEffects::draw(DrawList& list, int tick, AccessibilityOptions accessibility) const {
    if (tick >= endTick_) return;
    const std::span blasts{blasts_.data(), std::min(addedCount_, blasts_.size())};
    for (const Blast& blast : blasts) {
        if (blast.kind == sim::StrikeKind::Swipe)
            drawSlashes(list, blast, tick - blast.startTick);
        else
            drawFlames(list, blast, tick - blast.startTick, accessibility);
    }
    for (const Blast& blast : blasts)
        if (blast.kind != sim::StrikeKind::Swipe)
            drawFireball(list, blast, tick - blast.startTick, accessibility);
}

// Three arcs sweep across the area, and fade.
void StrikeEffects::drawSlashes(DrawList& list, const Blast& blast, int ageTicks) {
    constexpr int durationTicks = 18;
    constexpr int sweepTicks = 4;
    if (ageTicks < 0 || ageTicks >= durationTicks) return;
    const Direction side = rotateClockwise(blast.direction, 1);
    const int halfWidth = std::max(getLengthAlong(blast.area, side) / 2, 1);
    const int depth = getLengthAlong(blast.area, blast.direction);
    const int endOffset = 2 * halfWidth * std::min(ageTicks + 1, sweepTicks) / sweepTicks - halfWidth;
    const int opacity = std::min(255, (durationTicks - ageTicks) * 32);
    const Rect base = sim::getAdjacentRect(blast.area, getOpposite(blast.direction), 1);
    for (int arcIndex = 1; arcIndex <= 3; ++arcIndex) {
        for (int offset = -halfWidth; offset < endOffset; offset += 3) {
            const int sag = 7 * (offset + 1) * (offset + 1) / (halfWidth * halfWidth);
            const Rect anchor = getEdgeRect(base, getOpposite(side), 3)
                                    .translate(side, halfWidth + offset)
                                    .translate(blast.direction, arcIndex * depth / 3 - sag);
            const Rect blade = sim::getAdjacentRect(anchor, getOpposite(blast.direction), 4 - sag / 2);
            list.fillRect(anchor, colors::danger.withAlpha(opacity));
            list.fillRect(blade, colors::untinted.withAlpha(opacity));
        }
    }
}

// The whole area burns from the first tick, when it does its damage. The flames age from the origin outward.
void StrikeEffects::drawFlames(DrawList& list, const Blast& blast, int ageTicks,
                               AccessibilityOptions accessibility) {
    if (ageTicks < 0 || ageTicks >= strikeBlastTicks) return;
    const bool isFlashing = accessibility.areFlashesEnabled && ageTicks < flameFlashTicks;
    forEachCellUnder(blast.area, [&](Cell cell) {
        const Point delta = cell.getRect().getCenter() - blast.origin;
        const int delayTicks =
            std::min((std::abs(delta.x) + std::abs(delta.y)) / cellSize, maxFlameDelayTicks - 2) +
            (cell.column + 2 * cell.row) % 3;
        const int flameAgeTicks = std::max(ageTicks - delayTicks, 0);
        if (flameAgeTicks < flameTicks)
            list.drawSprite(getSprite(SpriteId::Flame, isFlashing ? 0 : 1 + flameAgeTicks / flameFrameTicks),
                            cell.getTopLeft());
    });
}

void StrikeEffects::drawFireball(DrawList& list, const Blast& blast, int ageTicks,
                                 AccessibilityOptions accessibility) {
    constexpr EnumArray<int, int, 4> sizes{{2, 3, 3, 4}};
    constexpr int sizeTicks = 4;
    constexpr int beamTicks = 6;
    if (ageTicks < 0 || ageTicks >= sizes.size() * sizeTicks) return;
    const Sprite fireball = getExplosionSprite(sizes[ageTicks / sizeTicks]);
    if (blast.kind == sim::StrikeKind::Flame) {
        const int distance =
            std::min(cellSize + 4 * ageTicks, getLengthAlong(blast.area, blast.direction) - cellSize);
        list.drawSpriteCentered(getExplosionSprite(ageTicks < 2 * sizeTicks ? 2 : 1),
                                blast.origin + toUnitVector(blast.direction) * distance);
        return;
    }
    if (blast.kind != sim::StrikeKind::Cannon) {
        list.drawSpriteCentered(fireball, blast.origin);
        return;
    }
    const Rect& line = blast.area;
    if (accessibility.areFlashesEnabled && ageTicks < beamTicks) {
        const int halfWidth = beamTicks - ageTicks;
        list.fillRect(isVertical(blast.direction)
                          ? Rect{blast.origin.x - halfWidth, line.y, 2 * halfWidth, line.height}
                          : Rect{line.x, blast.origin.y - halfWidth, line.width, 2 * halfWidth},
                      colors::untinted);
    }
    list.drawSpriteCentered(fireball, getEdgeCenter(line, blast.direction, cellSize / 2));
}

} // namespace tankcity::render

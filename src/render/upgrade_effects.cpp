#include "tankcity/render/upgrade_effects.hpp"

#include "tankcity/render/rect_edges.hpp"
#include "tankcity/render/ring.hpp"
#include "tankcity/render/upgrade_looks.hpp"
#include "tankcity/sim/sight.hpp"

namespace tankcity::render {
namespace {

// The pairs of frames of SpriteId::Spark.
enum class SparkShape : std::uint8_t { Star, Snowflake, Plus, Ring };

// Draws one effect at one age.
struct EffectPainter {
    DrawList& list;
    const sim::Event& event;
    int ageTicks;
    int durationTicks;
    sim::Theme theme;
    AccessibilityOptions accessibility;

    int getPlayerIndex() const { return event.source.index; }
    Color getOwnerColor() const { return getPlayerColor(getPlayerIndex()); }
    // A white core is a flash.
    Color getCoreColor() const {
        return accessibility.areFlashesEnabled ? colors::untinted : getOwnerColor();
    }
    bool isYoung() const { return 2 * ageTicks < durationTicks; }

    // Returns a length that grows to `length`, fastest at first.
    int easeOut(int length) const {
        const int ticksLeft = durationTicks - ageTicks - 1;
        return length - length * ticksLeft * ticksLeft / (durationTicks * durationTicks);
    }

    // Returns the direction of a lane, which starts at the event's position.
    Direction getLaneDirection() const {
        return sim::getDirectionTo(event.area.getCenter() - event.position);
    }

    void drawSpark(SparkShape shape, Point center, Color color) const {
        list.drawSpriteCentered(getSprite(SpriteId::Spark, static_cast<int>(shape) * 2 + (isYoung() ? 0 : 1)),
                                center, color);
    }

    void drawSparkRing(SparkShape shape, int count, int radius, Color color) const {
        for (int step = 0; step < ringStepCount; step += ringStepCount / count)
            drawSpark(shape, event.position + getRingOffset(easeOut(radius), step + ringStepCount / 8),
                      color);
    }

    void drawWave(int radius, Color color, Color innerColor) const {
        drawDottedRing(list, {event.position, easeOut(radius), 48, isYoung() ? 3 : 2}, color, theme);
        drawDottedRing(list, {event.position, easeOut(radius * 3 / 4), 24, isYoung() ? 2 : 1}, innerColor,
                       theme);
    }

    void drawBaseBlast() const { drawWave(event.area.width / 2, colors::untinted, colors::danger); }
    void drawDomeHit() const { drawWave(3 * cellSize, colors::frost, colors::sky); }
    void drawShockwave() const { drawWave(event.area.width / 2, getOwnerColor(), getCoreColor()); }
    void drawAlarm() const { drawWave(12 * cellSize, colors::frost, getOwnerColor()); }
    void drawFrost() const { drawSparkRing(SparkShape::Snowflake, 8, event.area.width / 2, colors::frost); }
    void drawTurn() const { drawSpark(SparkShape::Ring, event.position, getOwnerColor()); }
    void drawBlock() const { drawSpark(SparkShape::Star, event.position, getOwnerColor()); }
    void drawImpact() const { drawSparkRing(SparkShape::Star, 4, 10, getOwnerColor()); }

    void drawRepair() const {
        drawSpark(SparkShape::Plus, event.position - Point{0, ageTicks / 3}, getOwnerColor());
    }

    void drawPlacement() const {
        drawDottedRing(list, {event.position, 16 - easeOut(10), 8}, getOwnerColor(), theme);
    }

    void drawLaunch() const {
        list.drawSpriteCentered(getGadgetSprite(sim::GadgetKind::Shell, getPlayerIndex(), 0),
                                event.position - Point{0, 4 * ageTicks},
                                colors::untinted.withAlpha(isYoung() ? 255 : 120));
    }

    void drawBlast() const {
        constexpr SpriteDefinition blast = getSpriteDefinition(SpriteId::FriendlyBlast);
        const Point center = event.area.getCenter();
        list.drawSpriteCentered(getSprite(blast.id, ageTicks * blast.frames / durationTicks), center,
                                getOwnerColor().withAlpha(accessibility.areFlashesEnabled ? 220 : 130));
        if (event.area.width > blast.width)
            drawDottedRing(list, {center, easeOut(event.area.width / 2), 16}, getOwnerColor(), theme);
    }

    void drawBeam() const {
        const Direction side = rotateClockwise(getLaneDirection(), 1);
        const auto getStrip = [&](int halfWidth) {
            const int inset = std::max(getLengthAlong(event.area, side) / 2 - halfWidth, 0);
            return event.area.translate(side, inset).clip(event.area.translate(side, -inset));
        };
        const int halfWidth = 4 - 4 * ageTicks / durationTicks;
        list.fillRect(getStrip(halfWidth), getOwnerColor().withAlpha(150));
        list.fillRect(getStrip(halfWidth / 2), getCoreColor());
    }

    // Rows of flames fan out along the lane, and die from the muzzle on.
    void drawJet() const {
        constexpr int rowCount = 4;
        const Direction direction = getLaneDirection();
        const int reach = easeOut(getLengthAlong(event.area, direction) - pieceSize);
        for (int row = ageTicks * (rowCount - 1) / durationTicks; row < rowCount; ++row) {
            const Point middle = event.position + toUnitVector(direction) * (reach * (row + 1) / rowCount);
            const int flameCount = std::min(row + 1, 3);
            for (int index = 0; index < flameCount; ++index)
                list.drawSpriteCentered(
                    getGadgetSprite(sim::GadgetKind::Flame, getPlayerIndex(), 7 * (row + index) + ageTicks),
                    middle + toUnitVector(rotateClockwise(direction, 1)) *
                                 ((2 * index - flameCount + 1) * (row + 1)));
        }
    }

    // A zigzag, whose corners change sides as it flickers.
    void drawArc() const {
        constexpr int segmentCount = 5;
        const Point delta = event.area.getCenter() - event.position;
        const Point side = toUnitVector(rotateClockwise(sim::getDirectionTo(delta), 1));
        const int phase = accessibility.areFlashesEnabled ? ageTicks / 4 : 0;
        Point start = event.position;
        for (int index = 1; index <= segmentCount; ++index) {
            const int swing = index == segmentCount ? 0 : (index + phase) % 2 * 7 - 3;
            const Point end = event.position + side * swing +
                              Point{delta.x * index / segmentCount, delta.y * index / segmentCount};
            drawArcSegment(std::exchange(start, end), end);
        }
        drawSpark(SparkShape::Star, start, getCoreColor());
    }

    void drawArcSegment(Point start, Point end) const {
        const Point delta = end - start;
        const int dotCount = std::max(std::abs(delta.x), std::abs(delta.y)) / 2 + 1;
        for (int index = 0; index < dotCount; ++index)
            drawDot(
                list,
                {start.x + delta.x * index / dotCount - 1, start.y + delta.y * index / dotCount - 1, 2, 2},
                isYoung() ? getCoreColor() : getOwnerColor(), theme);
    }
};

struct EffectStyle {
    sim::EventType type{};
    int durationTicks = 0;
    void (EffectPainter::*draw)() const = nullptr;
};

constexpr auto effectStyles = std::to_array<EffectStyle>({
    {sim::EventType::BaseHit, 24, &EffectPainter::drawBaseBlast},
    {sim::EventType::BaseShielded, 22, &EffectPainter::drawDomeHit},
    {sim::EventType::WallRepaired, 24, &EffectPainter::drawRepair},
    {sim::EventType::ShotTurned, 6, &EffectPainter::drawTurn},
    {sim::EventType::BulletReflected, 10, &EffectPainter::drawImpact},
    {sim::EventType::BulletBlocked, 8, &EffectPainter::drawBlock},
    {sim::EventType::GadgetPlaced, 12, &EffectPainter::drawPlacement},
    {sim::EventType::ShellLaunched, 12, &EffectPainter::drawLaunch},
    {sim::EventType::BlastLanded, 9, &EffectPainter::drawBlast},
    {sim::EventType::BeamFired, 12, &EffectPainter::drawBeam},
    {sim::EventType::JetFired, 14, &EffectPainter::drawJet},
    {sim::EventType::ArcStruck, 12, &EffectPainter::drawArc},
    {sim::EventType::FrostSpread, 14, &EffectPainter::drawFrost},
    {sim::EventType::ShockwaveSpread, 14, &EffectPainter::drawShockwave},
    {sim::EventType::AlarmRang, 24, &EffectPainter::drawAlarm},
    {sim::EventType::Rammed, 10, &EffectPainter::drawImpact},
});

const EffectStyle* findEffectStyle(sim::EventType type) {
    const auto style = std::ranges::find(effectStyles, type, &EffectStyle::type);
    return style == effectStyles.end() ? nullptr : &*style;
}

} // namespace

void UpgradeEffects::handleEvent(const sim::Event& event, int tick) {
    const EffectStyle* style = findEffectStyle(event.type);
    if (style == nullptr) return;
    if (event.type == sim::EventType::BaseHit) baseHitTick_ = tick;
    *std::ranges::min_element(effects_, {}, &Effect::endTick) = {event, tick, tick + style->durationTicks};
}

void UpgradeEffects::draw(DrawList& list, int tick, sim::Theme theme,
                          AccessibilityOptions accessibility) const {
    for (const Effect& effect : effects_) {
        if (tick < effect.startTick || tick >= effect.endTick) continue;
        if (const EffectStyle* style = findEffectStyle(effect.event.type))
            (EffectPainter{list, effect.event, tick - effect.startTick, style->durationTicks, theme,
                           accessibility}.*
             style->draw)();
    }
}

} // namespace tankcity::render

#include "tankcity/render/strike_warnings.hpp"

#include "tankcity/render/pulse.hpp"
#include "tankcity/render/rect_edges.hpp"
#include "tankcity/render/strike_source.hpp"

#include <algorithm>
#include <cstdlib>

namespace tankcity::render {
namespace {

constexpr int urgentTicks = 24; // before a strike lands

// The part of a charge's lane that is still ahead of the charger.
struct ChargeLane {
    Rect area;
    int ticksToStart = 1; // stays 1 during the charge
};

// Returns nullopt if the plough that announced `strike` no longer charges.
std::optional<ChargeLane> findChargeLane(const sim::Strike& strike, const sim::World& world) {
    constexpr int ploughCellTicks = 4;
    const std::optional<Rect> charger = findAttackerRect(strike.owner, strike.kind, world);
    if (!charger) return std::nullopt;
    const bool isBoss = charger->width == sim::bossSize;
    const int length = getLengthAlong(strike.area, strike.direction);
    const int chargeTicks = length / cellSize * (isBoss ? sim::bossChargeCellTicks : ploughCellTicks);
    const Rect area = strike.area.clip(sim::getAdjacentRect(*charger, strike.direction, length));
    if (area.width * area.height == 0) return std::nullopt;
    return ChargeLane{area, std::max(strike.ticksLeft - chargeTicks, 1)};
}

// The ticks until the first strike on each cell. Strikes overlap, and each cell must be blended only once.
class StrikeCountdownMap {
public:
    explicit StrikeCountdownMap(const sim::World& world) : map_(world.map) {
        for (const sim::Strike& strike : world.mission.strikes) {
            if (strike.kind != sim::StrikeKind::Charge) {
                for (const Rect& rect : listStrikeRects(strike, world))
                    addArea(rect, strike.ticksLeft, strike.kind);
            } else if (const std::optional<ChargeLane> lane = findChargeLane(strike, world)) {
                addArea(lane->area, lane->ticksToStart, strike.kind);
            }
        }
    }

    // Returns 0 if no strike is pending on `cell`.
    int getTicksLeft(Cell cell) const {
        return map_.contains(cell) ? ticksLeft_[map_.getTileIndex(cell)] : 0;
    }

    // A cell that is only in the lane of a charge has chevrons instead.
    bool hasStripes(Cell cell) const { return stripedCells_.contains(cell); }

private:
    void addArea(const Rect& area, int areaTicksLeft, sim::StrikeKind kind) {
        forEachCellUnder(map_.getBounds().clip(area), [&](Cell cell) {
            std::uint8_t& ticksLeft = ticksLeft_[map_.getTileIndex(cell)];
            if (ticksLeft == 0 || areaTicksLeft < ticksLeft)
                ticksLeft = static_cast<std::uint8_t>(areaTicksLeft);
            if (kind != sim::StrikeKind::Charge) stripedCells_.insert(cell);
        });
    }

    const sim::TileMap& map_;
    std::array<std::uint8_t, sim::maxCells> ticksLeft_{};
    sim::CellMask stripedCells_;
};

// Draws rows of chevrons that point in `direction`, and scroll that way by `scrollOffset`.
void drawChevrons(DrawList& list, const Rect& area, Direction direction, int scrollOffset) {
    constexpr int spacing = 14;
    const Direction side = rotateClockwise(direction, 1);
    const int width = getLengthAlong(area, side);
    const Rect front = sim::getAdjacentRect(area, direction, 3);
    for (int distance = spacing - scrollOffset % spacing; distance < getLengthAlong(area, direction) + 3;
         distance += spacing) {
        for (int offset = 0; offset < width; offset += 2) {
            const int armOffset = std::abs(offset % blockSize - 7) - 1;
            if (armOffset > 4) continue;
            const Rect step = getEdgeRect(front, getOpposite(side), 2).translate(side, offset);
            list.fillRect(area.clip(step.translate(direction, -distance - armOffset)), colors::yellow);
        }
    }
}

// Draws diagonal stripes, which continue across cells. `scrollOffset` moves them to the right.
void drawHazardStripes(DrawList& list, const Rect& rect, int scrollOffset, Color color) {
    constexpr Size stepSize{3, 2};
    for (int y = 0; y < cellSize; y += stepSize.height) {
        const int x = (scrollOffset + cellSize - y) % cellSize;
        for (const int left : {x, x - cellSize})
            list.fillRect(rect.clip({rect.x + left, rect.y + y, stepSize.width, stepSize.height}), color);
    }
}

void drawCellWarning(DrawList& list, const StrikeCountdownMap& countdowns, Cell cell,
                     AccessibilityOptions accessibility) {
    const int ticksLeft = countdowns.getTicksLeft(cell);
    const bool isUrgent = ticksLeft <= urgentTicks;
    const Pulse opacity = isUrgent ? Pulse{170, 230, 12} : Pulse{90, 150, 24};
    const int elapsedTicks = std::max(sim::mortarWarningTicks - ticksLeft, 0);
    const Rect rect = cell.getRect();
    list.fillRect(rect, colors::danger.withAlpha(opacity.getValue(ticksLeft, accessibility)));
    if (countdowns.hasStripes(cell))
        drawHazardStripes(list, rect, accessibility.areFlashesEnabled ? elapsedTicks / (isUrgent ? 1 : 3) : 0,
                          colors::yellow.withAlpha(isUrgent ? 240 : 100 + elapsedTicks));
    for (const Direction side : allDirections)
        if (countdowns.getTicksLeft(cell.getNeighbor(side)) == 0)
            list.fillRect(getEdgeRect(rect, side), isUrgent ? colors::untinted : colors::danger);
}

// Alternates between 0 and 1, faster once the strike is urgent. Returns 1 if flashes are disabled.
int getCountdownFrame(const sim::Strike& strike, AccessibilityOptions accessibility) {
    if (!accessibility.areFlashesEnabled) return 1;
    return 1 - strike.ticksLeft / (strike.ticksLeft <= urgentTicks ? 3 : 6) % 2;
}

// The dark fill separates the reticle from the stripes.
void drawReticle(DrawList& list, const sim::Strike& strike, AccessibilityOptions accessibility) {
    list.fillRect(strike.area.inflate(-3), colors::dimming);
    list.drawSpriteCentered(getSprite(SpriteId::Reticle, 1 - getCountdownFrame(strike, accessibility)),
                            strike.area.getCenter());
}

} // namespace

WarningLayer selectWarningLayer(const Rect& area, const sim::TileMap& map) {
    bool hasForest = false;
    forEachCellUnder(map.getBounds().clip(area),
                     [&](Cell cell) { hasForest |= map[cell].getTerrain() == sim::Terrain::Forest; });
    return hasForest ? WarningLayer::Forest : WarningLayer::Ground;
}

void drawStrikeWarnings(DrawList& list, const sim::World& world, WarningLayer layer,
                        AccessibilityOptions accessibility) {
    if (world.mission.strikes.empty()) return;
    const StrikeCountdownMap countdowns{world};
    forEachCellUnder(world.map.getBounds(), [&](Cell cell) {
        if (countdowns.getTicksLeft(cell) > 0 && selectWarningLayer(cell.getRect(), world.map) == layer)
            drawCellWarning(list, countdowns, cell, accessibility);
    });
    for (const sim::Strike& strike : world.mission.strikes) {
        if (selectWarningLayer(strike.area, world.map) != layer) continue;
        if (strike.kind == sim::StrikeKind::Mortar) drawReticle(list, strike, accessibility);
        if (strike.kind != sim::StrikeKind::Charge) continue;
        if (const std::optional<ChargeLane> lane = findChargeLane(strike, world))
            drawChevrons(list, lane->area, strike.direction,
                         accessibility.areFlashesEnabled ? world.tick : 0);
    }
}

void drawLitBarrels(DrawList& list, const sim::World& world, AccessibilityOptions accessibility) {
    for (const sim::Strike& strike : world.mission.strikes)
        if (strike.kind == sim::StrikeKind::Barrel &&
            world.map[toCell(strike.area.getTopLeft())].getTerrain() == sim::Terrain::Barrel)
            list.drawSprite(getSprite(SpriteId::Barrel, getCountdownFrame(strike, accessibility)),
                            strike.area.getTopLeft());
}

} // namespace tankcity::render

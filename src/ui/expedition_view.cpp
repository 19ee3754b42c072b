#include "tankcity/ui/expedition_view.hpp"

namespace tankcity::ui {
namespace {

// The frames of SpriteId::RouteNode.
enum class RouteNodeFrame : std::uint8_t { Ahead, WonSafe, WonRisky, BossAhead, BossBeaten, Lost };

RouteNodeFrame selectRouteNodeFrame(const match::ExpeditionState& expedition,
                                    store::ExpeditionOutcome outcome, int stageNumber) {
    const bool isCurrent = stageNumber == expedition.route.size();
    const bool isWon =
        stageNumber < expedition.route.size() || (isCurrent && outcome == store::ExpeditionOutcome::Won);
    if (isCurrent && outcome == store::ExpeditionOutcome::Lost) return RouteNodeFrame::Lost;
    if (level::isBossStage(stageNumber))
        return isWon ? RouteNodeFrame::BossBeaten : RouteNodeFrame::BossAhead;
    if (!isWon) return RouteNodeFrame::Ahead;
    return expedition.route[stageNumber - 1].road == level::Road::Safe ? RouteNodeFrame::WonSafe
                                                                       : RouteNodeFrame::WonRisky;
}

void drawWallCell(DrawList& list, Point topLeft, Point offset, sim::Pieces lostPieces) {
    for (const Point piece : {Point{0, 0}, {pieceSize, 0}, {0, pieceSize}, {pieceSize, pieceSize}}) {
        const Point source = offset + piece;
        if ((lostPieces & sim::getPieceMask(piece)) == 0)
            list.drawSprite(getSprite(SpriteId::Brick).getPart({source.x, source.y, pieceSize, pieceSize}),
                            topLeft + source);
    }
}

} // namespace

void drawIconLine(DrawList& list, const Rect& line, const render::Sprite& icon, std::string_view text,
                  Color color, Align align) {
    constexpr int indent = iconLineHeight + 2;
    const TextStyle style{.color = color, .maxWidth = line.width - indent};
    const int left =
        line.x + render::getAnchorOffset(line.width - indent - render::measureFittedText(text, style), align);
    list.drawSpriteCentered(icon, {left + iconLineHeight / 2, line.y + iconLineHeight / 2});
    drawText(list, {left + indent, line.y + 1}, text, style);
}

render::Sprite getPrizeIcon(const match::Prize& prize) {
    return prize.kind == match::PrizeKind::BonusUpgrade
               ? render::getUpgradeIcon(prize.upgrade)
               : getSprite(SpriteId::PrizeIcon, static_cast<int>(prize.kind));
}

void drawMasteryPips(DrawList& list, Point topLeft, sim::UpgradeFamily family, int ownedCount,
                     Color nextColor) {
    for (int index = 0; index < sim::masteryUpgradeCount; ++index) {
        const Color emptyColor = index == ownedCount ? nextColor : colors::slate;
        list.fillRect({topLeft.x + 5 * index, topLeft.y, 4, 4},
                      index < ownedCount ? render::getFamilyColor(family) : emptyColor);
    }
}

// The last row of the ring is outside the field.
void drawBaseWall(DrawList& list, Point topLeft, const sim::BaseCondition& base) {
    constexpr Rect baseRect{cellSize, cellSize, blockSize, blockSize};
    list.fillRect({topLeft.x, topLeft.y, baseWallSize.width, baseWallSize.height}, colors::ink);
    list.drawSprite(getSprite(SpriteId::Base), topLeft + baseRect.getTopLeft());
    int cellIndex = 0;
    forEachCellUnder({0, 0, baseWallSize.width, baseWallSize.height}, [&](Cell cell) {
        if (!baseRect.contains(cell.getRect()))
            drawWallCell(list, topLeft, cell.getTopLeft(), base.lostPieces[cellIndex++]);
    });
}

void drawBaseHearts(DrawList& list, Point topLeft, const sim::BaseCondition& base) {
    for (int index = 0; index < sim::maxBaseHitPoints; ++index)
        list.drawSprite(getSprite(SpriteId::Heart, index < base.hitPoints ? 0 : 1),
                        topLeft + Point{9 * index, 0});
}

void drawRouteStrip(DrawList& list, int top, const match::ExpeditionState& expedition,
                    store::ExpeditionOutcome outcome) {
    constexpr int actWidth = 122;
    constexpr int labelWidth = 36;
    constexpr int nodeSpacing = 16;
    const Rect panel{4, top, 376, routeStripHeight};
    const int currentNumber = expedition.route.size();
    drawPanel(list, panel);
    for (int stageNumber = 1; stageNumber <= level::expeditionStageCount; ++stageNumber) {
        const int actNumber = level::getActNumber(stageNumber);
        const int nodeIndex = (stageNumber - 1) % level::stagesPerAct;
        const int actLeft = panel.x + 9 + (actNumber - 1) * actWidth;
        const Rect node{actLeft + labelWidth + nodeIndex * nodeSpacing, top + 5, 12, 12};
        if (nodeIndex == 0)
            drawText(
                list, {actLeft, top + 6}, translateFixed("Act {}", actNumber),
                {.color = actNumber == level::getActNumber(currentNumber) ? colors::untinted : colors::steel,
                 .maxWidth = labelWidth - 2});
        else
            list.fillRect({node.x - 5, node.y + 5, 6, 2},
                          stageNumber <= currentNumber ? colors::silver : colors::slate);
        list.drawSprite(getSprite(SpriteId::RouteNode,
                                  static_cast<int>(selectRouteNodeFrame(expedition, outcome, stageNumber))),
                        node.getTopLeft());
        if (stageNumber == currentNumber && outcome == store::ExpeditionOutcome::Unfinished)
            list.drawOutline(node.inflate(2), colors::yellow);
    }
}

void drawStreakLine(DrawList& list, const Rect& line, int dayCount, int tick) {
    drawIconLine(list, line, getSprite(SpriteId::StreakFlame, dayCount > 0 ? 1 + tick / 12 % 2 : 0),
                 translatePlural("Daily streak: {} day", "Daily streak: {} days", dayCount),
                 dayCount > 0 ? colors::orange : colors::steel, Align::Center);
}

void copyExpeditionResult(const SceneIo& io, const store::ExpeditionResult& result, store::TryKind tryKind) {
    if (io.input.clipboard == nullptr) return;
    if (const auto written = io.input.clipboard->writeText(formatResultLines(result, tryKind)))
        io.toast.showInfo(translate("Result copied. Paste it to a friend."), {});
    else
        io.toast.showError(translate("The result was not copied"), written.error());
}

} // namespace tankcity::ui

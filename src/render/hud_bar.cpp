#include "tankcity/render/hud_bar.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/hud_expedition.hpp"
#include "tankcity/render/hud_objective.hpp"
#include "tankcity/render/text.hpp"

#include <utility>

namespace tankcity::render {
namespace {

constexpr int barIconTop = 3;
constexpr int barTextTop = 1;

constexpr int minNamedSegmentWidth = 90;
constexpr int scoreWidth = 40; // for six digits

// Draws a small diamond for each star, from the bottom up.
void drawStarColumn(DrawList& list, Point bottomLeft, int starCount) {
    for (int index = 0; index < starCount; ++index) {
        const Point center = bottomLeft + Point{1, -1 - index * 4};
        list.fillRect({center.x - 1, center.y, 3, 1}, colors::yellow);
        list.fillRect({center.x, center.y - 1, 1, 3}, colors::yellow);
    }
}

// Returns the rounds won, or else the spare lives.
FixedString formatBarCount(const sim::World& world, int playerIndex, const HudInfo& info) {
    if (world.getModeDefinition().hasRounds())
        return FixedString{"{}/{}", info.roundsWon[world.getTeam(playerIndex)], sim::roundsToWin};
    return FixedString{"x{}", std::min(world.players[playerIndex].getPlayerState().lives - 1, 99)}; // G1
}

// The start of a player's segment.
struct BarLabel {
    int nameWidth = 0; // the maximum; 0 if the segment has no name
    bool hasIcon = true;

    int getWidth() const { return (nameWidth > 0 ? nameWidth + 2 : 0) + (hasIcon ? 9 : 0); }
};

// An own name takes the icon's space if it needs that to be whole.
BarLabel layOutBarLabel(const Rect& segment, std::string_view ownName) {
    constexpr int defaultNameWidth = 28;
    constexpr int otherItemsWidth = 68;
    if (segment.width < minNamedSegmentWidth) return {};
    if (ownName.empty()) return {defaultNameWidth};
    const int freeWidth = std::clamp(segment.width - otherItemsWidth, defaultNameWidth, maxOwnNameWidth);
    const int nameWidth = measureText(ownName, Font::Narrow);
    if (nameWidth <= freeWidth || nameWidth > maxOwnNameWidth) return {freeWidth};
    return {nameWidth, false};
}

} // namespace

void distributePlayerSegments(HudLayout& layout, SpareSegment spare) {
    constexpr int spareSegmentWidth = 72;
    const Rect& bar = layout.message;
    int x = layout.enemyPanel.getRight();
    int right = bar.getRight();
    layout.sparePanel.reset();
    if (spare == SpareSegment::Narrow) {
        right -= spareSegmentWidth;
        layout.sparePanel = {right, bar.y, spareSegmentWidth, bar.height};
    }
    layout.prompt = layout.sparePanel.value_or(Rect{0, bar.y, x, bar.height});
    const int width = (right - x) / layout.playerPanels.size();
    for (Rect& segment : layout.playerPanels)
        segment = {std::exchange(x, x + width), segment.y, width, segment.height};
}

void drawBarBackground(DrawList& list, const HudLayout& layout) {
    const Rect bar{0, layout.message.y, layout.message.getRight(), layout.message.height};
    list.fillRect(bar, colors::night);
    list.fillRect({bar.x, bar.getBottom() - 1, bar.width, 1}, colors::iron);
    const auto drawSeparator = [&](int x) {
        list.fillRect({x, bar.y + 2, 1, bar.height - 5}, colors::slate);
    };
    if (layout.stagePanel.width > 0) drawSeparator(layout.enemyPanel.x);
    for (const Rect& segment : layout.playerPanels) drawSeparator(segment.x);
    if (layout.sparePanel) drawSeparator(layout.sparePanel->x);
}

void drawBarStatus(DrawList& list, const Rect& segment, const Sprite& icon, std::string_view text,
                   Color color) {
    list.drawSprite(icon, segment.getTopLeft() + Point{4, barIconTop});
    drawText(list, segment.getTopLeft() + Point{15, barTextTop}, text,
             {.color = color, .maxWidth = segment.width - 16});
}

void drawBarObjective(DrawList& list, const Rect& segment, const sim::World& world) {
    if (hasMissionHud(world)) {
        drawMissionSegment(list, segment, world);
        return;
    }
    if (world.getModeDefinition().hasEnemies) {
        drawBarStatus(list, segment, getIconSprite(Icon::Enemy), FixedString{"{}", countLivingEnemies(world)},
                      world.enemyShotsAreFast ? colors::salmon : colors::untinted);
        return;
    }
    const bool areWallsDown = sim::VersusMode::getTicksLeft(world) <= sim::wallsDownTicks;
    drawBarStatus(list, segment, getIconSprite(Icon::Clock), formatRoundClock(world),
                  areWallsDown ? colors::red : colors::untinted);
}

// From the left: the name if it fits, the icon, the status, the count, the stars, and then the score
// and the upgrades if they fit.
void drawBarPlayer(DrawList& list, const Rect& segment, const sim::World& world, int playerIndex,
                   const HudInfo& info) {
    const sim::PlayerTank& player = world.players[playerIndex];
    const Color color = getPlayerColor(playerIndex);
    const Point origin = segment.getTopLeft();
    const bool isOut = isPlayerOut(world, playerIndex);
    int x = segment.x + 3;
    const auto drawItem = [&](std::string_view text, Font font, Color textColor, int maxWidth) {
        const TextStyle style{font, textColor, Align::Left, std::min(maxWidth, segment.getRight() - x)};
        drawText(list, {x, origin.y + barTextTop}, text, style);
        x += measureFittedText(text, style) + 2;
    };
    const std::string_view ownName = info.names[playerIndex];
    const BarLabel label = layOutBarLabel(segment, ownName);
    // A prompt that does not fit after the name and the icon takes the whole segment.
    if (canBorrowLife(world, playerIndex, info) &&
        measureText(translate("fire: borrow"), Font::Narrow) > segment.width - label.getWidth() - 4) {
        drawText(list, origin + Point{2, barTextTop}, translate("fire: borrow"),
                 {.color = color, .maxWidth = segment.width - 2});
        return;
    }
    if (label.nameWidth > 0 && !ownName.empty()) {
        const TextStyle style{.color = color, .maxWidth = label.nameWidth};
        x += drawOwnName(list, {x, origin.y + barTextTop}, ownName, style) + 2;
    } else if (label.nameWidth > 0) {
        const FixedString name = getPlayerName(playerIndex, info.botFlags);
        drawItem(name, Font::Text, color, std::clamp(measureText(name, Font::Narrow), 22, label.nameWidth));
    }
    if (label.hasIcon)
        list.drawSprite(getPlayerIcon(playerIndex), {std::exchange(x, x + 9), origin.y + barIconTop},
                        isOut ? colors::iron : colors::untinted);
    if (isOut) {
        drawItem(canBorrowLife(world, playerIndex, info) ? translate("fire: borrow") : translate("OUT"),
                 Font::Text, colors::salmon, segment.width);
        return;
    }

    if (const std::optional<PlayerStatus>& status = info.statuses[playerIndex])
        drawStatusIcon(list, {std::exchange(x, x + 9), origin.y + barIconTop}, *status);
    if (!player.hasHelp() || !world.getModeDefinition().countsLives)
        drawItem(formatBarCount(world, playerIndex, info), Font::Narrow, color, 16);
    if (world.mode != sim::GameMode::Expedition)
        drawStarColumn(list, {std::exchange(x, x + 5), segment.getBottom() - 3},
                       player.getPlayerState().stars);
    const int iconsLeft = x + scoreWidth;
    if (const FixedString score{"{}", player.getPlayerState().score};
        measureText(score, Font::Narrow) <= segment.getRight() - x)
        drawItem(score, Font::Text, info.isAssisted ? colors::sky : colors::untinted, segment.width);
    if (const int width = segment.getRight() - iconsLeft; width >= 2 * hudIconAdvance)
        drawLiveUpgradeIcons(list, {iconsLeft, origin.y + 1, width, hudIconAdvance}, world, playerIndex);
    for (int y = segment.getBottom() - 2;
         const PowerUpTimer& timer : listPowerUpTimers(world, playerIndex, info))
        if (y >= segment.getBottom() - 3)
            list.fillRect({origin.x + 4, y--, timer.getFilledWidth(segment.width - 7), 1}, timer.color);
}

} // namespace tankcity::render

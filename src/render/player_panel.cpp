#include "tankcity/render/player_panel.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/hud_expedition.hpp"
#include "tankcity/render/hud_panels.hpp"
#include "tankcity/render/player_markers.hpp"
#include "tankcity/render/upgraded_tank.hpp"

namespace tankcity::render {
namespace {

constexpr int statPadding = 9; // of the rows in a full panel
constexpr int upgradeRowWidth = panelUpgradeColumnCount * hudIconAdvance;

// Offsets within a full panel.
struct PanelHeader {
    Point tank;
    Point name;
    int maxNameWidth = 0;
    Point firstIcon; // of the equipment or the masteries
    Point iconAdvance;
};

constexpr PanelHeader numberedHeader{{18, 7}, {39, 12}, maxPlayerNameWidth, {8, 7}, {0, 9}};
// The icons are on both sides of the score, which leaves their space to the name.
constexpr PanelHeader namedHeader{{6, 7}, {25, 12}, maxOwnNameWidth, {5, 26}, {60, 0}};

// In a compact panel, an own name needs the top right corner, and "OUT" the row of the lives.
Point getCompactStatusOffset(const HudInfo& info, bool isOut) {
    if (!info.hasOwnNames()) return {63, 6};
    return isOut ? Point{10, 10} : Point{35, 26};
}

void drawEquipment(DrawList& list, Point topLeft, Point advance, const sim::PlayerState& playerState) {
    if (playerState.hull == sim::Hull::Boat) list.drawSprite(getGearSprite(GearIcon::Boat), topLeft);
    if (playerState.clearsForest) list.drawSprite(getGearSprite(GearIcon::Axe), topLeft + advance);
}

// A count of two digits takes the icon's space.
void drawCountRow(DrawList& list, const Rect& panel, std::string_view label, int count, const Sprite& icon) {
    const int right = panel.getRight() - statPadding;
    drawText(list, {panel.x + statPadding, panel.y + 47}, label, {.color = colors::steel, .maxWidth = 40});
    drawText(list, {right + 1, panel.y + 49}, FixedString{"{}", count},
             {Font::Bold, colors::untinted, Align::Right, panelTextWidth});
    if (count < 10) list.drawSprite(icon, {right - 18, panel.y + 48});
}

void drawStars(DrawList& list, Point topLeft, int starCount) {
    for (int index = 0; index < sim::maxStars; ++index)
        list.drawSprite(getIconSprite(index < starCount ? Icon::Star : Icon::NoStar),
                        topLeft + Point{index * 9, 0});
}

void drawPowerUpTimers(DrawList& list, Point topLeft, std::span<const PowerUpTimer> timers) {
    for (const PowerUpTimer& timer : timers) {
        const Rect bar{topLeft.x + 12, topLeft.y + 2, 48, 4};
        list.drawSprite(getPowerUpIcon(timer.type), topLeft);
        list.fillRect(bar, colors::charcoal);
        list.fillRect({bar.x, bar.y, timer.getFilledWidth(bar.width), bar.height}, timer.color);
        topLeft.y += 10;
    }
}

void drawPlayerTank(DrawList& list, Point topLeft, const sim::World& world, int playerIndex) {
    const sim::PlayerState& playerState = world.players[playerIndex].getPlayerState();
    list.drawSprite(world.mode == sim::GameMode::Expedition
                        ? getChassisSprite(playerState.loadout.chassis, playerIndex)
                        : getPlayerSprite(playerIndex, playerState.stars),
                    topLeft, isPlayerOut(world, playerIndex) ? colors::iron : colors::untinted);
}

// For a panel with room for one timer.
std::optional<PowerUpTimer> findShortestTimer(const sim::World& world, int playerIndex, const HudInfo& info) {
    const auto timers = listPowerUpTimers(world, playerIndex, info);
    if (timers.empty()) return std::nullopt;
    return *std::ranges::min_element(timers, {}, &PowerUpTimer::ticksLeft);
}

// Draws the upgrades in `rect`, and under it a timer as a thin bar.
void drawUpgradeRows(DrawList& list, const Rect& rect, const sim::World& world, int playerIndex,
                     const HudInfo& info) {
    drawLiveUpgradeIcons(list, rect, world, playerIndex);
    if (const std::optional<PowerUpTimer> timer = findShortestTimer(world, playerIndex, info))
        list.fillRect({rect.x, rect.getBottom(), timer->getFilledWidth(rect.width - 1), 2}, timer->color);
}

} // namespace

void drawPlayerPanel(DrawList& list, const Rect& panel, const sim::World& world, int playerIndex,
                     const HudInfo& info) {
    const sim::TeamId team = world.getTeam(playerIndex);
    const sim::PlayerState& playerState = world.players[playerIndex].getPlayerState();
    const Point origin = panel.getTopLeft();
    const PanelHeader& header = info.hasOwnNames() ? namedHeader : numberedHeader;
    drawPlayerTank(list, origin + header.tank, world, playerIndex);
    drawPlayerName(list, origin + header.name, playerIndex, info.getLabels(), Align::Left,
                   header.maxNameWidth);
    drawEquipment(list, origin + header.firstIcon, header.iconAdvance, playerState);
    drawCenteredLine(list, panel, 26, FixedString{"{:06}", playerState.score}, Font::Bold, colors::untinted);
    if (const std::optional<PlayerStatus>& status = info.statuses[playerIndex]) {
        drawStatusIcon(list, origin + Point{statPadding, 37}, *status);
        drawText(list, origin + Point{statPadding + 11, 35},
                 status->pingMilliseconds ? translateFixed("{} ms", *status->pingMilliseconds)
                                          : status->label,
                 {.color = colors::sky, .maxWidth = 54});
    } else if (info.isAssisted) {
        drawAssistedMark(list, {panel.getCenter().x, panel.y + 35}, Align::Center, panelTextWidth);
    }

    if (isPlayerOut(world, playerIndex)) {
        drawCenteredLine(list, panel, 50, translate("OUT"), Font::Bold, colors::red);
        if (canBorrowLife(world, playerIndex, info))
            drawCenteredParagraph(list, panel, 62, 4, translate("Press fire to borrow a life"),
                                  colors::silver);
        return;
    }
    if (const auto* versus = world.findModeState<sim::VersusMode>()) {
        drawCountRow(list, panel, translate("Kills"), versus->getKillCount(playerIndex),
                     getPlayerIcon(1 - playerIndex));
        drawPips(list, {panel.getCenter().x, panel.getBottom() - 16}, team, info.roundsWon[team]);
    } else if (world.players[playerIndex].hasHelp()) {
        drawText(list, origin + Point{statPadding, 47}, translate("No limit"),
                 {.color = colors::steel, .maxWidth = 50});
        list.drawSprite(getPlayerIcon(playerIndex), {panel.getRight() - statPadding - 8, panel.y + 48});
    } else { // `lives` includes the tank in play (G1)
        drawCountRow(list, panel, translate("Spare"), playerState.lives - 1, getPlayerIcon(playerIndex));
    }
    if (world.mode == sim::GameMode::Expedition) {
        drawMasteryIcons(list, origin + header.firstIcon, header.iconAdvance, 2, playerState.loadout);
        drawUpgradeRows(list,
                        {panel.x + 7, panel.y + 62, upgradeRowWidth, panelUpgradeRowCount * hudIconAdvance},
                        world, playerIndex, info);
        return;
    }
    drawText(list, origin + Point{statPadding, 59}, translate("Stars"),
             {.color = colors::steel, .maxWidth = 33});
    drawStars(list, {panel.getRight() - statPadding - 26, panel.y + 60}, playerState.stars);
    drawPowerUpTimers(list, origin + Point{statPadding, 76}, listPowerUpTimers(world, playerIndex, info));
}

void drawCompactPlayerPanel(DrawList& list, const Rect& panel, const sim::World& world, int playerIndex,
                            const HudInfo& info) {
    const sim::TeamId team = world.getTeam(playerIndex);
    const sim::PlayerState& playerState = world.players[playerIndex].getPlayerState();
    const auto* versus = world.findModeState<sim::VersusMode>();
    const Point origin = panel.getTopLeft();
    drawPlayerTank(list, origin + Point{6, 6}, world, playerIndex);
    const int rowGap = info.hasOwnNames() ? 1 : 0; // a CJK name is 12 pixels high
    drawPlayerName(list, origin + Point{25, 6}, playerIndex, info.getLabels(), Align::Left,
                   info.hasOwnNames() ? maxOwnNameWidth : maxPlayerNameWidth);
    drawText(list, origin + Point{25, 16 + rowGap}, FixedString{"{:06}", playerState.score},
             {Font::Bold, info.isAssisted ? colors::sky : colors::untinted, Align::Left, 49});
    if (const std::optional<PlayerStatus>& status = info.statuses[playerIndex])
        drawStatusIcon(list, origin + getCompactStatusOffset(info, isPlayerOut(world, playerIndex)), *status);
    if (hasTeamFlags(world))
        list.drawSprite(getSprite(SpriteId::TeamFlag, toIndex(team)), origin + Point{17, 3});
    if (versus != nullptr) drawPips(list, {panel.getCenter().x, panel.y + 36}, team, info.roundsWon[team]);

    if (isPlayerOut(world, playerIndex)) {
        drawCenteredLine(list, panel, 27, translate("OUT"), Font::Bold, colors::red);
        if (canBorrowLife(world, playerIndex, info))
            drawCenteredLine(list, panel, 37, translate("fire: borrow"), Font::Text, colors::silver);
        return;
    }
    list.drawSprite(versus != nullptr ? getIconSprite(Icon::Attack) : getPlayerIcon(playerIndex),
                    origin + Point{7, 26});
    if (versus != nullptr || !world.players[playerIndex].hasHelp())
        drawText(
            list, origin + Point{18, 26},
            FixedString{"{}", versus != nullptr ? versus->getKillCount(playerIndex) : playerState.lives - 1},
            {Font::Bold, colors::untinted, Align::Left, 24});
    else
        list.drawSprite(getBadgeSprite(ModeIcon::Endless), origin + Point{17, 24}); // the infinity sign
    if (world.mode == sim::GameMode::Expedition) {
        drawMasteryIcons(list, origin + Point{63, 26}, {-9, 0}, 3, playerState.loadout);
        drawUpgradeRows(list, {panel.x + 7, panel.y + 36, upgradeRowWidth, hudIconAdvance}, world,
                        playerIndex, info);
        return;
    }
    drawStars(list, origin + Point{45, 26}, playerState.stars);
    if (playerState.hull == sim::Hull::Boat)
        list.drawSprite(getGearSprite(GearIcon::Boat), origin + Point{7, 36});
    if (playerState.clearsForest) list.drawSprite(getGearSprite(GearIcon::Axe), origin + Point{63, 36});

    const std::optional<PowerUpTimer> timer = findShortestTimer(world, playerIndex, info);
    if (!timer) return;
    list.drawSprite(getPowerUpIcon(timer->type), origin + Point{7, 44});
    list.fillRect({origin.x + 18, origin.y + 47, timer->getFilledWidth(panel.width - 26), 3}, timer->color);
}

} // namespace tankcity::render

#include "tankcity/render/hud_expedition.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/base_view.hpp"
#include "tankcity/render/hud_bar.hpp"
#include "tankcity/render/hud_objective.hpp"
#include "tankcity/render/hud_panels.hpp"
#include "tankcity/render/upgrade_sprites.hpp"
#include "tankcity/sim/upgrades/effect.hpp"

namespace tankcity::render {
namespace {

constexpr int barStageWidth = 34; // of the stage number and the stage count

// With four players, an objective's instruction needs its space.
bool hasBarStageNumber(const sim::World& world) {
    return world.players.size() < sim::maxPlayers || !hasMissionHud(world);
}

int getBarHeartsLeft(const sim::World& world) {
    return hasBarStageNumber(world) ? barStageWidth : 3;
}

int getBarHazardsLeft(const sim::World& world) {
    return getBarHeartsLeft(world) + heartRowWidth + 3;
}

int getBaseHitPoints(const sim::World& world) {
    const auto* expedition = world.findModeState<sim::ExpeditionMode>();
    return expedition != nullptr ? expedition->getBaseHitPoints() : 0;
}

void drawHazardIcon(DrawList& list, sim::Hazard hazard, Point topLeft) {
    list.drawSprite(getHazardIcon(hazard), topLeft);
}

void drawUpgradeIcon(DrawList& list, sim::Upgrade upgrade, Point topLeft) {
    list.drawSprite(getUpgradeIcon(upgrade), topLeft);
}

bool hasShadedCooldown(sim::Upgrade upgrade) {
    constexpr int minShadedTicks = 2 * sim::ticksPerSecond; // a shorter cooldown would flicker
    const auto [amount, unit] = getPerk(upgrade).cooldown;
    return amount >= (unit == sim::Cooldown::Unit::Ticks ? minShadedTicks : 1);
}

void drawCooldownShade(DrawList& list, sim::Upgrade upgrade, Point topLeft, const sim::TankSystems& systems) {
    constexpr SpriteDefinition icon = getSpriteDefinition(SpriteId::UpgradeIcon);
    if (systems.isReady(upgrade) || !hasShadedCooldown(upgrade)) return;
    const int amount = getPerk(upgrade).cooldown.amount;
    const int height = std::min((systems.cooldowns[upgrade] * icon.height - 1) / amount + 1, icon.height);
    list.fillRect({topLeft.x, topLeft.y, icon.width, height}, colors::dimming);
}

int countIconCells(const Rect& rect) {
    return (rect.width / hudIconAdvance) * (rect.height / hudIconAdvance);
}

// If the upgrades exceed `cellCount`, moves those that recharge to the end, which drawIconGrid() keeps.
auto prioritizeRechargingUpgrades(const sim::Loadout& loadout, int cellCount) {
    if (loadout.upgrades.size() <= cellCount) return loadout.upgrades;
    auto upgrades = loadout.upgrades;
    upgrades.removeIf(hasShadedCooldown);
    for (const sim::Upgrade upgrade : loadout.upgrades)
        if (hasShadedCooldown(upgrade)) upgrades.add(upgrade);
    return upgrades;
}

// Calls drawIcon(list, item, topLeft) for the last `items` that fit in `rect`. The first cell then counts the
// others.
void drawIconGrid(DrawList& list, const Rect& rect, const auto& items, auto drawIcon) {
    const int columnCount = rect.width / hudIconAdvance;
    const int cellCount = countIconCells(rect);
    if (columnCount <= 0 || cellCount <= 0) return;
    const int firstIndex = std::max(items.size() - cellCount, 0);
    if (firstIndex > 0)
        drawText(list, {rect.x + hudIconAdvance / 2, rect.y + 1}, FixedString{"+{}", firstIndex + 1},
                 {Font::Narrow, colors::steel, Align::Center, hudIconAdvance + 2});
    for (int cell = firstIndex > 0 ? 1 : 0; firstIndex + cell < items.size(); ++cell)
        drawIcon(list, items[firstIndex + cell],
                 rect.getTopLeft() + Point{cell % columnCount, cell / columnCount} * hudIconAdvance);
}

} // namespace

void drawExpeditionPanel(DrawList& list, const Rect& panel, const sim::World& world, const HudInfo& info) {
    constexpr int maxColumnCount = 5;
    drawPanelHeading(list, panel, translateFixed("ACT {}", info.actNumber));
    drawCenteredLine(list, panel, 22, translateFixed("STAGE {}", info.stageNumber), Font::Bold,
                     colors::untinted);
    drawCenteredParagraph(list, panel, 32, 1, translateFixed("of {}", info.stageCount), colors::steel);
    const Point center = panel.getCenter();
    list.drawSprite(getBaseSprite(world.layout, 0, getBaseHitPoints(world) > 0),
                    {center.x - 22, panel.y + 46});
    drawHeartRow(list, {center.x - 2, panel.y + 51}, getBaseHitPoints(world));

    const sim::Hazards& hazards = world.rules.expedition.hazards;
    if (hazards.empty()) {
        drawCenteredParagraph(list, panel, 65, 2, info.levelName, colors::silver, TextOverflow::ShrinkName);
        return;
    }
    const int width = std::min(hazards.size(), maxColumnCount) * hudIconAdvance;
    const int top = panel.y + (hazards.size() > maxColumnCount ? 63 : 68);
    drawIconGrid(list, {center.x - width / 2, top, width, 2 * hudIconAdvance}, hazards, drawHazardIcon);
}

void drawExpeditionSegment(DrawList& list, const Rect& segment, const sim::World& world,
                           const HudInfo& info) {
    const int hazardsLeft = getBarHazardsLeft(world);
    if (hasBarStageNumber(world))
        drawText(list, segment.getTopLeft() + Point{barStageWidth / 2, 1},
                 FixedString{"{}/{}", info.stageNumber, info.stageCount},
                 {Font::Text, colors::untinted, Align::Center, barStageWidth - 2});
    drawHeartRow(list, segment.getTopLeft() + Point{getBarHeartsLeft(world), 3}, getBaseHitPoints(world));
    drawIconGrid(list, {segment.x + hazardsLeft, segment.y + 1, segment.width - hazardsLeft, hudIconAdvance},
                 world.rules.expedition.hazards, drawHazardIcon);
}

// Only a lone player keeps a spare segment.
void fitBarToExpedition(HudLayout& layout, const sim::World& world) {
    const int playerCount = layout.playerPanels.size();
    const int maxHazardCount = playerCount <= 2 ? 4 : 2;
    Rect& stage = layout.stagePanel;
    Rect& objective = layout.enemyPanel;
    const int right = layout.message.getRight();
    stage.width = getBarHazardsLeft(world) +
                  std::min(world.rules.expedition.hazards.size(), maxHazardCount) * hudIconAdvance;
    objective.x = stage.getRight();
    layout.message = {objective.x, stage.y, right - objective.x, stage.height}; // it cuts no segment in two
    if (hasMissionHud(world)) objective.width = barInstructionWidth;
    distributePlayerSegments(layout, playerCount == 1 ? SpareSegment::Narrow : SpareSegment::None);
}

void drawUpgradeIcons(DrawList& list, const Rect& rect, const sim::Loadout& loadout) {
    drawIconGrid(list, rect, loadout.upgrades, drawUpgradeIcon);
}

void drawLiveUpgradeIcons(DrawList& list, const Rect& rect, const sim::World& world, int playerIndex) {
    const auto* expedition = world.findModeState<sim::ExpeditionMode>();
    if (expedition == nullptr) return;
    drawIconGrid(list, rect,
                 prioritizeRechargingUpgrades(world.players[playerIndex].getPlayerState().loadout,
                                              countIconCells(rect)),
                 [&](DrawList& target, sim::Upgrade upgrade, Point topLeft) {
                     drawUpgradeIcon(target, upgrade, topLeft);
                     drawCooldownShade(target, upgrade, topLeft, expedition->arsenal.tanks[playerIndex]);
                 });
}

void drawMasteryIcons(DrawList& list, Point topLeft, Point advance, int maxCount,
                      const sim::Loadout& loadout) {
    int count = 0;
    for (int index = 0; index < sim::upgradeFamilyCount && count < maxCount; ++index)
        if (const auto family = static_cast<sim::UpgradeFamily>(index); hasMastery(loadout, family))
            list.drawSprite(getFamilyIcon(family), topLeft + advance * count++);
}

} // namespace tankcity::render

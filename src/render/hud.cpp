#include "tankcity/render/hud.hpp"

#include "tankcity/render/drawing.hpp"
#include "tankcity/render/hud_bar.hpp"
#include "tankcity/render/hud_expedition.hpp"
#include "tankcity/render/hud_objective.hpp"
#include "tankcity/render/hud_panels.hpp"
#include "tankcity/render/player_panel.hpp"

#include <utility>

namespace tankcity::render {
namespace {

void drawFrameAndObjective(RenderFrame& frame, const HudLayout& layout, const sim::World& world) {
    DrawList& background = frame.backgroundLayer;
    frame.hudMessageRect = layout.message;
    frame.hudPromptRect = layout.prompt;
    drawPlayfieldBorder(frame, layout.playfield);
    if (layout.isBar()) {
        drawBarBackground(background, layout);
        drawBarObjective(frame.hudLayer, layout.enemyPanel, world);
        return;
    }
    for (const Rect& panel : {layout.stagePanel, layout.enemyPanel}) drawPanel(background, panel);
    for (const Rect& panel : layout.playerPanels) drawPanel(background, panel);
    if (layout.sparePanel) drawPanel(background, *layout.sparePanel);
    drawObjectivePanel(frame.hudLayer, layout.enemyPanel, world);
}

// A bar has no other space for an objective's instruction.
void giveStageSegmentToObjective(HudLayout& layout) {
    constexpr int maxPlayerWidth = 92; // leaves the spare segment room for a prompt
    const int right = layout.message.getRight();
    layout.stagePanel.width = 0;
    layout.enemyPanel.x = layout.stagePanel.x;
    layout.enemyPanel.width = barInstructionWidth;
    int x = layout.enemyPanel.getRight();
    layout.message = {x, layout.message.y, right - x, layout.message.height};
    for (Rect& segment : layout.playerPanels) {
        segment.width = std::min(maxPlayerWidth, layout.message.width / layout.playerPanels.size());
        segment.x = std::exchange(x, x + segment.width);
    }
    if (layout.sparePanel) layout.sparePanel = {x, layout.message.y, right - x, layout.message.height};
    layout.prompt = layout.sparePanel.value_or(layout.enemyPanel);
}

} // namespace

void drawPlayfieldBorder(RenderFrame& frame, const Rect& playfieldRect) {
    const Sprite bezel = getSprite(SpriteId::Bezel);
    frame.playfieldRect = playfieldRect;
    drawBackground(frame.backgroundLayer);
    frame.backgroundLayer.drawNineSlice(bezel, playfieldRect.inflate(bezel.width / 3));
    // Rounding may leave a margin in the rectangle, which must not look like ground.
    frame.backgroundLayer.fillRect(playfieldRect, colors::slate);
}

HudLayout drawHudFrame(RenderFrame& frame, const sim::World& world) {
    const HudLayout layout = computeHudLayout(frame, getSize(world.map.getBounds()), world.players.size());
    drawFrameAndObjective(frame, layout, world);
    return layout;
}

void drawPlayerPanels(DrawList& list, const HudLayout& layout, const sim::World& world, const HudInfo& info) {
    auto* drawPlayer = layout.hasCompactPanels() ? drawCompactPlayerPanel : drawPlayerPanel;
    if (layout.isBar()) drawPlayer = drawBarPlayer;
    for (int index = 0; index < world.players.size(); ++index)
        drawPlayer(list, layout.playerPanels[index], world, index, info);
}

HudLayout drawHud(RenderFrame& frame, const sim::World& world, const HudInfo& info) {
    HudLayout layout = computeHudLayout(frame, getSize(world.map.getBounds()), world.players.size());
    const bool isExpedition = world.mode == sim::GameMode::Expedition;
    if (layout.isBar() && isExpedition)
        fitBarToExpedition(layout, world);
    else if (layout.isBar() && hasMissionHud(world))
        giveStageSegmentToObjective(layout);
    if (layout.isBar() && layout.sparePanel && world.players.size() > 1 && info.hasOwnNames())
        distributePlayerSegments(layout, SpareSegment::Narrow); // own names are wider than "1P"
    drawFrameAndObjective(frame, layout, world);
    drawPlayerPanels(frame.hudLayer, layout, world, info);
    if (layout.stagePanel.width == 0) return layout;
    if (layout.isBar() && isExpedition) {
        drawExpeditionSegment(frame.backgroundLayer, layout.stagePanel, world, info);
        return layout;
    }
    if (layout.isBar()) {
        const int number = world.getModeDefinition().hasRounds() ? info.roundNumber : info.stageNumber;
        drawBarStatus(frame.backgroundLayer, layout.stagePanel, getIconSprite(Icon::Flag),
                      FixedString{"{}", number});
        return layout;
    }
    if (isExpedition)
        drawExpeditionPanel(frame.backgroundLayer, layout.stagePanel, world, info);
    else
        drawStagePanel(frame.backgroundLayer, layout.stagePanel, info, world.rules);
    if (layout.sparePanel && !layout.hasCompactPanels())
        drawTimePanel(frame.hudLayer, *layout.sparePanel, world, info.bestScore);
    return layout;
}

} // namespace tankcity::render

#include "tankcity/ui/pause_panel.hpp"

#include "tankcity/render/hud_expedition.hpp"
#include "tankcity/render/hud_messages.hpp"
#include "tankcity/ui/medal_view.hpp"
#include "tankcity/ui/mission_text.hpp"

namespace tankcity::ui {
namespace {

// Returns the number of upgrade icons that the HUD always has room for, for each player.
int getHudIconCapacity(const SceneFrame& frame, int playerCount) {
    if (isHudMessageInline(frame)) return 0;
    return render::panelUpgradeColumnCount * (playerCount > 2 ? 1 : render::panelUpgradeRowCount);
}

} // namespace

void drawPauseBackground(SceneFrame& frame, const Rect& panel, std::string_view title, int blinkTicks) {
    const bool isDimmed = blinkTicks / 16 % 2 == 1; // V7
    if (frame.playfield) frame.playfield->shakeOffset = {};
    frame.overlayLayer.fillRect(frame.playfield ? frame.playfieldRect : frame.canvas, colors::dimming);
    drawTitle(frame.overlayLayer, panel.y - 24, title, isDimmed ? colors::steel : colors::untinted,
              render::playfieldViewport.width);
    drawPanel(frame.overlayLayer, panel);
}

// The builds are arranged as the HUD's player panels are.
void drawPauseBuilds(SceneFrame& frame, const Rect& panel, const sim::World& world,
                     const render::PlayerLabels& labels) {
    constexpr int margin = 1;
    constexpr int top = 100;
    const int capacity = getHudIconCapacity(frame, world.players.size());
    if (std::ranges::all_of(world.players, [capacity](const sim::PlayerTank& player) {
            return player.getPlayerState().loadout.upgrades.size() <= capacity;
        }))
        return;
    DrawList& list = frame.overlayLayer;
    const int width = panel.x - margin;
    const int height = world.players.size() > 2 || isHudMessageInline(frame) ? 56 : 113;
    for (const sim::PlayerTank& player : world.players) {
        const int index = player.getIndex();
        const Rect rect{index % 2 == 0 ? margin : panel.getRight(), top + index / 2 * (height + 1), width,
                        height};
        const sim::Loadout& loadout = player.getPlayerState().loadout;
        drawPanel(list, rect);
        drawPlayerName(list, {rect.x + 6, rect.y + 5}, index, labels, Align::Left, render::maxOwnNameWidth);
        render::drawMasteryIcons(list, {rect.getRight() - 14, rect.y + 5}, {-9, 0}, 4, loadout);
        render::drawUpgradeIcons(list, {rect.x + 4, rect.y + 14, rect.width - 8, rect.height - 17}, loadout);
    }
}

void drawChallengePanel(DrawList& list, int top, const sim::World& world) {
    const std::optional<sim::Challenge>& challenge = world.mission.config.challenge;
    if (!challenge) return;
    const Rect panel{render::playfieldViewport.x + 2, top, render::playfieldViewport.width - 4, 24};
    const FixedString text = formatChallengeProgress(*challenge, world);
    const TextStyle style{.color = colors::untinted, .maxWidth = panel.width - 27};
    const int left = panel.getCenter().x - (render::measureFittedText(text, style) + 15) / 2;
    drawPanel(list, panel);
    list.drawSprite(getMedalSprite(MedalKind::Challenge), {left, panel.y + 6});
    drawText(list, {left + 15, panel.y + 6}, text, style);
}

} // namespace tankcity::ui

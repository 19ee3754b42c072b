#include "tankcity/render/hud_layout.hpp"

namespace tankcity::render {
namespace {

constexpr int panelMargin = 3;
constexpr int panelColumnWidth = playfieldViewport.x; // a panel, its margins and the playfield's border
constexpr int topPanelHeight = 94;
constexpr int playerPanelTop = 100;
constexpr int playerPanelHeight = 113;
constexpr int compactPanelHeight = 56;

constexpr int barHeight = 15;
constexpr int barStatusWidth = 44; // of the stage's segment, and of the enemies'
constexpr int maxBarPlayerWidth = 96;

// Panels are used while the playfield beside them has this much of the width that it would have under a bar.
constexpr int minPanelsPercent = 90;

// Odd players are on the left, as their default keys and their team's bases are.
HudLayout computePanelLayout(const Rect& playfield, int playerCount) {
    const int left = std::min(playfield.x - panelColumnWidth, 0) + panelMargin;
    const int right = virtualScreen.width - left - hudPanelWidth;
    const auto getPlayerPanel = [&](int index) {
        const int x = index % 2 == 0 ? left : right;
        if (playerCount <= 2) return Rect{x, playerPanelTop, hudPanelWidth, playerPanelHeight};
        return Rect{x, playerPanelTop + index / 2 * (compactPanelHeight + 1), hudPanelWidth,
                    compactPanelHeight};
    };

    HudLayout layout;
    layout.playfield = playfield;
    layout.stagePanel = {left, panelMargin, hudPanelWidth, topPanelHeight};
    layout.enemyPanel = {right, panelMargin, hudPanelWidth, topPanelHeight};
    for (int index = 0; index < playerCount; ++index) layout.playerPanels.add(getPlayerPanel(index));
    if (playerCount % 2 == 1) layout.sparePanel = getPlayerPanel(playerCount);
    layout.message = layout.stagePanel.inflate(-4);
    return layout;
}

HudLayout computeBarLayout(const Rect& playfield, int top, int playerCount) {
    HudLayout layout;
    layout.style = HudStyle::Bar;
    layout.playfield = playfield;
    layout.message = {2 * barStatusWidth, top, virtualScreen.width - 2 * barStatusWidth, barHeight};
    layout.stagePanel = {0, top, barStatusWidth, barHeight};
    layout.enemyPanel = {barStatusWidth, top, barStatusWidth, barHeight};
    int x = layout.enemyPanel.getRight();
    const int width = std::min((virtualScreen.width - x) / playerCount, maxBarPlayerWidth);
    for (int index = 0; index < playerCount; ++index, x += width)
        layout.playerPanels.add({x, top, width, barHeight});
    if (playerCount <= 2) layout.sparePanel = {x, top, virtualScreen.width - x, barHeight};
    layout.prompt = layout.sparePanel.value_or(Rect{0, top, layout.enemyPanel.getRight(), barHeight});
    return layout;
}

} // namespace

HudLayout computeHudLayout(const RenderFrame& frame, Size playfieldSize, int playerCount) {
    const Rect& canvas = frame.canvas;
    const Rect besidePanels = frame.fitPlayfield(
        playfieldSize, {canvas.x + panelColumnWidth, canvas.y + playfieldViewport.y,
                        canvas.width - 2 * panelColumnWidth, canvas.height - 2 * playfieldViewport.y});
    const Rect underBar = frame.fitPlayfield(
        playfieldSize, {canvas.x, canvas.y + barHeight, canvas.width, canvas.height - barHeight});
    if (besidePanels.width * 100 >= underBar.width * minPanelsPercent)
        return computePanelLayout(besidePanels, playerCount);

    // The bar stays next to the playfield, and the two are centered together.
    const int top = canvas.y + (canvas.height - barHeight - underBar.height) / 2;
    return computeBarLayout({underBar.x, top + barHeight, underBar.width, underBar.height}, top, playerCount);
}

} // namespace tankcity::render

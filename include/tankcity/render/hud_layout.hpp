#pragma once

#include "tankcity/render/render_frame.hpp"
#include "tankcity/sim/teams.hpp"

namespace tankcity::render {

// Panels stand on both sides of the playfield. A bar above it replaces them when they would shrink it.
enum class HudStyle : std::uint8_t { Panels, Bar };

inline constexpr int hudPanelWidth = 78;

// The maxWidth of a line of text in a panel.
inline constexpr int panelTextWidth = hudPanelWidth - 6;

// Where the parts of the HUD are on the canvas. In a bar, each "panel" is a segment of it.
struct HudLayout {
    HudStyle style = HudStyle::Panels;
    Rect playfield;
    Rect stagePanel;
    Rect enemyPanel; // or the round's clock
    FixedVector<Rect, sim::maxPlayers> playerPanels;
    std::optional<Rect> sparePanel; // where a further player would be
    Rect message;                   // covers other parts while it is shown
    Rect prompt; // in a bar, a smaller alternative to `message` that covers no player's segment

    bool isBar() const { return style == HudStyle::Bar; }

    // Whether two players share each side.
    bool hasCompactPanels() const { return playerPanels.size() > 2; }
};

HudLayout computeHudLayout(const RenderFrame& frame, Size playfieldSize, int playerCount);

} // namespace tankcity::render

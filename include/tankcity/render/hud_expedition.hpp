#pragma once

#include "tankcity/render/hud_info.hpp"
#include "tankcity/render/hud_layout.hpp"

// The parts of the HUD that only an expedition has.
namespace tankcity::render {

inline constexpr int barInstructionWidth = 104; // of the bar's segment for a mission's objective
inline constexpr int hudIconAdvance = 13;       // of the icons of upgrades and hazards

// The grid of upgrade icons in a player's panel. A compact panel has one row.
inline constexpr int panelUpgradeColumnCount = 5;
inline constexpr int panelUpgradeRowCount = 3;

// Both draw the stage, the base's hit points and the hazards.
void drawExpeditionPanel(DrawList& list, const Rect& panel, const sim::World& world, const HudInfo& info);
void drawExpeditionSegment(DrawList& list, const Rect& segment, const sim::World& world, const HudInfo& info);

// Resizes the segments of a bar, to make room for drawExpeditionSegment() and for the players' upgrades.
void fitBarToExpedition(HudLayout& layout, const sim::World& world);

// Fills `rect` with rows of icons. If some do not fit, it shows the latest picks and the count of the others.
void drawUpgradeIcons(DrawList& list, const Rect& rect, const sim::Loadout& loadout);

// The same for a tank in play, but upgrades that recharge have priority over later picks. The remaining
// fraction of a long cooldown is shaded on its icon.
void drawLiveUpgradeIcons(DrawList& list, const Rect& rect, const sim::World& world, int playerIndex);

// Draws the 8x8 icons of at most `maxCount` masteries, `advance` apart.
void drawMasteryIcons(DrawList& list, Point topLeft, Point advance, int maxCount,
                      const sim::Loadout& loadout);

} // namespace tankcity::render

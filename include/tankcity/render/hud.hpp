#pragma once

#include "tankcity/render/hud_info.hpp"
#include "tankcity/render/hud_layout.hpp"

namespace tankcity::render {

// Draws the background, and a border around `playfieldRect`, where it puts the frame's playfield.
void drawPlayfieldBorder(RenderFrame& frame, const Rect& playfieldRect);

// Selects the layout, and draws the border, the empty panels, and the enemy count or the round's clock.
HudLayout drawHudFrame(RenderFrame& frame, const sim::World& world);

void drawPlayerPanels(DrawList& list, const HudLayout& layout, const sim::World& world, const HudInfo& info);

// Draws the complete HUD of live play, except the prompts.
HudLayout drawHud(RenderFrame& frame, const sim::World& world, const HudInfo& info);

} // namespace tankcity::render

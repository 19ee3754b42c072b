#pragma once

#include "tankcity/render/hud_info.hpp"

// A player's panel: the score, the spare lives or the kills, the stars, the status and the power-up timers.
namespace tankcity::render {

void drawPlayerPanel(DrawList& list, const Rect& panel, const sim::World& world, int playerIndex,
                     const HudInfo& info);

// Half as high, for more than two players.
void drawCompactPlayerPanel(DrawList& list, const Rect& panel, const sim::World& world, int playerIndex,
                            const HudInfo& info);

} // namespace tankcity::render

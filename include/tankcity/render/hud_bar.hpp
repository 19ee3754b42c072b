#pragma once

#include "tankcity/render/hud_info.hpp"
#include "tankcity/render/hud_layout.hpp"

// The segments of HudStyle::Bar.
namespace tankcity::render {

enum class SpareSegment : std::uint8_t { None, Narrow };

// Divides the bar to the right of layout.enemyPanel equally among the players, after any spare segment.
void distributePlayerSegments(HudLayout& layout, SpareSegment spare);

void drawBarBackground(DrawList& list, const HudLayout& layout);

// Draws `icon` and `text` in a segment.
void drawBarStatus(DrawList& list, const Rect& segment, const Sprite& icon, std::string_view text,
                   Color color = colors::untinted);

// Draws the enemy count, the objective, or the round's clock.
void drawBarObjective(DrawList& list, const Rect& segment, const sim::World& world);

void drawBarPlayer(DrawList& list, const Rect& segment, const sim::World& world, int playerIndex,
                   const HudInfo& info);

} // namespace tankcity::render

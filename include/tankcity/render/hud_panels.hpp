#pragma once

#include "tankcity/render/hud_info.hpp"
#include "tankcity/render/hud_layout.hpp"
#include "tankcity/render/text.hpp"

// The panels of HudStyle::Panels, other than the players'. Text parameters are translated already.
namespace tankcity::render {

void drawPanelHeading(DrawList& list, const Rect& panel, std::string_view heading,
                      int maxWidth = panelTextWidth);

// `offsetY` is relative to the top of `panel`.
void drawCenteredLine(DrawList& list, const Rect& panel, int offsetY, std::string_view text, Font font,
                      Color color);
void drawCenteredParagraph(DrawList& list, const Rect& panel, int offsetY, int lineCount,
                           std::string_view text, Color color, TextOverflow overflow = TextOverflow::Shrink);

void drawStagePanel(DrawList& list, const Rect& panel, const HudInfo& info, sim::StageRules rules);

// Draws the enemy count, the objective, or the round's clock.
void drawObjectivePanel(DrawList& list, const Rect& panel, const sim::World& world);

// Draws the stage's clock, and the best score if there is one, at the top of a lone player's spare panel.
void drawTimePanel(DrawList& list, const Rect& panel, const sim::World& world, BestScore bestScore);

} // namespace tankcity::render

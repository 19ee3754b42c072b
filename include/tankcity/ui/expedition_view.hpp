#pragma once

#include "tankcity/match/expedition/expedition_state.hpp"
#include "tankcity/render/upgrade_sprites.hpp"
#include "tankcity/store/expedition_result.hpp"
#include "tankcity/ui/scene.hpp"

// Elements that several scenes of an expedition share. Text parameters are already translated.
namespace tankcity::ui {

inline constexpr int iconLineHeight = 12;
inline constexpr int routeStripHeight = 23;

// Leaves the top corners of the screen to the announcements of achievements.
inline constexpr int maxExpeditionTitleWidth = 224;

// Draws `icon`, of at most 12x12 pixels, and then `text`, aligned together within `line`.
void drawIconLine(DrawList& list, const Rect& line, const render::Sprite& icon, std::string_view text,
                  Color color, Align align = Align::Left);

render::Sprite getPrizeIcon(const match::Prize& prize);

// Draws a pip for each upgrade that a mastery takes. The one after `ownedCount` has `nextColor`.
inline constexpr int masteryPipsWidth = 5 * sim::masteryUpgradeCount - 1;
void drawMasteryPips(DrawList& list, Point topLeft, sim::UpgradeFamily family, int ownedCount,
                     Color nextColor);

// Draws the base in its wall as it is.
inline constexpr Size baseWallSize{32, 24};
void drawBaseWall(DrawList& list, Point topLeft, const sim::BaseCondition& base);

inline constexpr int baseHeartsWidth = 9 * sim::maxBaseHitPoints - 1;
void drawBaseHearts(DrawList& list, Point topLeft, const sim::BaseCondition& base);

// Draws a panel across the screen with every stage of the run. `outcome` decides how the current one looks.
void drawRouteStrip(DrawList& list, int top, const match::ExpeditionState& expedition,
                    store::ExpeditionOutcome outcome);

void drawStreakLine(DrawList& list, const Rect& line, int dayCount, int tick);

// Writes the result's lines to the clipboard, and reports that in a toast.
void copyExpeditionResult(const SceneIo& io, const store::ExpeditionResult& result, store::TryKind tryKind);

} // namespace tankcity::ui

#pragma once

#include "tankcity/ui/match_controller.hpp"

// How a finished stage compares with the level's author time.
namespace tankcity::ui {

// Whether the stage was won in fewer ticks than the author's run, on its terms.
bool hasBeatenAuthor(const StageReport& report);

// Draws the difference in time, or the term of the author's run that was not met, leftwards from `topRight`.
// Draws nothing for a lost stage. `report` must have an authorRun.
void drawAuthorComparison(DrawList& list, Point topRight, const StageReport& report, int maxWidth);

// Draws the results screen's title, and confetti that has fallen for `elapsedTicks`.
void drawAuthorBeatenTitle(DrawList& list, int elapsedTicks);

} // namespace tankcity::ui

#pragma once

#include "tankcity/ui/pack_ratings.hpp"

// Draws the pack editor's heading and its list of levels.
namespace tankcity::ui {

inline constexpr Rect packHeadingPanel{3, 4, 378, 23};

void drawPackHeading(DrawList& list, const store::Pack& pack);

// Without `hasFocus`, the selected row's title is not highlighted.
void drawPackLevels(DrawList& list, const PackLevelList& levels, const PackRatings& ratings, bool hasFocus);

} // namespace tankcity::ui

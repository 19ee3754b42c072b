#pragma once

#include "tankcity/store/statistics.hpp"
#include "tankcity/ui/common_types.hpp"

// The pages of the statistics scene. Each fills statisticsPageRect.
namespace tankcity::ui {

inline constexpr Rect statisticsPageRect{6, 42, virtualScreen.width - 12, 154};

void drawOverviewPage(DrawList& list, const store::Statistics& statistics);
void drawEnemiesPage(DrawList& list, const store::Statistics& statistics);
void drawExpeditionPage(DrawList& list, const store::Statistics& statistics);

} // namespace tankcity::ui

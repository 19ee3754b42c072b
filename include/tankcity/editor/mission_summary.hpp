#pragma once

#include "tankcity/sim/level.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui::editor {

// Draws the objective and the description at the bottom of `panel`.
void drawMissionSummary(DrawList& list, const Rect& panel, const sim::Level& level);

} // namespace tankcity::ui::editor

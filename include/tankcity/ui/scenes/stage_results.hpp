#pragma once

#include "tankcity/ui/match_controller.hpp"

namespace tankcity::ui {

// Counts up each player's kills and points (G11).
ScenePtr createStageResultsScene(SceneIo io, ResultsController& match, StageReportPtr report);

} // namespace tankcity::ui

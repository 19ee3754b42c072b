#pragma once

#include "tankcity/ui/match_controller.hpp"

namespace tankcity::ui {

// The result of one round. `round` is that of `report`.
ScenePtr createRoundResultScene(SceneIo io, ResultsController& match, StageReportPtr report,
                                const sim::StageResult::Round& round);

} // namespace tankcity::ui

#pragma once

#include "tankcity/ui/match_controller.hpp"

namespace tankcity::ui {

// The end of a game: a defeat, a victory in a single level, or a duel.
ScenePtr createGameOverScene(SceneIo io, ResultsController& match, StageReportPtr report);

} // namespace tankcity::ui

#pragma once

#include "tankcity/ui/match_controller.hpp"

namespace tankcity::ui {

// The story and the parade after the last stage of a pack.
ScenePtr createEndingScene(SceneIo io, ResultsController& match, StageReportPtr report);

} // namespace tankcity::ui

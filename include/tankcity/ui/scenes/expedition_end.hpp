#pragma once

#include "tankcity/ui/match_controller.hpp"

namespace tankcity::ui {

// What the end of a run shows besides its last stage's report.
struct ExpeditionSummary {
    int localPlayerIndex = 0;
    store::TryKind tryKind = store::TryKind::Counted;
    int streak = 0; // of daily expeditions
};

// The end of an expedition, won or lost.
ScenePtr createExpeditionEndScene(SceneIo io, ResultsController& match, StageReportPtr report,
                                  const ExpeditionSummary& summary);

} // namespace tankcity::ui

#pragma once

#include "tankcity/ui/match_controller.hpp"

#include <vector>

namespace tankcity::ui {

// Edits the initials of the finished game's entry, which `scores` already contains.
ScenePtr createNameEntryScene(SceneIo io, ResultsController& match, StageReportPtr report,
                              std::vector<store::HighScoreEntry> scores);

} // namespace tankcity::ui

#pragma once

#include "tankcity/match/playtest.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui::editor {

// Shows the statistics of a playtest, and lists its runs for replay with the lost ones first.
ScenePtr createPlaytestReportScene(SceneIo io, const store::Settings& settings, match::PlaytestReport report);

} // namespace tankcity::ui::editor

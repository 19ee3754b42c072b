#pragma once

#include "tankcity/match/replay.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// With a `startTick`, it starts there, and without the help panel. The skin of the pack of `levelFile`
// applies.
ScenePtr createReplayViewerScene(SceneIo io, const store::Settings& settings, match::Replay replay,
                                 std::optional<int> startTick = std::nullopt,
                                 std::filesystem::path levelFile = {});

} // namespace tankcity::ui

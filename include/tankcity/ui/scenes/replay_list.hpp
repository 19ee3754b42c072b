#pragma once

#include "tankcity/store/replay_store.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Lists the replays, to watch or to pin.
ScenePtr createReplayListScene(SceneIo io, const store::ReplayStore& replays);

} // namespace tankcity::ui

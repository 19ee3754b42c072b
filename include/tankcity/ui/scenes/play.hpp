#pragma once

#include "tankcity/ui/gameplay_controller.hpp"
#include "tankcity/ui/match_controller.hpp"
#include "tankcity/ui/platform_info.hpp"

namespace tankcity::ui {

// `isEnabled` outlives the scene, so that it persists from one stage to the next.
struct DebugView {
    const PlatformInfo& platform;
    bool& isEnabled;
};

// A stage in play, with its pause menu.
ScenePtr createPlayScene(SceneIo io, MatchController& match, const store::Settings& settings,
                         GameplayController gameplay, DebugView debugView);

} // namespace tankcity::ui

#pragma once

#include "tankcity/ui/gameplay_controller.hpp"
#include "tankcity/ui/match_controller.hpp"

namespace tankcity::ui {

// Over the pause menu: hands a tank to the computer or to a human, turns help on or off, and adds a bot. The
// changes apply when it closes. `stage` must outlive it.
ScenePtr createPlayersScene(SceneIo io, MatchController& match, ActiveStage& stage);

} // namespace tankcity::ui

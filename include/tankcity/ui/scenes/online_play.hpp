#pragma once

#include "tankcity/ui/online_gameplay.hpp"
#include "tankcity/ui/scenes/play.hpp"

namespace tankcity::ui {

// An online stage in play, with its menu. It never advances or ends the stage: app::OnlineMatchFlow does.
ScenePtr createOnlinePlayScene(SceneIo io, const store::Settings& settings,
                               std::shared_ptr<OnlineGameplay> gameplay, DebugView debugView);

} // namespace tankcity::ui

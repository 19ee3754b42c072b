#pragma once

#include "tankcity/ui/online_text.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Why a session has ended, or could not begin.
ScenePtr createOnlineMessageScene(SceneIo io, OnlineMessage message);

} // namespace tankcity::ui

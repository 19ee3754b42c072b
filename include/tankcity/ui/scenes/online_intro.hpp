#pragma once

#include "tankcity/ui/online_gameplay.hpp"

namespace tankcity::ui {

// The stage's card, which opens on `playScene` as the session's clock reaches the first tick.
ScenePtr createOnlineIntroScene(SceneIo io, std::shared_ptr<const OnlineGameplay> gameplay,
                                ScenePtr playScene);

} // namespace tankcity::ui

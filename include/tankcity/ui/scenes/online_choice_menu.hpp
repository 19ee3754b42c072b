#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// The menu of an online expedition, on top of its choice scene.
ScenePtr createOnlineChoiceMenuScene(SceneIo io, net::OnlineSession& session);

} // namespace tankcity::ui

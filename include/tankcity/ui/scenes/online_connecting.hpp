#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Shown until the host has admitted this guest. UiAction::Back cancels.
ScenePtr createOnlineConnectingScene(SceneIo io, const net::OnlineSession& session);

} // namespace tankcity::ui

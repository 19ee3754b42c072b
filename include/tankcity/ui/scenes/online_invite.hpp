#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// The host's invite code in large type, and the state of each route to the host.
ScenePtr createOnlineInviteScene(SceneIo io, const net::OnlineSession& session, input::Clipboard& clipboard);

} // namespace tankcity::ui

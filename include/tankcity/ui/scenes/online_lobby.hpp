#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/session_factory.hpp"

namespace tankcity::ui {

// The room between games: its players, its game, and for the host its invite code.
ScenePtr createOnlineLobbyScene(SceneIo io, net::OnlineSession& session, SessionFactory& sessions,
                                input::Clipboard& clipboard, int unlockedChassisCount);

} // namespace tankcity::ui

#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/transport/network.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// A field for an invite code, and the games on the local network. It has a socket for as long as it exists.
ScenePtr createOnlineJoinScene(SceneIo io, const store::OnlineSettings& settings, transport::Network& network,
                               input::Clipboard& clipboard);

} // namespace tankcity::ui

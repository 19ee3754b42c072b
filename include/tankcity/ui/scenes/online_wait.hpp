#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Between two stages: shows which players are ready. The next stage starts within `maxTicksLeft`,
// which the caller counts down.
ScenePtr createOnlineWaitScene(SceneIo io, net::OnlineSession& session, const int& maxTicksLeft);

} // namespace tankcity::ui

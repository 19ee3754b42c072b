#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Lists the applicants and the members. The host admits, declines and removes them.
ScenePtr createOnlineMembersScene(SceneIo io, net::OnlineSession& session);

} // namespace tankcity::ui

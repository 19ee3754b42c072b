#pragma once

#include "tankcity/ui/expedition_services.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Today's twist, and a calendar of the counted tries.
ScenePtr createDailyExpeditionScene(SceneIo io, ExpeditionServices services);

} // namespace tankcity::ui

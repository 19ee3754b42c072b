#pragma once

#include "tankcity/ui/expedition_services.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// The ways to start an expedition, and the best run of each tier.
ScenePtr createExpeditionMenuScene(SceneIo io, ExpeditionServices services);

} // namespace tankcity::ui

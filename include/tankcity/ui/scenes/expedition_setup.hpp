#pragma once

#include "tankcity/ui/expedition_services.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// The players, their chassis, the tier and the seed, starting from those of the expedition `session`.
ScenePtr createExpeditionSetupScene(SceneIo io, ExpeditionServices services,
                                    const match::GameSession& session);

} // namespace tankcity::ui

#pragma once

#include "tankcity/store/settings.hpp"
#include "tankcity/ui/choice_controller.hpp"

namespace tankcity::ui {

// The upgrades and then the roads, between two stages. It requires match::isChoicePending(session).
ScenePtr createExpeditionChoiceScene(SceneIo io, ChoiceController& controller,
                                     const store::Settings& settings, match::GameSession session);

} // namespace tankcity::ui

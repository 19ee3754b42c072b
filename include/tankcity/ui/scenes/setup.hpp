#pragma once

#include "tankcity/store/score_store.hpp"
#include "tankcity/ui/match_setup.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// The lobby: players join, change the offered game's stage, difficulty and rules, and start it (G6).
ScenePtr createSetupScene(SceneIo io, SessionFactory& sessions, store::SettingsStore& settings,
                          const store::ScoreStore& scores, SetupOffer offer);

} // namespace tankcity::ui

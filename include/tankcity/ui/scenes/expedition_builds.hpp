#pragma once

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Lists each player's chassis, masteries and upgrades with their descriptions, starting at `playerIndex`.
ScenePtr createBuildsScene(SceneIo io, const sim::PlayerStates& playerStates,
                           const render::PlayerLabels& labels, int playerIndex = 0);

} // namespace tankcity::ui

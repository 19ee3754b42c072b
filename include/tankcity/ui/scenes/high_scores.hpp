#pragma once

#include "tankcity/level/content_id.hpp"
#include "tankcity/store/progress.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Shows the campaign's table for each PlayerConfig under `options`, and then every other table of `progress`.
// It opens at that of `playerConfig`, unless that is empty.
ScenePtr createHighScoresScene(SceneIo io, const store::Progress& progress, const level::ContentId& campaign,
                               sim::GameOptions options, match::PlayerConfig playerConfig);

} // namespace tankcity::ui

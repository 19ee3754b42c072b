#pragma once

#include "tankcity/store/achievement_log.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// It opens on the achievement that was earned last.
ScenePtr createAchievementsScene(SceneIo io, const store::AchievementLog& log);

} // namespace tankcity::ui

#pragma once

#include "tankcity/match/achievements/stage_play.hpp"
#include "tankcity/store/game_paths.hpp"

namespace tankcity::store {

// Compares the level with the game's own by its content, since an online guest has no path for it.
match::LevelOrigin findLevelOrigin(const match::StageSetup& setup, const GamePaths& paths);

} // namespace tankcity::store

#pragma once

#include "tankcity/store/game_paths.hpp"
#include "tankcity/store/progress.hpp"

namespace tankcity::store {

// Up to version 2, records were stored under paths. This moves each to the content that its path now has. A
// record whose path has no valid level keeps its key, so that a later call can move it.
void migrateRecordKeys(Progress& progress, const GamePaths& paths);

} // namespace tankcity::store

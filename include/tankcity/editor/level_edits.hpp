#pragma once

#include "tankcity/level/level_names.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::ui::editor {

// Every edit, here and in the other *_edits.hpp files, leaves a valid level.

// It is stored in level files and determines their names, so it is not translated.
using level::defaultLevelName;

// An empty map of the classic size, with the base in its wall.
sim::Level createBlankLevel();

inline const sim::GameModeDefinition& getModeDefinition(const sim::Level& level) {
    return sim::gameModeDefinitions[level.getMode()];
}

// Anchors the map at its bottom center, and keeps markers on their edges. A competitive level gains and loses
// rows in the middle, so that it stays symmetric. Pieces move with the terrain, as in relocatePieces().
void resizeLevel(sim::Level& level, int columnCount, int rowCount);

} // namespace tankcity::ui::editor

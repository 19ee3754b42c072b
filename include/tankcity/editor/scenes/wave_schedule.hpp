#pragma once

#include "tankcity/editor/editor_state.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui::editor {

// Edits the count, the entry and the start time of each run of the level's wave.
ScenePtr createWaveScheduleScene(SceneIo io, EditorStatePtr state);

} // namespace tankcity::ui::editor

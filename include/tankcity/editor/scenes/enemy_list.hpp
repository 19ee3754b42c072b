#pragma once

#include "tankcity/editor/editor_state.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui::editor {

// Edits the level's enemies, as a grid in order of arrival.
ScenePtr createEnemyListScene(SceneIo io, EditorStatePtr state);

} // namespace tankcity::ui::editor

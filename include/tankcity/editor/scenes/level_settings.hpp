#pragma once

#include "tankcity/editor/editor_state.hpp"
#include "tankcity/store/settings_store.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui::editor {

// Edits the level's properties. Consecutive changes to one row are one undo step.
ScenePtr createLevelSettingsScene(SceneIo io, EditorStatePtr state, store::SettingsStore& settings);

} // namespace tankcity::ui::editor

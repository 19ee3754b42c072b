#pragma once

#include "tankcity/editor/editor_state.hpp"
#include "tankcity/ui/gameplay_controller.hpp"

namespace tankcity::ui::editor {

// Call when `stage`, the document's level played from its start, is won. Sets or improves the author time if
// the run qualifies, and shows a toast. Returns a dialog to open if that needs consent, and otherwise null.
ScenePtr recordAuthorRun(SceneIo io, const EditorStatePtr& state, const store::Settings& settings,
                         const ActiveStage& stage);

// Returns a dialog that confirms the removal of the author time.
ScenePtr createRemoveAuthorTimeScene(SceneIo io, const EditorStatePtr& state);

} // namespace tankcity::ui::editor

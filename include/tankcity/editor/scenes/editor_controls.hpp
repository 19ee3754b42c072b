#pragma once

#include "tankcity/ui/scene.hpp"

namespace tankcity::ui::editor {

// Lists the editor's icons with their names, and their shortcuts on the active device.
ScenePtr createEditorControlsScene(SceneIo io);

} // namespace tankcity::ui::editor

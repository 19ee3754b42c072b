#pragma once

#include "tankcity/editor/editor_services.hpp"
#include "tankcity/editor/level_document.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui::editor {

ScenePtr createEditorScene(SceneIo io, EditorServices services, LevelDocument document);

} // namespace tankcity::ui::editor

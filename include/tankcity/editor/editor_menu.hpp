#pragma once

#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/editor/editor_state.hpp"
#include "tankcity/ui/scene.hpp"

#include <functional>

namespace tankcity::ui::editor {

enum class MenuPage : std::uint8_t { Main, More };

// The dialog that offers the editor's commands. It reads `state` only during this call.
ScenePtr createEditorMenuScene(SceneIo io, const EditorState& state, MenuPage page,
                               const std::function<void(EditorCommand)>& onSelect);

} // namespace tankcity::ui::editor

#pragma once

#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/editor/editor_state.hpp"
#include "tankcity/render/render_frame.hpp"

namespace tankcity::ui::editor {

// Draws the tool panel and the status panel, on either side of the playfield.
void drawEditorPanels(render::RenderFrame& frame, const EditorState& state, DeviceType device,
                      std::optional<EditorAction> hoveredAction);

// Draws the name and the shortcut of `action` beside its button. Returns false if no image button has it.
bool drawTooltip(DrawList& list, const EditorState& state, EditorAction action, DeviceType device);

} // namespace tankcity::ui::editor

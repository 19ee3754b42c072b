#pragma once

#include "tankcity/editor/editor_state.hpp"
#include "tankcity/render/render_frame.hpp"

// What the editor draws on and around the playfield at the scale of the virtual screen.
namespace tankcity::ui::editor {

// Draws the scroll bars, and the minimap while it is visible.
void drawViewPosition(render::RenderFrame& frame, const EditorState& state);

// Says why a press at the cursor would be refused, or what it would replace.
void drawCursorHint(DrawList& list, const EditorState& state);

} // namespace tankcity::ui::editor

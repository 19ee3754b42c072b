#pragma once

#include "tankcity/editor/editor_state.hpp"
#include "tankcity/render/render_frame.hpp"

namespace tankcity::ui::editor {

// Draws the border, and the visible part of the terrain with its markers, warnings, heat map, selection and
// cursor.
void drawEditorPlayfield(render::RenderFrame& frame, const EditorState& state);

// The symbols of the heat map.
void drawTrafficSymbol(DrawList& list, Point center);
void drawDeathSymbol(DrawList& list, Point center);
void drawBaseShotSymbol(DrawList& list, Point center);

} // namespace tankcity::ui::editor

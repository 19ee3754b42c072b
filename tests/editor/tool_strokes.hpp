#pragma once

#include "tankcity/editor/tool_controller.hpp"

namespace tankcity::test {

// Presses at `from` and releases at `to`, with the current tool.
inline void dragTool(ui::editor::ToolController& tools, Cell from, Cell to,
                     ui::editor::PaintMode paintMode = ui::editor::PaintMode::Draw) {
    tools.moveTo(from);
    tools.press(paintMode);
    tools.moveTo(to);
    tools.release(paintMode);
}

} // namespace tankcity::test

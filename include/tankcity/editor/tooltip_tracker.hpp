#pragma once

#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/editor/editor_state.hpp"

namespace tankcity::ui::editor {

// Selects the button whose tooltip is shown: the one under the pointer, or for a short time the one whose
// item, tool or symmetry a shortcut has selected.
class TooltipTracker {
public:
    // Call on each tick, after the input is handled.
    void update(const EditorState& state, const input::InputState& input);

    std::optional<EditorAction> getHoveredAction() const { return hoveredAction_; }
    std::optional<EditorAction> getTooltipAction() const {
        return ticksLeft_ > 0 ? selectedAction_ : hoveredAction_;
    }

private:
    struct ToolState {
        PaletteItem item;
        Tool tool{};
        SymmetryMode symmetry{};
        Cell cursor;
    };

    std::optional<ToolState> previous_;
    std::optional<EditorAction> hoveredAction_;
    std::optional<EditorAction> selectedAction_;
    int ticksLeft_ = 0;
};

} // namespace tankcity::ui::editor

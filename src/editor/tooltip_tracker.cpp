#include "tankcity/editor/tooltip_tracker.hpp"

#include "tankcity/editor/panel_layout.hpp"

namespace tankcity::ui::editor {

void TooltipTracker::update(const EditorState& state, const input::InputState& input) {
    constexpr int durationTicks = 90;
    const ToolController& tools = state.toolController;
    const ToolState current{tools.getItem(), tools.getTool(), tools.brushSettings.symmetry,
                            tools.getCursor()};
    const ToolState previous = previous_.value_or(current);
    previous_ = current;

    ticksLeft_ = std::max(ticksLeft_ - 1, 0);
    if (input.mouse.movedTo || current.cursor != previous.cursor) {
        ticksLeft_ = 0;
        hoveredAction_.reset();
    }
    if (input.mouse.movedTo && (!tools.isBusy() || tools.isPasting()))
        hoveredAction_ = findActionAt(*input.mouse.movedTo, state);

    std::optional<EditorAction> selectedAction;
    if (current.symmetry != previous.symmetry) selectedAction = current.symmetry;
    if (current.tool != previous.tool) selectedAction = current.tool;
    if (current.item != previous.item && (current.tool == previous.tool || current.tool == Tool::Brush))
        selectedAction = current.item;
    if (!selectedAction || input.mouse.clickedAt) return;
    selectedAction_ = selectedAction;
    ticksLeft_ = durationTicks;
}

} // namespace tankcity::ui::editor

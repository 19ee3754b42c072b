#pragma once

#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/editor/view_controller.hpp"
#include "tankcity/input/input_state.hpp"

namespace tankcity::ui::editor {

ShortcutContext getShortcutContext(const ToolController& tools);

// Returns true for a key or gamepad press that continues the input of a play that has just ended, and extends
// the lockout of `input`. Any other press ends the confirm lockout.
bool consumeLockedOutPress(const input::DeviceEvent& event, input::InputState& input);

// Applies cursor movement and a middle-button drag to `view`, and the draw and erase buttons to `tools`.
// Returns the action of a shortcut, for the caller to perform.
std::optional<EditorAction> handleDeviceEvent(const input::DeviceEvent& event, ToolController& tools,
                                              ViewController& view);

// Repeats the palette command of a held gamepad button, since the palette has many items.
class PaletteButtonRepeater {
public:
    // `action` is the result of handleDeviceEvent() for `event`.
    void handleEvent(const input::DeviceEvent& event, std::optional<EditorAction> action);

    // Call once on each tick. Returns the command if a repeat is due.
    std::optional<EditorAction> pollAction();

private:
    std::optional<EditorAction> heldAction_;
    int heldTicks_ = 0;
};

void applyToolCommand(ToolCommand command, ToolController& tools);

} // namespace tankcity::ui::editor

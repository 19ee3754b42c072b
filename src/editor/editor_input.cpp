#include "tankcity/editor/editor_input.hpp"

#include <utility>

namespace tankcity::ui::editor {
namespace {

using input::ButtonPhase;

constexpr auto paintKeys = std::to_array<std::pair<std::string_view, PaintMode>>({
    {"space", PaintMode::Draw},
    {"return", PaintMode::Draw},
    {"delete", PaintMode::Erase},
    {"backspace", PaintMode::Erase},
});

constexpr auto cursorKeys = std::to_array<std::pair<std::string_view, Direction>>({
    {"up", Direction::Up},
    {"right", Direction::Right},
    {"down", Direction::Down},
    {"left", Direction::Left},
});

// Unlike the right mouse button, an erase key or gamepad button clears the selection.
void handlePaintButton(PaintMode mode, ButtonPhase phase, ToolController& tools) {
    if (phase == ButtonPhase::Release) tools.release(mode);
    if (phase != ButtonPhase::Press) return;
    if (mode == PaintMode::Erase && tools.getSelection() && !tools.isBusy())
        tools.eraseSelection();
    else
        tools.press(mode);
}

bool isKeyRepeatable(EditorAction action) {
    constexpr auto repeatableActions = std::to_array<EditorAction>(
        {EditorCommand::Undo, EditorCommand::Redo, ToolCommand::PreviousItem, ToolCommand::NextItem});
    return std::holds_alternative<ViewCommand>(action) || std::ranges::contains(repeatableActions, action);
}

struct DeviceEventHandler {
    ToolController& tools;
    ViewController& view;

    std::optional<EditorAction> operator()(const input::MouseMoveEvent& event) const {
        view.trackPointer(event.position);
        return std::nullopt;
    }

    std::optional<EditorAction> operator()(const input::MouseButtonEvent& event) const {
        const bool isOnPlayfield = view.trackPointer(event.position);
        const bool isMiddle = event.button == input::MouseButton::Middle;
        const PaintMode mode = event.button == input::MouseButton::Left ? PaintMode::Draw : PaintMode::Erase;
        if (event.phase == ButtonPhase::Release) {
            if (isMiddle)
                view.endDrag();
            else
                tools.release(mode);
        } else if (isOnPlayfield) {
            if (isMiddle)
                view.beginDrag();
            else
                tools.press(mode);
        }
        return std::nullopt;
    }

    std::optional<EditorAction> operator()(const input::GamepadButtonEvent& event) const {
        if (event.button == input::GamepadButton::A) handlePaintButton(PaintMode::Draw, event.phase, tools);
        if (event.button == input::GamepadButton::B) handlePaintButton(PaintMode::Erase, event.phase, tools);
        return event.phase == ButtonPhase::Press ? findEditorAction(event.button, getShortcutContext(tools))
                                                 : std::nullopt;
    }

    std::optional<EditorAction> operator()(const input::KeyEvent& event) const {
        for (const auto& [key, mode] : paintKeys)
            if (matchesKey(event, {key})) handlePaintButton(mode, event.phase, tools);
        if (event.phase == ButtonPhase::Release) return std::nullopt;
        for (const auto& [key, direction] : cursorKeys)
            if (matchesKey(event, {key})) view.moveCursor(direction);

        const std::optional<EditorAction> action = findEditorAction(event, getShortcutContext(tools));
        if (event.phase == ButtonPhase::Repeat)
            return action && isKeyRepeatable(*action) ? action : std::nullopt;
        if (matchesKey(event, {"escape"}) && (tools.cancel() || tools.cancelPlayStart())) return std::nullopt;
        return action;
    }
};

} // namespace

ShortcutContext getShortcutContext(const ToolController& tools) {
    return tools.getSelection() ? ShortcutContext::Selection : ShortcutContext::Drawing;
}

bool consumeLockedOutPress(const input::DeviceEvent& event, input::InputState& input) {
    bool isPaintButton = false;
    bool isDeliberate = false;
    if (const auto* key = std::get_if<input::KeyEvent>(&event);
        key != nullptr && key->phase != ButtonPhase::Release) {
        isPaintButton = std::ranges::any_of(
            paintKeys, [&](const auto& entry) { return matchesKey(*key, {entry.first}); });
        isDeliberate = !isPaintButton && (key->modifiers.control || matchesKey(*key, {"escape"}));
    } else if (const auto* button = std::get_if<input::GamepadButtonEvent>(&event);
               button != nullptr && button->phase != ButtonPhase::Release) {
        isPaintButton =
            button->button == input::GamepadButton::A || button->button == input::GamepadButton::B;
        isDeliberate = button->button == input::GamepadButton::Start;
    } else {
        return false;
    }
    const bool isInputLocked = !isDeliberate && input.extendInputLockout();
    if (isPaintButton) return input.extendConfirmLockout() || isInputLocked;
    if (!isInputLocked) input.unlockConfirm();
    return isInputLocked;
}

std::optional<EditorAction> handleDeviceEvent(const input::DeviceEvent& event, ToolController& tools,
                                              ViewController& view) {
    return std::visit(DeviceEventHandler{tools, view}, event);
}

void PaletteButtonRepeater::handleEvent(const input::DeviceEvent& event, std::optional<EditorAction> action) {
    if (!std::holds_alternative<input::GamepadButtonEvent>(event)) return;
    const bool isRepeatable =
        action == EditorAction{ToolCommand::PreviousItem} || action == EditorAction{ToolCommand::NextItem};
    heldAction_ = isRepeatable ? action : std::nullopt;
    heldTicks_ = 0;
}

std::optional<EditorAction> PaletteButtonRepeater::pollAction() {
    constexpr int delayTicks = 24;
    constexpr int intervalTicks = 6;
    if (!heldAction_) return std::nullopt;
    ++heldTicks_;
    return heldTicks_ >= delayTicks && heldTicks_ % intervalTicks == 0 ? heldAction_ : std::nullopt;
}

void applyToolCommand(ToolCommand command, ToolController& tools) {
    BrushSettings& brush = tools.brushSettings;
    switch (command) {
    case ToolCommand::ToggleBrushSize:
        if (!tools.isBusy())
            tools.brushSize = tools.brushSize == BrushSize::Cell ? BrushSize::Block : BrushSize::Cell;
        break;
    case ToolCommand::NextSymmetry:
        brush.symmetry = static_cast<SymmetryMode>(
            input::wrapIndex(static_cast<int>(brush.symmetry), 1, symmetryModeCount));
        break;
    case ToolCommand::Rotate: tools.applyTransform(clockwiseTurn); break;
    case ToolCommand::FlipLeftRight: tools.applyTransform(leftRightFlip); break;
    case ToolCommand::FlipTopBottom: tools.applyTransform(topBottomFlip); break;
    case ToolCommand::PreviousItem: tools.selectItem(cycleItem(tools.getItem(), -1)); break;
    case ToolCommand::NextItem: tools.selectItem(cycleItem(tools.getItem(), 1)); break;
    case ToolCommand::PreviousItemRow: tools.selectItem(cycleItemRow(tools.getItem(), -1)); break;
    case ToolCommand::NextItemRow: tools.selectItem(cycleItemRow(tools.getItem(), 1)); break;
    case ToolCommand::NextTool: tools.selectTool(cycleTool(tools.getTool(), 1)); break;
    }
}

} // namespace tankcity::ui::editor

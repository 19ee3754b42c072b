#include "tankcity/input/mouse_mapper.hpp"

#include <algorithm>

namespace tankcity::input {

void handleMouseEvent(const MouseButtonEvent& event, std::span<const ClickTarget> clickTargets,
                      InputState& state) {
    const bool isEditing = state.mode == InputMode::Editing;
    if (isEditing) state.deviceEvents.emplace_back(event);
    if (event.phase == ButtonPhase::Release && event.button == MouseButton::Left)
        state.mouse.isReleased = true;
    if (event.phase != ButtonPhase::Press || event.button == MouseButton::Middle) return;
    if (event.button == MouseButton::Right) {
        if (!isEditing) state.queueAction(UiAction::Back);
        return;
    }
    state.activeDevice = DeviceType::Keyboard;
    state.lastPressDevice.reset();
    state.unlockConfirm();
    const Point position = event.position.onScreen;
    const auto target = std::ranges::find_if(
        clickTargets, [&](const ClickTarget& candidate) { return candidate.rect.containsPoint(position); });
    if (target != clickTargets.end())
        state.queueAction(target->action);
    else
        state.mouse.clickedAt = state.mouse.draggedTo = position;
}

void handleMouseEvent(const MouseMoveEvent& event, InputState& state) {
    if (state.mode == InputMode::Editing) state.deviceEvents.emplace_back(event);
    if (!event.hasMoved) return;
    state.activeDevice = DeviceType::Keyboard;
    state.mouse.movedTo = event.position.onScreen;
    if (event.isLeftButtonDown) state.mouse.draggedTo = state.mouse.movedTo;
}

} // namespace tankcity::input

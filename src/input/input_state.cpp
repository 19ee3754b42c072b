#include "tankcity/input/input_state.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::input {

void InputState::pressButton(BoundAction button) {
    if (isFireAction(button.action)) extendConfirmLockout();
    lastPressDevice = button.set.getDevice();
    buttons.press(button);
}

void InputState::queueAction(UiAction action) {
    // A gamepad's second fire button is Back in menus.
    const bool isFire =
        action == UiAction::Confirm || (action == UiAction::Back && activeDevice == DeviceType::Gamepad);
    const bool isLockedOut = isFire && extendConfirmLockout();
    const bool isGameplayKey = toDirection(action) || action == UiAction::Confirm;
    if ((isGameplayKey && extendInputLockout()) || isLockedOut) return;
    if (confirmLockoutEnd_ == LockoutEnd::OnIdleOrNavigation) unlockConfirm();
    if (queuedActionCount_ - deliveredActionCount_ < actionQueue_.size())
        actionQueue_[queuedActionCount_++ % actionQueue_.size()] = {action, lastPressDevice};
}

void InputState::queueRepeatedAction(UiAction action) {
    const bool isRepeatable = toDirection(action) || action == UiAction::PageUp ||
                              action == UiAction::PageDown ||
                              (action == UiAction::Debug && mode == InputMode::Paused);
    if (isRepeatable && !getAction()) queueAction(action);
}

std::optional<UiAction> InputState::getAction() const {
    if (deliveredActionCount_ == queuedActionCount_) return std::nullopt;
    return actionQueue_[deliveredActionCount_ % actionQueue_.size()].action;
}

std::optional<DeviceId> InputState::getActionDevice() const {
    return getAction() ? actionQueue_[deliveredActionCount_ % actionQueue_.size()].device : std::nullopt;
}

void InputState::appendText(std::string_view text) {
    for (const auto part : std::views::chunk_by(text, [](char left, char right) {
             return left != backspaceCharacter && right != backspaceCharacter;
         }))
        appendTextEdit(part.front() == backspaceCharacter ? TextEdit{TextEdit::Type::DeleteLeft}
                                                          : TextEdit{.text = {part.begin(), part.end()}});
}

void InputState::appendTextEdit(TextEdit edit) {
    if (!acceptsText(mode) || extendInputLockout()) return;
    typedText_ += edit.text;
    if (edit.type == TextEdit::Type::DeleteLeft) typedText_ += backspaceCharacter;
    textEdits_.push_back(std::move(edit));
}

bool InputState::hasNewPress() const {
    const auto isPress = [](const auto& event) {
        if constexpr (requires { event.phase; })
            return event.phase == ButtonPhase::Press;
        else
            return false;
    };
    return getAction() || mouse.clickedAt || std::ranges::any_of(deviceEvents, [&](const DeviceEvent& event) {
               return std::visit(isPress, event);
           });
}

void InputState::suppressInputUntilIdle() {
    if (recentInputTicksLeft_ > 0 || isGameplayInputHeld()) lockoutTicksLeft_ = inputLockoutTicks;
}

bool InputState::extendInputLockout() {
    if (lockoutTicksLeft_ > 0) lockoutTicksLeft_ = inputLockoutTicks;
    return lockoutTicksLeft_ > 0;
}

void InputState::lockConfirm(LockoutEnd end) {
    confirmLockoutTicksLeft_ = confirmLockoutTicks;
    confirmLockoutEnd_ = end;
    queuedActionCount_ = std::min(queuedActionCount_, deliveredActionCount_ + 1); // keeps only this tick's
}

bool InputState::extendConfirmLockout() {
    if (isConfirmLocked()) confirmLockoutTicksLeft_ = confirmLockoutTicks;
    return isConfirmLocked();
}

void InputState::endTick() {
    if (getAction()) ++deliveredActionCount_;
    recentInputTicksLeft_ =
        isGameplayInputHeld() ? inputLockoutTicks : std::max(recentInputTicksLeft_ - 1, 0);
    lockoutTicksLeft_ = std::max(lockoutTicksLeft_ - 1, 0);
    confirmLockoutTicksLeft_ = std::max(confirmLockoutTicksLeft_ - 1, 0);
    mouse = {};
    capturedInput.reset();
    deviceEvents.clear();
    typedText_.clear();
    textEdits_.clear();
    buttons.endTick();
}

} // namespace tankcity::input

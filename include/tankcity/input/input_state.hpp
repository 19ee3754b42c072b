#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/input/device_assignment.hpp"
#include "tankcity/input/held_buttons.hpp"
#include "tankcity/input/input_event.hpp"
#include "tankcity/input/text_edit.hpp"
#include "tankcity/input/ui_action.hpp"

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace tankcity::input {

// What the mouse has done since the last tick, in pixels of the virtual screen.
struct MouseState {
    std::optional<Point> movedTo{};
    std::optional<Point> clickedAt{};
    std::optional<Point> draggedTo{}; // a click is the start of a drag
    int rowsScrolled = 0;             // positive is down
    bool isReleased = false;          // the left button
};

// Represents Backspace in typed text, so that it keeps its order among the characters.
inline constexpr char backspaceCharacter = '\b';

// A scancode name or a gamepad button.
using CapturedInput = std::variant<std::string, GamepadButton>;

using DeviceEvent = std::variant<KeyEvent, MouseButtonEvent, MouseMoveEvent, GamepadButtonEvent>;

enum class LockoutEnd : std::uint8_t { OnIdle, OnIdleOrNavigation };

// The input of one tick, from all devices. The mappers write it, and the active scene reads it.
class InputState {
public:
    static constexpr int inputLockoutTicks = 20;
    static constexpr int confirmLockoutTicks = 70;

    InputMode mode = InputMode::Menu;
    DeviceType activeDevice = DeviceType::Keyboard; // the one that was last used
    HeldButtons buttons;
    DeviceAssignment assignment;
    std::optional<DeviceId> lastPressDevice; // absent after a click, or a key that no layout binds
    DeviceSet connectedDevices{(1U << unsigned{keyboardLayoutCount}) - 1};
    bool hasFocus = true;
    bool isControlKeyHeld = false;  // at the latest press of a key
    Clipboard* clipboard = nullptr; // for text fields
    CompositionEvent composition;   // while it has text, the keys are the input method's

    // Cleared by endTick().
    MouseState mouse;
    std::optional<CapturedInput> capturedInput; // in InputMode::Rebinding
    std::vector<DeviceEvent> deviceEvents;      // in InputMode::Editing, in order

    void pressButton(BoundAction button);

    void queueAction(UiAction action);

    // For key repeat. It queues only scrolling actions, and only as fast as scenes consume them.
    void queueRepeatedAction(UiAction action);

    // One action is delivered on each tick, so that quick presses each reach the scene they were meant for.
    std::optional<UiAction> getAction() const;

    // Returns the device that sent getAction(). Others may have been pressed since.
    std::optional<DeviceId> getActionDevice() const;

    void appendText(std::string_view text);
    void appendTextEdit(TextEdit edit);

    // The inserted characters, and a backspaceCharacter for each Backspace.
    std::string_view getTypedText() const { return typedText_; }
    const std::vector<TextEdit>& getTextEdits() const { return textEdits_; }

    // Whether a key, a button or the mouse was pressed for this tick.
    bool hasNewPress() const;

    // The gameplay keys also operate menus. If one was recently held, this ignores them until none has been
    // pressed for inputLockoutTicks.
    void suppressInputUntilIdle();

    // If the input lockout is active, restarts it and returns true.
    bool extendInputLockout();

    // Ignores the fire keys and buttons until none has been pressed for confirmLockoutTicks. Result scenes
    // use it, since a player may tap fire more slowly than suppressInputUntilIdle() allows for.
    void lockConfirm(LockoutEnd end = LockoutEnd::OnIdle);
    void unlockConfirm() { confirmLockoutTicksLeft_ = 0; }
    bool isConfirmLocked() const { return confirmLockoutTicksLeft_ > 0; }

    // If the confirm lockout is active, restarts it and returns true.
    bool extendConfirmLockout();

    // A pause request, as after the loss of a gamepad, stays pending until gameplay polls it.
    void requestPause() { isPauseRequested_ = true; }
    bool pollPauseRequest() { return std::exchange(isPauseRequested_, false); }

    void endTick();

private:
    bool isGameplayInputHeld() const { return buttons.getInput(~DeviceSet{}) != sim::Input{}; }

    std::string typedText_;
    std::vector<TextEdit> textEdits_;
    int recentInputTicksLeft_ = 0; // counts down from the last tick with a gameplay key held
    int lockoutTicksLeft_ = 0;
    int confirmLockoutTicksLeft_ = 0;
    LockoutEnd confirmLockoutEnd_ = LockoutEnd::OnIdle;
    bool isPauseRequested_ = false;

    struct QueuedAction {
        UiAction action{};
        std::optional<DeviceId> device;
    };
    std::array<QueuedAction, 16> actionQueue_{}; // a ring buffer
    std::size_t queuedActionCount_ = 0;
    std::size_t deliveredActionCount_ = 0;
};

} // namespace tankcity::input

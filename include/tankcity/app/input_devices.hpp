#pragma once

#include "tankcity/input/gamepad_mapper.hpp"
#include "tankcity/input/keyboard_mapper.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/ui/toast.hpp"

#include <span>

namespace tankcity::app {

// Routes the events of keyboard, mouse and gamepads to their mappers, and reports changes of device to the
// player.
class InputDevices {
public:
    // `clickTargets` is the list of the displayed frame.
    InputDevices(store::Settings& settings, ui::Toast& toast,
                 const std::vector<input::ClickTarget>& clickTargets)
        : settings_(settings), toast_(toast), clickTargets_(clickTargets),
          keyboard_(settings.players, state_), gamepads_(settings.buttons, state_) {}

    auto& getState(this auto& self) { return self.state_; }
    const input::KeyboardMapper& getKeyboard() const { return keyboard_; }
    const input::GamepadMapper& getGamepads() const { return gamepads_; }

    void handleEvent(const input::KeyEvent& event) { keyboard_.handleEvent(event); }
    void handleEvent(const input::TextEvent& event);
    void handleEvent(const input::CompositionEvent& event);
    void handleEvent(const input::KeyboardLayoutEvent& event);
    void handleEvent(const input::MouseButtonEvent& event);
    void handleEvent(const input::MouseMoveEvent& event);
    void handleEvent(const input::MouseWheelEvent& event) { state_.mouse.rowsScrolled += event.rowDelta; }
    void handleEvent(const input::GamepadConnectEvent& event);
    void handleEvent(const input::GamepadDisconnectEvent& event);
    void handleEvent(const input::GamepadRejectEvent& event);
    void handleEvent(const input::GamepadButtonEvent& event) { gamepads_.handleEvent(event); }
    void handleEvent(const input::GamepadStickEvent& event) { gamepads_.handleEvent(event); }
    void handleEvent(const input::FocusEvent& event);

    // Call once on each tick, after its events.
    void update() { gamepads_.update(); }

private:
    store::Settings& settings_;
    ui::Toast& toast_;
    const std::vector<input::ClickTarget>& clickTargets_;
    input::InputState state_;
    input::KeyboardMapper keyboard_;
    input::GamepadMapper gamepads_;
};

} // namespace tankcity::app

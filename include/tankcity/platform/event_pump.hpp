#pragma once

#include "tankcity/platform/gamepads.hpp"
#include "tankcity/platform/window.hpp"

#include <vector>

namespace tankcity::platform {

// Translates SDL's events into input::InputEvent values.
class EventPump {
public:
    explicit EventPump(Window& window) : window_(window) {}

    // Appends all pending events. The first call starts with a KeyboardLayoutEvent and a WindowSizeEvent.
    // A key press without the focus is preceded by a FocusEvent, since some window managers send none.
    void pollEvents(std::vector<input::InputEvent>& events);

    // Starts reporting gamepads. Enumerating them is slow, so call it after the first frame is presented.
    void enableGamepads() { gamepads_.emplace(); }

    void playRumble(int gamepadIndex, render::Rumble rumble);

private:
    enum class ResizeCause : std::uint8_t { Program, User };

    void translateEvent(const SDL_Event& event, std::vector<input::InputEvent>& events);
    void translateWindowEvent(const SDL_WindowEvent& event, std::vector<input::InputEvent>& events);
    void reportFocus(input::FocusEvent event, std::vector<input::InputEvent>& events);
    void reportWindowSize(ResizeCause cause, std::vector<input::InputEvent>& events);

    Window& window_;
    std::optional<Gamepads> gamepads_;
    std::optional<input::WindowSizeEvent> lastSizeEvent_; // nullopt until the first poll
    bool hasFocus_ = true;
};

// Starts or stops TextEvents. Enable it only while text is being typed: an input method would consume WASD.
void setTextInputEnabled(bool isEnabled);

} // namespace tankcity::platform

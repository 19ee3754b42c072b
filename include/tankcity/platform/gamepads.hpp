#pragma once

#include "tankcity/input/input_event.hpp"
#include "tankcity/platform/sdl.hpp"
#include "tankcity/render/rumble.hpp"

#include <optional>

namespace tankcity::platform {

// Opens game controllers as they connect, gives each the lowest free index, and translates their events.
class Gamepads {
public:
    // If SDL's game controller subsystem fails to start, reports it on standard error and finds no gamepads.
    Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    // Returns nullopt for an event of any other device. A rejected device is also reported on standard error.
    std::optional<input::InputEvent> translateEvent(const SDL_Event& event);

    // Does nothing for Rumble::None, or if no gamepad has that index.
    void playRumble(int gamepadIndex, render::Rumble rumble);

private:
    using ControllerPtr = Handle<SDL_GameController, SDL_GameControllerClose>;

    struct Slot {
        ControllerPtr controller;
        SDL_JoystickID instanceId = -1;
    };

    // Only the events that add a device carry SDL's device index. All others carry its instance ID.
    std::optional<int> findGamepadIndex(SDL_JoystickID instanceId) const;
    std::optional<input::InputEvent> openDevice(int deviceIndex);
    std::optional<input::InputEvent> closeDevice(SDL_JoystickID instanceId);
    std::optional<input::InputEvent> translateButton(const SDL_ControllerButtonEvent& event) const;
    std::optional<input::InputEvent> translateAxis(const SDL_ControllerAxisEvent& event) const;

    EnumArray<int, Slot, input::maxGamepads> slots_{};
};

} // namespace tankcity::platform

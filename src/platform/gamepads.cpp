#include "tankcity/platform/gamepads.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/utf8.hpp"

#include <utility>

namespace tankcity::platform {
namespace {

using input::GamepadButton;
using RejectReason = input::GamepadRejectEvent::Reason;

// The hysteresis keeps a trigger near a threshold from toggling.
constexpr int triggerPressThreshold = input::maxAxisValue / 2;
constexpr int triggerReleaseThreshold = input::maxAxisValue / 3;

struct RumbleEffect {
    Uint16 lowFrequencyStrength;
    Uint16 highFrequencyStrength;
    Uint32 durationMilliseconds;
};

constexpr RumbleEffect lightRumbleEffect{0x2000, 0x7000, 70};
constexpr RumbleEffect heavyRumbleEffect{0xE000, 0x9000, 350};

std::optional<GamepadButton> toGamepadButton(int sdlButton) {
    switch (sdlButton) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return GamepadButton::Up;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return GamepadButton::Right;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return GamepadButton::Down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return GamepadButton::Left;
    case SDL_CONTROLLER_BUTTON_A: return GamepadButton::A;
    case SDL_CONTROLLER_BUTTON_B: return GamepadButton::B;
    case SDL_CONTROLLER_BUTTON_X: return GamepadButton::X;
    case SDL_CONTROLLER_BUTTON_Y: return GamepadButton::Y;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return GamepadButton::LeftShoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return GamepadButton::RightShoulder;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return GamepadButton::LeftStick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return GamepadButton::RightStick;
    case SDL_CONTROLLER_BUTTON_BACK: return GamepadButton::Select;
    case SDL_CONTROLLER_BUTTON_START: return GamepadButton::Start;
    default: return std::nullopt;
    }
}

std::optional<input::InputEvent> translateTrigger(int gamepadIndex, GamepadButton trigger, int axisValue) {
    if (axisValue > triggerPressThreshold)
        return input::GamepadButtonEvent{input::ButtonPhase::Press, gamepadIndex, trigger};
    if (axisValue < triggerReleaseThreshold)
        return input::GamepadButtonEvent{input::ButtonPhase::Release, gamepadIndex, trigger};
    return std::nullopt;
}

std::string describeRejection(const input::GamepadRejectEvent& event) {
    switch (event.reason) {
    case RejectReason::NoMapping:
        return "its buttons are unknown (add a mapping to SDL_GAMECONTROLLERCONFIG)";
    case RejectReason::NoFreeIndex: return formatText("{} pads are in use already", input::maxGamepads);
    case RejectReason::OpenFailed: return event.systemError;
    }
    std::unreachable();
}

input::GamepadRejectEvent rejectDevice(int deviceIndex, RejectReason reason, std::string systemError = {}) {
    const char* name = SDL_JoystickNameForIndex(deviceIndex);
    input::GamepadRejectEvent event{sanitizeText(std::string_view{name != nullptr ? name : "Pad"}), reason,
                                    std::move(systemError)};
    printError("tankcity: cannot use {}: {}\n", event.name, describeRejection(event));
    return event;
}

} // namespace

Gamepads::Gamepads() {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        printError("tankcity: playing without pads: {}\n", SDL_GetError());
}

Gamepads::~Gamepads() {
    slots_ = {}; // the controllers must be closed before their subsystem
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<input::InputEvent> Gamepads::translateEvent(const SDL_Event& event) {
    switch (event.type) {
    case SDL_JOYDEVICEADDED:
        if (SDL_IsGameController(event.jdevice.which) == SDL_TRUE) return std::nullopt;
        return rejectDevice(event.jdevice.which, RejectReason::NoMapping);
    case SDL_CONTROLLERDEVICEADDED: return openDevice(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED: return closeDevice(event.cdevice.which);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: return translateButton(event.cbutton);
    case SDL_CONTROLLERAXISMOTION: return translateAxis(event.caxis);
    default: return std::nullopt;
    }
}

void Gamepads::playRumble(int gamepadIndex, render::Rumble rumble) {
    SDL_GameController* controller = slots_[gamepadIndex].controller.get();
    if (controller == nullptr || rumble == render::Rumble::None) return;
    const RumbleEffect effect = rumble == render::Rumble::Heavy ? heavyRumbleEffect : lightRumbleEffect;
    SDL_GameControllerRumble(controller, effect.lowFrequencyStrength, effect.highFrequencyStrength,
                             effect.durationMilliseconds);
}

std::optional<int> Gamepads::findGamepadIndex(SDL_JoystickID instanceId) const {
    for (int index = 0; index < slots_.size(); ++index)
        if (slots_[index].controller && slots_[index].instanceId == instanceId) return index;
    return std::nullopt;
}

std::optional<input::InputEvent> Gamepads::openDevice(int deviceIndex) {
    const SDL_JoystickID instanceId = SDL_JoystickGetDeviceInstanceID(deviceIndex);
    if (findGamepadIndex(instanceId)) return std::nullopt;
    for (int index = 0; index < slots_.size(); ++index) {
        Slot& slot = slots_[index];
        if (slot.controller) continue;
        slot = {ControllerPtr{SDL_GameControllerOpen(deviceIndex)}, instanceId};
        if (!slot.controller)
            return rejectDevice(deviceIndex, RejectReason::OpenFailed,
                                sanitizeText(std::string_view{SDL_GetError()}));
        const char* name = SDL_GameControllerName(slot.controller.get());
        return input::GamepadConnectEvent{index, sanitizeText(std::string_view{name != nullptr ? name : ""})};
    }
    return rejectDevice(deviceIndex, RejectReason::NoFreeIndex);
}

std::optional<input::InputEvent> Gamepads::closeDevice(SDL_JoystickID instanceId) {
    const std::optional<int> index = findGamepadIndex(instanceId);
    if (!index) return std::nullopt;
    slots_[*index] = {};
    return input::GamepadDisconnectEvent{*index};
}

std::optional<input::InputEvent> Gamepads::translateButton(const SDL_ControllerButtonEvent& event) const {
    const std::optional<int> index = findGamepadIndex(event.which);
    const std::optional<GamepadButton> button = toGamepadButton(event.button);
    if (!index || !button) return std::nullopt;
    return input::GamepadButtonEvent{event.state == SDL_PRESSED ? input::ButtonPhase::Press
                                                                : input::ButtonPhase::Release,
                                     *index, *button};
}

std::optional<input::InputEvent> Gamepads::translateAxis(const SDL_ControllerAxisEvent& event) const {
    const std::optional<int> index = findGamepadIndex(event.which);
    if (!index) return std::nullopt;
    SDL_GameController* controller = slots_[*index].controller.get();
    switch (event.axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
        return input::GamepadStickEvent{
            *index, {event.value, SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY)}};
    case SDL_CONTROLLER_AXIS_LEFTY:
        return input::GamepadStickEvent{
            *index, {SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX), event.value}};
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return translateTrigger(*index, GamepadButton::LeftTrigger, event.value);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return translateTrigger(*index, GamepadButton::RightTrigger, event.value);
    default: return std::nullopt;
    }
}

} // namespace tankcity::platform

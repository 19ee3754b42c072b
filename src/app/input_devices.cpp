#include "tankcity/app/input_devices.hpp"

#include "tankcity/core/utf8.hpp"
#include "tankcity/input/mouse_mapper.hpp"

#include <utility>

namespace tankcity::app {
namespace {

std::string formatRejectReason(const input::GamepadRejectEvent& event) {
    using enum input::GamepadRejectEvent::Reason;
    switch (event.reason) {
    case NoMapping:
        return translate("{}: its buttons are unknown (add a mapping to SDL_GAMECONTROLLERCONFIG)",
                         event.name);
    case NoFreeIndex:
        return translatePlural("{1}: {0} pad is in use already", "{1}: {0} pads are in use already",
                               input::maxGamepads, event.name);
    case OpenFailed: return translate("{}: {}", event.name, event.systemError);
    }
    std::unreachable();
}

} // namespace

void InputDevices::handleEvent(const input::TextEvent& event) {
    state_.composition = {};
    state_.appendText(event.text);
}

void InputDevices::handleEvent(const input::CompositionEvent& event) {
    constexpr std::size_t maxCompositionBytes = 512;
    state_.composition = {sanitizeText(std::string_view{event.text}.substr(0, maxCompositionBytes)),
                          event.cursor};
}

void InputDevices::handleEvent(const input::KeyboardLayoutEvent& event) {
    for (const std::string& key : repairBindings(settings_.players, store::Settings{}.players, event.labels))
        toast_.showWarning(translate("A key in settings.json was reset"),
                           translate("'{}' is no key that can be bound, or is bound twice", key));
    keyboard_.setLabels(event.labels);
}

void InputDevices::handleEvent(const input::MouseButtonEvent& event) {
    handleMouseEvent(event, clickTargets_, state_);
}

void InputDevices::handleEvent(const input::MouseMoveEvent& event) {
    handleMouseEvent(event, state_);
}

void InputDevices::handleEvent(const input::GamepadConnectEvent& event) {
    gamepads_.handleEvent(event);
    toast_.showInfo(translate("Pad {} is ready", event.gamepadIndex + 1), event.name);
}

void InputDevices::handleEvent(const input::GamepadDisconnectEvent& event) {
    toast_.showInfo(translate("Pad {} was unplugged", event.gamepadIndex + 1),
                    gamepads_.getName(event.gamepadIndex).value_or(""));
    gamepads_.handleEvent(event);
}

// Not a warning, since some mice and keyboards enumerate as joysticks at every launch.
void InputDevices::handleEvent(const input::GamepadRejectEvent& event) {
    toast_.showUnlessImportant(ui::Toast::Type::Report, translate("This pad cannot be used"),
                               formatRejectReason(event));
}

void InputDevices::handleEvent(const input::FocusEvent& event) {
    state_.hasFocus = event.hasFocus;
    state_.composition = {};
    if (!event.hasFocus) state_.buttons.releaseAll(); // the releases will go to another window
}

} // namespace tankcity::app

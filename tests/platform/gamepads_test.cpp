#include "support/catch.hpp"
#include "tankcity/platform/gamepads.hpp"

#include <list>
#include <vector>

using namespace tankcity;

namespace {

class VirtualGamepad {
public:
    explicit VirtualGamepad(SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER)
        : joystick_(SDL_JoystickOpen(
              SDL_JoystickAttachVirtual(type, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0))) {
        REQUIRE(joystick_ != nullptr);
    }
    VirtualGamepad(const VirtualGamepad&) = delete;
    VirtualGamepad& operator=(const VirtualGamepad&) = delete;

    ~VirtualGamepad() {
        const SDL_JoystickID instanceId = SDL_JoystickInstanceID(joystick_);
        SDL_JoystickClose(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == instanceId) SDL_JoystickDetachVirtual(index);
    }

    void setButton(SDL_GameControllerButton button, Uint8 state) {
        SDL_JoystickSetVirtualButton(joystick_, button, state);
    }
    void setAxis(SDL_GameControllerAxis axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, value);
    }

private:
    SDL_Joystick* joystick_;
};

struct GamepadFixture {
    GamepadFixture() { SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); }

    // Drains SDL's queue, and returns the events of one type.
    template <class Event>
    std::vector<Event> pollEvents() {
        std::vector<Event> events;
        for (SDL_Event sdlEvent; SDL_PollEvent(&sdlEvent) != 0;)
            if (const auto event = gamepads.translateEvent(sdlEvent);
                event && std::holds_alternative<Event>(*event))
                events.push_back(std::get<Event>(*event));
        return events;
    }

    template <class Event>
    Event pollOneEvent() {
        const std::vector<Event> events = pollEvents<Event>();
        REQUIRE(events.size() == 1);
        return events.front();
    }

    platform::Gamepads gamepads;
};

bool hasPhysicalJoystick() {
    if (SDL_NumJoysticks() == 0) return false;
    WARN("skipped, because a physical joystick is connected");
    return true;
}

} // namespace

TEST_CASE("a gamepad takes the lowest free index, and keeps it when another is disconnected") {
    GamepadFixture fixture;
    if (hasPhysicalJoystick()) return;
    std::optional<VirtualGamepad> first{std::in_place};
    CHECK(fixture.pollOneEvent<input::GamepadConnectEvent>().gamepadIndex == 0);
    VirtualGamepad second;
    CHECK(fixture.pollOneEvent<input::GamepadConnectEvent>().gamepadIndex == 1);

    first.reset();
    CHECK(fixture.pollOneEvent<input::GamepadDisconnectEvent>().gamepadIndex == 0);
    second.setButton(SDL_CONTROLLER_BUTTON_BACK, SDL_PRESSED);
    const auto press = fixture.pollOneEvent<input::GamepadButtonEvent>();
    CHECK(press.gamepadIndex == 1);
    CHECK(press.button == input::GamepadButton::Select);
    CHECK(press.phase == input::ButtonPhase::Press);
    second.setButton(SDL_CONTROLLER_BUTTON_BACK, SDL_RELEASED);
    CHECK(fixture.pollOneEvent<input::GamepadButtonEvent>().phase == input::ButtonPhase::Release);

    first.emplace();
    CHECK(fixture.pollOneEvent<input::GamepadConnectEvent>().gamepadIndex == 0);
}

TEST_CASE("a stick event has both axes, and a trigger is a button with hysteresis") {
    GamepadFixture fixture;
    if (hasPhysicalJoystick()) return;
    VirtualGamepad gamepad;
    fixture.pollOneEvent<input::GamepadConnectEvent>();
    gamepad.setAxis(SDL_CONTROLLER_AXIS_LEFTX, -30'000);
    CHECK(fixture.pollOneEvent<input::GamepadStickEvent>().axisValues == Point{-30'000, 0});
    gamepad.setAxis(SDL_CONTROLLER_AXIS_LEFTY, 20'000);
    CHECK(fixture.pollOneEvent<input::GamepadStickEvent>().axisValues == Point{-30'000, 20'000});

    // SDL maps the joystick axis's whole range to the trigger's 0 to 32767.
    gamepad.setAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 30'000);
    const auto press = fixture.pollOneEvent<input::GamepadButtonEvent>();
    CHECK(press.button == input::GamepadButton::RightTrigger);
    CHECK(press.phase == input::ButtonPhase::Press);
    gamepad.setAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -5'000);
    CHECK(fixture.pollEvents<input::GamepadButtonEvent>().empty());
    gamepad.setAxis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -30'000);
    CHECK(fixture.pollOneEvent<input::GamepadButtonEvent>().phase == input::ButtonPhase::Release);
}

TEST_CASE("a joystick without a mapping, or a fifth gamepad, is rejected") {
    using Reason = input::GamepadRejectEvent::Reason;
    GamepadFixture fixture;
    if (hasPhysicalJoystick()) return;
    std::list<VirtualGamepad> gamepads;
    gamepads.emplace_back(SDL_JOYSTICK_TYPE_FLIGHT_STICK);
    CHECK(fixture.pollOneEvent<input::GamepadRejectEvent>().reason == Reason::NoMapping);
    gamepads.resize(gamepads.size() + input::maxGamepads + 1);
    CHECK(fixture.pollOneEvent<input::GamepadRejectEvent>().reason == Reason::NoFreeIndex);
}

#include "tankcity/platform/event_pump.hpp"

#include "tankcity/platform/keyboard.hpp"

#include <iterator>
#include <utility>

namespace tankcity::platform {
namespace {

std::optional<input::MouseButtonEvent> translateMouseButton(const SDL_MouseButtonEvent& event,
                                                            const Window& window) {
    input::MouseButton button{};
    switch (event.button) {
    case SDL_BUTTON_LEFT: button = input::MouseButton::Left; break;
    case SDL_BUTTON_RIGHT: button = input::MouseButton::Right; break;
    case SDL_BUTTON_MIDDLE: button = input::MouseButton::Middle; break;
    default: return std::nullopt;
    }
    return input::MouseButtonEvent{.phase = event.state == SDL_PRESSED ? input::ButtonPhase::Press
                                                                       : input::ButtonPhase::Release,
                                   .button = button,
                                   .position = window.mapPointer({event.x, event.y})};
}

input::MouseMoveEvent translateMouseMotion(const SDL_MouseMotionEvent& event, const Window& window) {
    return {.position = window.mapPointer({event.x, event.y}),
            .isLeftButtonDown = (event.state & SDL_BUTTON_LMASK) != 0,
            .hasMoved = event.xrel != 0 || event.yrel != 0};
}

template <class Event>
void appendIfPresent(std::vector<input::InputEvent>& events, std::optional<Event> event) {
    if (event) events.emplace_back(std::move(*event));
}

} // namespace

void EventPump::pollEvents(std::vector<input::InputEvent>& events) {
    if (!lastSizeEvent_) events.emplace_back(input::KeyboardLayoutEvent{getKeyLabels()});
    reportWindowSize(ResizeCause::Program, events);
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) translateEvent(event, events);
}

void EventPump::playRumble(int gamepadIndex, render::Rumble rumble) {
    if (gamepads_) gamepads_->playRumble(gamepadIndex, rumble);
}

void EventPump::translateEvent(const SDL_Event& event, std::vector<input::InputEvent>& events) {
    switch (event.type) {
    case SDL_QUIT: events.emplace_back(input::TerminateEvent{}); break; // SdlContext limits it to signals
    case SDL_KEYDOWN:
        if (!hasFocus_) reportFocus({.hasFocus = true}, events);
        [[fallthrough]];
    case SDL_KEYUP: appendIfPresent(events, translateKeyEvent(event.key)); break;
    case SDL_TEXTINPUT: events.emplace_back(input::TextEvent{std::data(event.text.text)}); break;
    case SDL_TEXTEDITING:
        events.emplace_back(input::CompositionEvent{std::data(event.edit.text), event.edit.start});
        break;
    case SDL_TEXTEDITING_EXT: { // for a composition of more than 31 bytes
        const Handle<char, SDL_free> text{event.editExt.text};
        events.emplace_back(input::CompositionEvent{text.get(), event.editExt.start});
        break;
    }
    case SDL_KEYMAPCHANGED: events.emplace_back(input::KeyboardLayoutEvent{getKeyLabels()}); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: appendIfPresent(events, translateMouseButton(event.button, window_)); break;
    case SDL_MOUSEMOTION: events.emplace_back(translateMouseMotion(event.motion, window_)); break;
    case SDL_MOUSEWHEEL: events.emplace_back(input::MouseWheelEvent{-event.wheel.y}); break;
    case SDL_DROPFILE: events.emplace_back(input::FileDropEvent{adoptSdlPath(event.drop.file)}); break;
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    case SDL_WINDOWEVENT: translateWindowEvent(event.window, events); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET: window_.recreateCompositor(); break;
    default:
        if (gamepads_) appendIfPresent(events, gamepads_->translateEvent(event));
    }
}

void EventPump::translateWindowEvent(const SDL_WindowEvent& event, std::vector<input::InputEvent>& events) {
    window_.handleWindowEvent(event);
    reportWindowSize(event.event == SDL_WINDOWEVENT_RESIZED ? ResizeCause::User : ResizeCause::Program,
                     events);
    switch (event.event) {
    case SDL_WINDOWEVENT_CLOSE: events.emplace_back(input::CloseRequestEvent{}); break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: reportFocus({.hasFocus = false}, events); break;
    case SDL_WINDOWEVENT_FOCUS_GAINED: reportFocus({.hasFocus = true}, events); break;
    default: break;
    }
}

void EventPump::reportFocus(input::FocusEvent event, std::vector<input::InputEvent>& events) {
    hasFocus_ = event.hasFocus;
    events.emplace_back(event);
}

void EventPump::reportWindowSize(ResizeCause cause, std::vector<input::InputEvent>& events) {
    const input::WindowSizeEvent event{window_.getWindowedSize(), window_.getDesktopSize(),
                                       cause == ResizeCause::User};
    if (lastSizeEvent_ && lastSizeEvent_->window == event.window && lastSizeEvent_->desktop == event.desktop)
        return;
    lastSizeEvent_ = event;
    events.emplace_back(event);
}

void setTextInputEnabled(bool isEnabled) {
    if (isEnabled == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (isEnabled)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

} // namespace tankcity::platform

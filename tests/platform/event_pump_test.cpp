#include "support/catch.hpp"
#include "tankcity/platform/event_pump.hpp"
#include "tankcity/platform/system_clipboard.hpp"

using namespace tankcity;

namespace {

struct DummyVideoDriver {
    DummyVideoDriver() { SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE); }
};

// A window that shows a classic playfield at twice the virtual screen's size.
struct WindowFixture {
    WindowFixture() {
        frame.playfield = {.map = {26, 26}};
        window.render(frame);
        initialEvents = pollEvents();
    }

    std::vector<input::InputEvent> pollEvents() {
        std::vector<input::InputEvent> events;
        pump.pollEvents(events);
        return events;
    }

    std::vector<input::InputEvent> pushEvent(SDL_Event event) {
        REQUIRE(SDL_PeepEvents(&event, 1, SDL_ADDEVENT, 0, 0) == 1);
        return pollEvents();
    }

    std::vector<input::InputEvent> pushWindowEvent(SDL_WindowEventID id) {
        SDL_Event event{.type = SDL_WINDOWEVENT};
        event.window.event = static_cast<Uint8>(id);
        return pushEvent(event);
    }

    DummyVideoDriver videoDriver;
    platform::SdlContext sdlContext;
    platform::Window window{sdlContext, {.size = Size{768, 432}}, platform::WindowFit::Exact};
    platform::EventPump pump{window};
    render::RenderFrame frame;
    std::vector<input::InputEvent> initialEvents;
};

template <class Event>
Event requireOnlyEvent(const std::vector<input::InputEvent>& events) {
    REQUIRE(events.size() == 1);
    return test::requireNonNull(std::get_if<Event>(&events.front()));
}

} // namespace

TEST_CASE("only the first poll reports the keyboard layout and the window size") {
    WindowFixture fixture;
    CHECK(std::get<input::KeyboardLayoutEvent>(fixture.initialEvents.at(0)).labels.at("return") == "Enter");
    const auto size = std::get<input::WindowSizeEvent>(fixture.initialEvents.at(1));
    CHECK(size.window == Size{768, 432});
    CHECK(size.desktop.width > 0);
    CHECK_FALSE(size.isResizedByUser);
    CHECK(fixture.pollEvents().empty());
}

TEST_CASE("mouse events have positions on the virtual screen and on the playfield") {
    WindowFixture fixture;
    SDL_Event event{};
    event.button = {};
    event.button.type = SDL_MOUSEBUTTONDOWN;
    event.button.button = SDL_BUTTON_RIGHT;
    event.button.state = SDL_PRESSED;
    event.button.x = 200;
    event.button.y = 21;
    const auto press = requireOnlyEvent<input::MouseButtonEvent>(fixture.pushEvent(event));
    CHECK(press.button == input::MouseButton::Right);
    CHECK(press.phase == input::ButtonPhase::Press);
    CHECK(press.position.onScreen == Point{100, 10});
    CHECK(press.position.onPlayfield == Point{12, 6});
    event.button.button = SDL_BUTTON_MIDDLE;
    CHECK(requireOnlyEvent<input::MouseButtonEvent>(fixture.pushEvent(event)).button ==
          input::MouseButton::Middle);
    event.button.button = SDL_BUTTON_X1;
    CHECK(fixture.pushEvent(event).empty());

    event.motion = {};
    event.motion.type = SDL_MOUSEMOTION;
    event.motion.state = SDL_BUTTON_LMASK;
    const auto move = requireOnlyEvent<input::MouseMoveEvent>(fixture.pushEvent(event));
    CHECK(move.isLeftButtonDown);
    CHECK_FALSE(move.hasMoved);
}

TEST_CASE("a key press restores the focus that minimizing removed") {
    WindowFixture fixture;
    CHECK_FALSE(
        requireOnlyEvent<input::FocusEvent>(fixture.pushWindowEvent(SDL_WINDOWEVENT_MINIMIZED)).hasFocus);
    SDL_Event keyPress{};
    keyPress.key = {};
    keyPress.key.type = SDL_KEYDOWN;
    keyPress.key.state = SDL_PRESSED;
    keyPress.key.keysym.scancode = SDL_SCANCODE_F12;
    const std::vector<input::InputEvent> events = fixture.pushEvent(keyPress);
    REQUIRE(events.size() == 2);
    CHECK(std::get<input::FocusEvent>(events[0]).hasFocus);
    CHECK(requireOnlyEvent<input::KeyEvent>(fixture.pushEvent(keyPress)).scancodeName == "f12");
}

TEST_CASE("the close button and a quit signal are distinct events") {
    WindowFixture fixture;
    requireOnlyEvent<input::CloseRequestEvent>(fixture.pushWindowEvent(SDL_WINDOWEVENT_CLOSE));
    requireOnlyEvent<input::TerminateEvent>(fixture.pushEvent({.type = SDL_QUIT}));
}

TEST_CASE("a configured size resizes the output, and is not reported as the user's resize") {
    WindowFixture fixture;
    fixture.window.applyConfig({.size = Size{384, 216}});
    fixture.window.render(fixture.frame);
    CHECK(fixture.window.readPixels()->w == 384);
    const auto size = requireOnlyEvent<input::WindowSizeEvent>(fixture.pollEvents());
    CHECK(size.window == Size{384, 216});
    CHECK_FALSE(size.isResizedByUser);
}

TEST_CASE("the system clipboard returns the text that was written") {
    const WindowFixture fixture;
    platform::SystemClipboard clipboard;
    CHECK(clipboard.readText().empty());
    CHECK(clipboard.writeText("Брод\n").has_value());
    CHECK(clipboard.readText() == "Брод\n");
}

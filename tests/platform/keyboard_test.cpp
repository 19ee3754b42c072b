#include "support/catch.hpp"
#include "tankcity/platform/keyboard.hpp"

using namespace tankcity;

namespace {

SDL_KeyboardEvent createSdlKeyPress(SDL_Scancode scancode, SDL_Keycode keycode = SDLK_UNKNOWN,
                                    Uint16 modifiers = KMOD_NONE) {
    SDL_KeyboardEvent event{};
    event.state = SDL_PRESSED;
    event.keysym = {scancode, keycode, modifiers, 0};
    return event;
}

input::KeyEvent requireKeyEvent(const SDL_KeyboardEvent& sdlEvent) {
    const std::optional<input::KeyEvent> event = platform::translateKeyEvent(sdlEvent);
    REQUIRE(event.has_value());
    return event.value_or(input::KeyEvent{});
}

} // namespace

TEST_CASE("a key event has the scancode's name on any layout, and the layout's letter if it is Latin") {
    const auto [scancode, keycode, expectedName, expectedLetter] =
        GENERATE(table<SDL_Scancode, SDL_Keycode, std::string, std::optional<char>>({
            {SDL_SCANCODE_Y, SDLK_z, "y", 'z'},
            {SDL_SCANCODE_S, 0x44B, "s", std::nullopt},
            {SDL_SCANCODE_1, SDLK_AMPERSAND, "1", std::nullopt},
            {SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER, "return", std::nullopt},
            {SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, "escape", std::nullopt},
            {SDL_SCANCODE_F11, SDLK_F11, "f11", std::nullopt},
        }));
    const input::KeyEvent event = requireKeyEvent(createSdlKeyPress(scancode, keycode));
    CHECK(event.scancodeName == expectedName);
    CHECK(event.letter == expectedLetter);
}

TEST_CASE("a key event has its modifiers, and the GUI key counts as Control") {
    const auto [sdlModifiers, expected] = GENERATE(table<Uint16, input::KeyModifiers>({
        {KMOD_CAPS, {}},
        {KMOD_RCTRL, {.control = true}},
        {KMOD_LGUI | KMOD_RSHIFT, {.control = true, .shift = true}},
        {KMOD_LALT, {.alt = true}},
    }));
    CHECK(requireKeyEvent(createSdlKeyPress(SDL_SCANCODE_TAB, SDLK_TAB, sdlModifiers)).modifiers == expected);
}

TEST_CASE("a key event distinguishes press, repeat and release") {
    SDL_KeyboardEvent event = createSdlKeyPress(SDL_SCANCODE_W);
    CHECK(requireKeyEvent(event).phase == input::ButtonPhase::Press);
    event.repeat = 1;
    CHECK(requireKeyEvent(event).phase == input::ButtonPhase::Repeat);
    event.state = SDL_RELEASED;
    CHECK(requireKeyEvent(event).phase == input::ButtonPhase::Release);
}

TEST_CASE("every scancode but the unknown one gives an event whose name has a label") {
    CHECK_FALSE(platform::translateKeyEvent(createSdlKeyPress(SDL_SCANCODE_UNKNOWN)).has_value());
    const input::KeyLabels labels = platform::getKeyLabels();
    for (int code = SDL_SCANCODE_A; code < SDL_NUM_SCANCODES; ++code) {
        const std::string name =
            requireKeyEvent(createSdlKeyPress(static_cast<SDL_Scancode>(code))).scancodeName;
        CAPTURE(code, name);
        CHECK_FALSE(name.empty());
        CHECK_FALSE(labels.at(name).empty());
    }
}

TEST_CASE("keys keep the names that version 1 of the settings stores") {
    const auto [scancode, expectedName] = GENERATE(table<SDL_Scancode, std::string>({
        {SDL_SCANCODE_A, "a"},
        {SDL_SCANCODE_BACKSLASH, "\\"},
        {SDL_SCANCODE_KP_8, "keypad 8"},
        {SDL_SCANCODE_NONUSBACKSLASH, "nonusbackslash"},
        {SDL_SCANCODE_VOLUMEDOWN, "volumedown"},
        {SDL_SCANCODE_INTERNATIONAL1, "international 1"},
        {SDL_SCANCODE_LANG9, "language 9"},
        {SDL_SCANCODE_EXSEL, "exsel"},
        {SDL_SCANCODE_KP_HEXADECIMAL, "keypad hexadecimal"},
        {SDL_SCANCODE_LALT, "left alt"},
        {SDL_SCANCODE_RGUI, "right gui"},
        {SDL_SCANCODE_AUDIOFASTFORWARD, "audiofastforward"},
    }));
    CHECK(requireKeyEvent(createSdlKeyPress(scancode)).scancodeName == expectedName);
}

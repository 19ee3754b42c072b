#include "input/local_inputs.hpp"
#include "support/catch.hpp"
#include "tankcity/input/keyboard_mapper.hpp"
#include "tankcity/platform/keyboard.hpp"
#include "tankcity/store/settings.hpp"

using namespace tankcity;
using namespace tankcity::input;

namespace {

// Returns the state after one press, on a layout that has a Cyrillic letter on that key.
InputState mapKeyPress(SDL_Scancode scancode, const store::Settings& settings = {},
                       InputMode mode = InputMode::Menu) {
    SDL_KeyboardEvent sdlEvent{};
    sdlEvent.type = SDL_KEYDOWN;
    sdlEvent.state = SDL_PRESSED;
    sdlEvent.keysym = {scancode, 0x446, KMOD_NONE, 0};
    InputState state;
    state.mode = mode;
    if (const std::optional<KeyEvent> event = platform::translateKeyEvent(sdlEvent))
        KeyboardMapper{settings.players, state}.handleEvent(*event);
    return state;
}

} // namespace

TEST_CASE("the default keys are mapped by scancode, whatever letters the layout has") {
    const sim::Input fire{std::nullopt, sim::Trigger::Pressed};
    const auto makeMove = [](Direction direction) { return sim::Input{direction, sim::Trigger::Released}; };
    const auto keys = std::to_array<std::tuple<SDL_Scancode, int, sim::Input>>({
        {SDL_SCANCODE_W, 0, makeMove(Direction::Up)},
        {SDL_SCANCODE_A, 0, makeMove(Direction::Left)},
        {SDL_SCANCODE_S, 0, makeMove(Direction::Down)},
        {SDL_SCANCODE_D, 0, makeMove(Direction::Right)},
        {SDL_SCANCODE_SPACE, 0, fire},
        {SDL_SCANCODE_F, 0, fire},
        {SDL_SCANCODE_UP, 1, makeMove(Direction::Up)},
        {SDL_SCANCODE_LEFT, 1, makeMove(Direction::Left)},
        {SDL_SCANCODE_DOWN, 1, makeMove(Direction::Down)},
        {SDL_SCANCODE_RIGHT, 1, makeMove(Direction::Right)},
        {SDL_SCANCODE_RETURN, 1, fire},
        {SDL_SCANCODE_RCTRL, 1, fire},
        {SDL_SCANCODE_I, 2, makeMove(Direction::Up)},
        {SDL_SCANCODE_J, 2, makeMove(Direction::Left)},
        {SDL_SCANCODE_K, 2, makeMove(Direction::Down)},
        {SDL_SCANCODE_L, 2, makeMove(Direction::Right)},
        {SDL_SCANCODE_H, 2, fire},
        {SDL_SCANCODE_KP_8, 3, makeMove(Direction::Up)},
        {SDL_SCANCODE_KP_4, 3, makeMove(Direction::Left)},
        {SDL_SCANCODE_KP_5, 3, makeMove(Direction::Down)},
        {SDL_SCANCODE_KP_6, 3, makeMove(Direction::Right)},
        {SDL_SCANCODE_KP_0, 3, fire},
    });
    for (const auto& [scancode, playerIndex, expectedInput] : keys) {
        CAPTURE(scancode);
        sim::Inputs expected{};
        expected[playerIndex] = expectedInput;
        CHECK(test::getLocalInputs(mapKeyPress(scancode)) == expected);
    }
}

TEST_CASE("every key that is not reserved can be bound, saved, loaded and used") {
    const KeyLabels labels = platform::getKeyLabels();
    for (int code = SDL_SCANCODE_A; code < SDL_NUM_SCANCODES; ++code) {
        const auto scancode = static_cast<SDL_Scancode>(code);
        const auto name = std::get<std::string>(
            mapKeyPress(scancode, {}, InputMode::Rebinding).capturedInput.value_or(CapturedInput{}));
        if (scancode == SDL_SCANCODE_ESCAPE || isReservedKey(name)) continue;
        CAPTURE(code, name);
        store::Settings saved;
        std::string& upKey = saved.players[0].keys[PlayerAction::Up];
        for (PlayerSettings& player : saved.players.values)
            std::ranges::replace(player.keys.inputs.values, name, std::string{upKey});
        upKey = name;

        store::Settings loaded = store::readSettings(store::writeSettings(saved)).value;
        CHECK(repairBindings(loaded.players, store::Settings{}.players, labels).empty());
        CHECK_FALSE(labels.at(name).empty());
        CHECK(test::getLocalInputs(mapKeyPress(scancode, loaded))[0].getDirection() == Direction::Up);
    }
}

TEST_CASE("Tab sends an action, and Alt+Tab sends none") {
    const store::Settings settings;
    InputState state;
    const bool isAltHeld = GENERATE(false, true);
    KeyboardMapper{settings.players, state}.handleEvent(
        {ButtonPhase::Press, "tab", std::nullopt, {.alt = isAltHeld}});
    CHECK(state.getAction() == (isAltHeld ? std::nullopt : std::optional{UiAction::Secondary}));
}

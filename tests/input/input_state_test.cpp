#include "input/local_inputs.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/input/keyboard_mapper.hpp"
#include "tankcity/store/settings.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

namespace {

BoundAction makeKeyAction(int layoutIndex, PlayerAction action) {
    return {{ButtonSet::Type::KeyboardLayout, layoutIndex}, action};
}

Inputs consumeInputs(InputState& state) {
    const Inputs inputs = getLocalInputs(state);
    state.endTick();
    return inputs;
}

} // namespace

TEST_CASE("the newest held direction steers, and releasing it falls back", "[D1]") {
    InputState state;
    for (const Direction direction : {Up, Right, Down}) {
        state.pressButton(makeKeyAction(0, movementActions[direction]));
        CHECK(consumeInputs(state)[0].getDirection() == direction);
    }
    state.queueRepeatedAction(UiAction::Up);
    state.buttons.release(makeKeyAction(0, PlayerAction::Down));
    CHECK(consumeInputs(state)[0].getDirection() == Right);
    state.buttons.release(makeKeyAction(0, PlayerAction::Right));
    CHECK(consumeInputs(state)[0].getDirection() == Up);
    state.buttons.release(makeKeyAction(0, PlayerAction::Up));
    CHECK(consumeInputs(state)[0] == Input{});
}

TEST_CASE("a press and release between two ticks counts for one tick", "[D2]") {
    InputState state;
    for (const PlayerAction action : {PlayerAction::Left, PlayerAction::Fire}) {
        state.pressButton(makeKeyAction(1, action));
        state.buttons.release(makeKeyAction(1, action));
    }
    CHECK(consumeInputs(state) == Inputs{{Input{}, Input{Left, Trigger::Pressed}}});
    CHECK(consumeInputs(state) == Inputs{});
}

TEST_CASE("the buttons of several devices merge into one input", "[D1]") {
    InputState state;
    state.pressButton(makeKeyAction(0, PlayerAction::Up));
    state.pressButton(makeKeyAction(1, PlayerAction::Left));
    state.pressButton(makeKeyAction(1, PlayerAction::SecondFire));
    CHECK(state.buttons.getInput(~DeviceSet{}) == Input{Left, Trigger::Pressed});
    state.endTick();
    state.buttons.release(makeKeyAction(1, PlayerAction::Left));
    CHECK(state.buttons.getInput(~DeviceSet{}) == Input{Up, Trigger::Held});
}

TEST_CASE("either fire key is a new press while the other is held", "[B5]") {
    InputState state;
    state.pressButton(makeKeyAction(0, PlayerAction::Fire));
    consumeInputs(state);
    CHECK(consumeInputs(state)[0].trigger == Trigger::Held);
    state.pressButton(makeKeyAction(0, PlayerAction::SecondFire));
    CHECK(consumeInputs(state)[0].trigger == Trigger::Pressed);
}

TEST_CASE("quick menu presses arrive in order, one on each tick") {
    InputState state;
    const store::Settings settings;
    KeyboardMapper keyboard{settings.players, state};
    for (const char* scancodeName : {"down", "space", "escape"})
        keyboard.handleEvent({ButtonPhase::Press, scancodeName});
    for (const UiAction expectedAction : {UiAction::Down, UiAction::Confirm, UiAction::Back}) {
        CHECK(state.getAction() == expectedAction);
        state.endTick();
    }
    keyboard.handleEvent({ButtonPhase::Repeat, "space"});
    CHECK_FALSE(state.getAction().has_value());
}

TEST_CASE("a held F3 steps a paused game repeatedly, but toggles the debug view only once") {
    InputState state;
    state.mode = GENERATE(InputMode::Play, InputMode::Paused);
    state.queueRepeatedAction(UiAction::Debug);
    CHECK(state.getAction().has_value() == (state.mode == InputMode::Paused));
}

#include "app/app_driver.hpp"
#include "support/catch.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

// Returns the inputs of two humans for the current tick.
sim::Inputs getPairInputs(const InputState& state) {
    const HumanPlayers humans{0, 1};
    return {{state.assignment.getInput(0, state.buttons, humans),
             state.assignment.getInput(1, state.buttons, humans)}};
}

} // namespace

TEST_CASE("a gamepad alone plays a game, and the prompts show its buttons until a key is pressed") {
    AppDriver game;
    game.connectGamepads(1).tapButton(GamepadButton::Start).runTicks(16);
    CHECK(game.containsLabels({"A", "start"}));
    CHECK(game.tapButton(GamepadButton::A).skipStageIntroAndSpawn().containsLabels({"Start", "pause"}));
    CHECK(game.tapButton(GamepadButton::B).output.audio.isPlaying(SoundEffect::Shot));
    CHECK(game.tapButton(GamepadButton::Start).tapButton(GamepadButton::Down).containsText("PAUSED"));
    CHECK_FALSE(game.tapButton(GamepadButton::Start).containsText("PAUSED"));
    CHECK(game.tap(PlayerAction::Left).containsLabels({"Esc", "pause"}));
}

TEST_CASE("a gamepad alone reaches every screen of the menus, and returns") {
    AppDriver game;
    CHECK(game.connectGamepads(1)
              .tapButton(GamepadButton::Up)
              .tapButton(GamepadButton::A)
              .containsText("NEW RUN"));
    game.tapButton(GamepadButton::B).tapButton(GamepadButton::Up).tapButton(GamepadButton::Right);
    game.tapButton(GamepadButton::A).tapButton(GamepadButton::Up);
    CHECK(game.tapButton(GamepadButton::A).containsText("No scores yet"));
    CHECK(game.tapButton(GamepadButton::B).runTicks(1).isTitleShown());
    for (const char* expectedText : {"No replays yet", "Destroy every enemy", "Full screen"}) {
        CHECK(game.tapButton(GamepadButton::Right).tapButton(GamepadButton::A).containsText(expectedText));
        CHECK(game.containsLabels({"B", "back"}));
        CHECK(game.tapButton(GamepadButton::B).isTitleShown());
    }
    CHECK(game.tapButton(GamepadButton::Down)
              .tapButton(GamepadButton::Down)
              .tapButton(GamepadButton::A)
              .tapButton(GamepadButton::Y)
              .containsText("CHOOSE A STAGE"));
    CHECK(game.tapButton(GamepadButton::B).tapButton(GamepadButton::B).isTitleShown());
}

TEST_CASE("a held stick scrolls a menu after a delay") {
    AppDriver game;
    game.connectGamepads(1).queueEvent(GamepadStickEvent{0, {0, maxAxisValue}});
    const auto countMoves = [&](int tickCount) {
        game.audioLog.clear();
        return game.runTicks(tickCount).countPlays(SoundEffect::MenuMove);
    };
    CHECK(countMoves(20) == 1);
    CHECK(countMoves(20) == 4);
    game.queueEvent(GamepadStickEvent{0, {}});
    CHECK(countMoves(20) == 0);
}

TEST_CASE("a button can be rebound with the gamepad alone") {
    AppDriver game;
    game.connectGamepads(1)
        .selectTitleEntry(TitleEntry::Options)
        .tapButton(GamepadButton::Up)
        .tapButton(GamepadButton::A)
        .tapButton(GamepadButton::Left);
    for (int row = 0; row < 4; ++row) game.tapButton(GamepadButton::Down);
    CHECK(
        game.tapButton(GamepadButton::A).tapButton(GamepadButton::Start).containsText("Nothing was changed"));
    CHECK(game.tapButton(GamepadButton::A)
              .tapButton(GamepadButton::B)
              .containsText("That was Also fire, which is now A"));
    CHECK(game.tapButton(GamepadButton::A)
              .tapButton(GamepadButton::RightTrigger)
              .containsText("Fire is now RT"));
}

TEST_CASE("tapping B to fire as a stage ends does not skip the stage results") {
    AppDriver game;
    game.connectGamepads(1).startGame();
    for (int tickCount = 0; !game.containsText("CLEAR") && tickCount < 2000; tickCount += 8)
        game.tapButton(GamepadButton::B).runTicks(7);
    for (int tapCount = 0; tapCount < 5; ++tapCount) game.tapButton(GamepadButton::B).runTicks(7);
    CHECK(game.containsText("STAGE 1 CLEAR"));
}

TEST_CASE("a kill rumbles only its player's gamepad, unless rumble is off") {
    AppDriver game;
    const bool isRumbleEnabled = game.getSettings().rumble = GENERATE(false, true);
    game.connectGamepads(2)
        .startGame(twoHumans)
        .tapButton(GamepadButton::Up, 1)
        .queueEvent(GamepadButtonEvent{ButtonPhase::Press, 0, GamepadButton::A});
    EnumArray<int, int, maxGamepads> rumbleCounts{};
    for (int tickCount = 0; !game.containsText("CLEAR") && tickCount < 2000; ++tickCount) {
        game.runTicks(1);
        for (const int gamepadIndex : {0, 1})
            if (game.output.rumbles[gamepadIndex] == Rumble::Light) ++rumbleCounts[gamepadIndex];
    }
    REQUIRE(game.containsText("CLEAR"));
    CHECK(rumbleCounts[0] == (isRumbleEnabled ? 1 : 0));
    CHECK(rumbleCounts[1] == 0);
}

TEST_CASE("gamepads are connected and disconnected during play, and each keeps its player") {
    AppDriver game;
    game.startGame(twoHumans).runTicks(60);
    game.queueEvent(GamepadConnectEvent{0, "First"}).sendEvent(GamepadConnectEvent{1, "Second"});
    CHECK(game.containsText("Pad 2 is ready"));
    CHECK_FALSE(game.containsText("PAUSED"));
    game.queueEvent(GamepadButtonEvent{ButtonPhase::Press, 0, GamepadButton::Up})
        .queueEvent(GamepadStickEvent{1, {-30'000, 0}})
        .sendEvent(GamepadButtonEvent{ButtonPhase::Press, 1, GamepadButton::A});
    const sim::Input firingLeft{Direction::Left, sim::Trigger::Held};
    CHECK(getPairInputs(game.getInput()) ==
          sim::Inputs{{sim::Input{Direction::Up, sim::Trigger::Released}, firingLeft}});

    game.sendEvent(GamepadDisconnectEvent{0});
    CHECK(getPairInputs(game.getInput()) == sim::Inputs{{sim::Input{}, firingLeft}});
    CHECK(game.containsText("PAUSED"));
    CHECK(game.containsText("Pad 1 was unplugged"));

    game.sendEvent(GamepadConnectEvent{0, "First"})
        .sendEvent(GamepadButtonEvent{ButtonPhase::Press, 0, GamepadButton::Start});
    CHECK_FALSE(game.containsText("PAUSED"));
    game.sendEvent(GamepadStickEvent{0, {0, 30'000}});
    CHECK(getPairInputs(game.getInput())[0].getDirection() == Direction::Down);
    CHECK(getPairInputs(game.runTicks(1).getInput())[1].getDirection() == Direction::Left);
}

TEST_CASE("a rejected gamepad is reported with the reason") {
    using Reason = GamepadRejectEvent::Reason;
    const auto [reason, expectedText] =
        GENERATE(table<Reason, std::string>({{Reason::NoMapping, "SDL_GAMECONTROLLERCONFIG"},
                                             {Reason::NoFreeIndex, "in use already"},
                                             {Reason::OpenFailed, "Stick: permission denied"}}));
    AppDriver game;
    game.sendEvent(GamepadRejectEvent{"Stick", reason, "permission denied"});
    CHECK(game.containsText("This pad cannot be used"));
    CHECK(game.containsText(expectedText));
}

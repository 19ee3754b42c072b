#include "app/open_field.hpp"
#include "tankcity/render/sprites.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

TEST_CASE("two presses start a game for one player, and three a game for two", "[G6]") {
    const auto [keys, expectedCount] = GENERATE(
        table<std::vector<std::string>, int>({{std::vector<std::string>{"space", "space"}, 1},
                                              {std::vector<std::string>{"return", "return"}, 1},
                                              {std::vector<std::string>{"space", "return", "space"}, 2},
                                              {std::vector<std::string>{"return", "space", "space"}, 2}}));
    AppDriver game;
    for (const std::string& key : keys) {
        CHECK(game.countPlays(render::MusicTrack::StageStart) == 0);
        game.tapKey(key);
    }
    const StageSnapshot stage = captureStage(game.skipStageIntroAndSpawn().tap(PlayerAction::Left));
    CHECK(stage.info.players.size() == expectedCount);
    CHECK(countHumans(stage.info.players) == expectedCount);
    CHECK(stage.world.players[0].getFacing() == Direction::Left); // whichever layout pressed first
}

TEST_CASE("devices that join in the lobby drive the tanks in the order of joining") {
    AppDriver game;
    game.levels.write("campaign/1", formatOpenField());
    CHECK(game.connectGamepads(2).tapButton(GamepadButton::A, 1).containsLabels({"People", "1"}));
    CHECK(game.tap(PlayerAction::Fire, 1).containsLabels({"People", "2"}));
    CHECK(game.tapButton(GamepadButton::A, 0).containsLabels({"People", "3"}));
    CHECK(game.tap(PlayerAction::Fire, 0).containsLabels({"People", "4"}));
    game.tapButton(GamepadButton::A, 1).skipStageIntroAndSpawn();

    game.tap(PlayerAction::Left, 0)
        .tapButton(GamepadButton::Down, 0)
        .tap(PlayerAction::Right, 1)
        .tapButton(GamepadButton::Left, 1);
    const sim::World world = captureStage(game).world;
    REQUIRE(world.players.size() == 4);
    for (int index = 0;
         const Direction expected : {Direction::Left, Direction::Right, Direction::Down, Direction::Left})
        CHECK(world.players[index++].getFacing() == expected);
}

TEST_CASE("the stage select shows medals and sets the lobby's stage, unless it is left with Esc") {
    AppDriver game;
    game.levels.write("campaign/2", formatLevelText("", "name: Beta"));
    game.startGame().winStage().relaunch().openStageSelect();
    CHECK(countSprites(game.getFrame().backgroundLayer, getSprite(render::SpriteId::Medal)) == 1);
    CHECK(game.tap(PlayerAction::Right).escape().containsLabels({"Stage", "1 OF 2"}));
    CHECK(game.sendAction(UiAction::Secondary)
              .tap(PlayerAction::Right)
              .confirm()
              .containsLabels({"Stage", "2 OF 2"}));
    CHECK(game.confirm().runTicks(16).containsLabels({"STAGE 2", "Beta"}));
}

TEST_CASE("presses that arrive in one tick each count for their own device in the lobby") {
    AppDriver game;
    const int joiningCount = GENERATE(1, 2, 3);
    const auto queueTap = [&](const std::string& key) {
        game.queueEvent(input::KeyEvent{input::ButtonPhase::Press, key});
        game.queueEvent(input::KeyEvent{input::ButtonPhase::Release, key});
    };
    const auto queueFire = [&](int layoutIndex) {
        queueTap(store::Settings{}.players[layoutIndex].keys[input::PlayerAction::Fire]);
    };
    for (int layoutIndex = 0; layoutIndex <= joiningCount; ++layoutIndex) queueFire(layoutIndex);
    queueFire(0);
    game.runTicks(10).skipStageIntroAndSpawn();
    CHECK(countHumans(captureStage(game).info.players) == joiningCount + 1);
}

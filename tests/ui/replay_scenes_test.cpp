#include "app/app_driver.hpp"
#include "support/level_text.hpp"
#include "support/random_replay.hpp"
#include "support/wait_until.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/render/sprites.hpp"

using namespace tankcity::input;
using namespace tankcity::match;
using namespace tankcity::render;
using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::ui;

namespace {

AppDriver& quitToReplays(AppDriver& game) {
    return game.escape().tap(PlayerAction::Up).confirm().runTicks(1).selectTitleEntry(TitleEntry::Replays);
}

AppDriver& openOneMinuteReplay(AppDriver& game) {
    match::StageSetup setup = generateRandomSetup(0);
    setup.level = createLevel("*.@ ..@ @@@", "enemies: 1 basic");
    const std::filesystem::path file = game.data.getPath() / "minute.tankreplay";
    store::saveReplay(file, match::makeReplay(setup, std::vector<sim::Inputs>(3600), 0));
    game.getApp().handleRequest(OpenReplay{file});
    return game;
}

} // namespace

TEST_CASE("a stage that is restarted or left is recorded, and can be pinned") {
    AppDriver game;
    CHECK(game.selectTitleEntry(TitleEntry::Replays).confirm().containsText("No replays yet"));
    game.relaunch()
        .startGame()
        .runTicks(61)
        .escape()
        .tap(PlayerAction::Down)
        .confirm()
        .skipStageIntro()
        .runTicks(120);
    quitToReplays(game);
    CHECK(game.containsLabels({"Stage 1: Alpha", "0", "QUIT"}));
    CHECK(game.containsText("0:01  1 player"));
    CHECK(game.containsText("0:02  1 player"));

    CHECK(game.sendAction(UiAction::Secondary).containsText("stop keeping"));
    CHECK(std::ranges::count_if(game.escape().confirm().getFrame().backgroundLayer.getCommands(),
                                [](const DrawCommand& command) {
                                    const auto* sprite = command.getIf<Sprite>();
                                    return sprite != nullptr && *sprite == getIconSprite(Icon::Star);
                                }) == 1);
}

TEST_CASE("a replay that cannot be saved shows a warning") {
    AppDriver game;
    game.data.write("replays/recent", "not a directory");
    CHECK(quitToReplays(game.startGame()).containsText("The replay was not saved"));
}

TEST_CASE("the viewer plays from a quarter to eight times the speed") {
    const auto [pressCount, action, expectedTick] =
        GENERATE(table<int, PlayerAction, int>({{9, PlayerAction::Down, 10},
                                                {1, PlayerAction::Down, 20},
                                                {0, PlayerAction::Up, 40},
                                                {1, PlayerAction::Up, 80},
                                                {9, PlayerAction::Up, 320}}));
    AppDriver game;
    openOneMinuteReplay(game).confirm();
    for (int press = 0; press < pressCount; ++press) game.tap(action);
    CHECK(game.confirm().runTicks(39).confirm().containsText("tick " + std::to_string(expectedTick)));
}

TEST_CASE(
    "the viewer steps in both directions when paused, seeks by key and by mouse, and restarts at the end") {
    AppDriver game;
    openOneMinuteReplay(game).tap(PlayerAction::Right).confirm();
    CHECK(game.containsText("tick 181"));
    CHECK(game.tap(PlayerAction::Right).runTicks(9).containsText("tick 182"));
    CHECK(game.tap(PlayerAction::Left).tap(PlayerAction::Left).containsText("tick 180"));
    CHECK(game.click({192, 214}).containsLabels({"0:30", "of 1:00"}));
    CHECK(game.sendEvent(MouseMoveEvent{.position = {.onScreen = {500, 214}}, .isLeftButtonDown = true})
              .containsText("THE END"));
    CHECK(game.confirm().containsLabels({"0:00", "of 1:00", "PLAYING"}));
    CHECK(game.escape().isTitleShown());
    CHECK(game.output.audio.newTrack == MusicTrack::Title);
}

TEST_CASE("a replay dropped on a game in play pauses that game, and an invalid one only shows a toast") {
    AppDriver game;
    game.startGame().runTicks(60);
    const DrawList before = game.getFrame().entityLayer;
    const auto file = game.data.write("replays/friend.tankreplay", writeReplay(generateRandomReplay(1, 300)));
    game.queueEvent(FileDropEvent{file});
    CHECK(game.runTicks(100).containsText("REPLAY"));
    CHECK(game.escape().containsText("RESUME"));
    CHECK(game.getFrame().entityLayer == before);

    game.queueEvent(FileDropEvent{game.data.write("replays/friend.tankreplay", "")});
    CHECK(game.runTicks(1).containsText("friend.tankreplay: error: the file is empty"));
}

TEST_CASE("a long replay loads in the background, and Esc cancels that") {
    AppDriver game;
    const std::filesystem::path file = game.levels.getPath() / "long.tankreplay";
    writeLongReplay(file);
    game.queueEvent(FileDropEvent{file});
    CHECK(game.runTicks(0).containsText("LOADING THE REPLAY"));
    if (GENERATE(false, true)) waitUntil([&] { return game.runTicks(1).containsText("of 5:00"); });
    CHECK(game.escape().isTitleShown());
}

#include "app/open_field.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

TEST_CASE("two keyboard layouts and two gamepads join in mid-stage, and each drives its own tank", "[G18]") {
    AppDriver game;
    useLayout(startOpenField(game.connectGamepads(2)), 0);
    CHECK(game.tap(PlayerAction::Fire, 1).containsText("2P has joined"));
    CHECK(game.tapButton(GamepadButton::A, 1).containsText("3P has joined"));
    CHECK(game.tapButton(GamepadButton::A, 0).containsText("4P has joined"));
    const auto sendDownEvent = [&](int playerIndex, ButtonPhase phase) -> AppDriver& {
        if (playerIndex >= 2)
            return game.queueEvent(GamepadButtonEvent{phase, 3 - playerIndex, GamepadButton::Down});
        return phase == ButtonPhase::Press ? game.hold(PlayerAction::Down, playerIndex)
                                           : game.release(PlayerAction::Down, playerIndex);
    };

    game.runTicks(60);
    for (int playerIndex = 0; playerIndex < sim::maxPlayers; ++playerIndex) {
        const StageSnapshot before = captureStage(game);
        REQUIRE(before.world.players.size() == 4);
        CHECK(countHumans(before.info.players) == 4);
        sendDownEvent(playerIndex, ButtonPhase::Press).runTicks(20);
        sendDownEvent(playerIndex, ButtonPhase::Release).runTicks(1);
        const sim::World after = captureStage(game).world;
        for (int index = 0; index < sim::maxPlayers; ++index) {
            CAPTURE(playerIndex, index);
            CHECK((after.players[index].getPosition() != before.world.players[index].getPosition()) ==
                  (index == playerIndex));
        }
    }
    CHECK(game.tap(PlayerAction::Fire, 2).runTicks(60).countPlays(render::SoundEffect::Shot) == 1);
}

TEST_CASE("a player leaves through PLAYERS, the computer drives that tank, and fire takes it back", "[G18]") {
    AppDriver game;
    useLayout(useLayout(startOpenField(game, twoHumans), 1), 0);
    const Point initialPosition = captureStage(game).world.players[1].getPosition();
    game.openPlayersMenu().tap(PlayerAction::Down).tap(PlayerAction::Right).tap(PlayerAction::Right);
    REQUIRE(game.containsLabels({"2P", "the computer"}));
    const StageSnapshot withBot = captureStage(game.confirm().escape().runTicks(120));
    CHECK(withBot.info.players[1].isBot());
    CHECK(withBot.world.players[1].getPosition() != initialPosition);

    // Whether or not the remaining player has pressed a key since the pause.
    game.runTicks(30);
    if (GENERATE(false, true)) useLayout(game, 0);
    CHECK(game.tap(PlayerAction::Fire, 1).containsText("2P has joined"));
    const StageSnapshot rejoined = captureStage(game.tap(PlayerAction::Left, 1).runTicks(30));
    CHECK(rejoined.info.players.size() == 2);
    CHECK(countHumans(rejoined.info.players) == 2);
    CHECK(rejoined.world.players[1].getFacing() == Direction::Left);
    CHECK(rejoined.world.players[0].getFacing() == Direction::Up);
}

TEST_CASE("a player who has left steers no tank, and rejoins in the same one", "[G18]") {
    AppDriver game;
    startOpenField(game, match::Roster{.humanCount = 3});
    for (const int layoutIndex : {0, 1, 2}) useLayout(game, layoutIndex);
    game.tap(PlayerAction::Up, 0).openPlayersMenu();
    game.tap(PlayerAction::Down).tap(PlayerAction::Right).tap(PlayerAction::Right);
    game.tap(PlayerAction::Down).tap(PlayerAction::Right).tap(PlayerAction::Right);
    game.confirm().escape().runTicks(60);
    REQUIRE(countHumans(captureStage(game).info.players) == 1);

    CHECK(captureStage(game.tap(PlayerAction::Left, 2).runTicks(2)).world.players[0].getFacing() ==
          Direction::Up);
    CHECK(game.runTicks(30).tap(PlayerAction::Fire, 2).containsText("3P has joined"));
    CHECK(captureStage(game).info.players[1].isBot());
}

TEST_CASE("a third player who joins a duel brings a computer player as the fourth", "[G18]") {
    match::PlayerSlots players = createPlayerSlots(sim::GameMode::Duel, match::Roster{.humanCount = 2});
    CHECK(addHuman(players, sim::GameMode::Duel) == 2);
    REQUIRE(players.size() == 4);
    CHECK(players[3] == match::PlayerSlot{match::ControllerType::Bot, sim::TeamId::Second});
}

TEST_CASE("a lone player who steers with the arrows and fires with Space adds no player", "[G18]") {
    AppDriver game;
    startOpenField(game);
    if (GENERATE(false, true)) game.tap(PlayerAction::Fire).runTicks(100).audioLog.clear();
    for (int repetition = 0; repetition < 3; ++repetition)
        game.hold(PlayerAction::Left, 1)
            .runTicks(5)
            .tap(PlayerAction::Fire)
            .release(PlayerAction::Left, 1)
            .runTicks(60);
    CHECK(game.countPlays(render::SoundEffect::Shot) == 3);
    const StageSnapshot stage = captureStage(game);
    CHECK(stage.info.players.size() == 1);
    CHECK(stage.world.players[0].getPosition().x < 4 * cellSize);
}

TEST_CASE("each press of the order key gives the computer partner its next order") {
    AppDriver game;
    startOpenField(game.connectGamepads(1), humanWithBot);
    const std::optional<int> layoutIndex = GENERATE(std::optional<int>{}, 0, 1);
    CHECK(findOrder(captureStage(game).info.players, sim::GameMode::Campaign, 1) == bot::Order::Guard);
    for (const bot::Order expected : {bot::Order::Follow, bot::Order::Attack, bot::Order::Guard}) {
        if (layoutIndex)
            game.tap(PlayerAction::Order, *layoutIndex);
        else
            game.tapButton(GamepadButton::Y);
        CHECK(captureStage(game).info.players[1].order == expected);
    }
}

TEST_CASE("help spares the base, and marks the game assisted for the rest of it", "[H8]") {
    AppDriver game;
    game.levels.write("campaign/1", formatLevelText("*.@ ..@ @@@ E. .. 1"));
    SECTION("from the lobby") {
        game.confirm().tap(PlayerAction::Down).tap(PlayerAction::Down).tap(PlayerAction::Right);
        REQUIRE(game.containsLabels({"Extra help for", "1P"}));
        game.confirm().skipStageIntroAndSpawn();
    }
    SECTION("from PLAYERS") {
        CHECK_FALSE(game.startGame().runTicks(50).containsText("assisted"));
        game.openPlayersMenu().tap(PlayerAction::Right).confirm().escape();
    }
    const StageSnapshot withHelp = captureStage(game.tap(PlayerAction::Fire).runTicks(100));
    CHECK(withHelp.info.isAssisted);
    CHECK_FALSE(withHelp.world.isLossCertain(sim::TeamId::First));

    game.openPlayersMenu().tap(PlayerAction::Left).confirm().escape();
    const StageSnapshot withoutHelp = captureStage(game.tap(PlayerAction::Fire).runTicks(30));
    CHECK(withoutHelp.world.isLossCertain(sim::TeamId::First));
    CHECK(game.containsText("assisted"));
}

TEST_CASE("a player who joins in mid-stage is in its results, in the next stage and in the ending", "[G18]") {
    AppDriver game;
    useLayout(game.startGame().runTicks(40), 0).tap(PlayerAction::Fire, 1);
    CHECK(game.winStage().containsLabels({"2P"}));
    game.escape().escape().skipStageIntroAndSpawn();
    CHECK(captureStage(game).world.players.size() == 2);

    game.runTicks(30).tap(PlayerAction::Up, 0).tap(PlayerAction::Up, 1).tap(PlayerAction::Fire, 2);
    CHECK(game.finishStage().confirmAfterLockout().containsText("VICTORY!"));
    CHECK(game.containsLabels({"3P", "0"}));
}

TEST_CASE("a game that is saved before an added player has spawned is listed, and continues", "[G18]") {
    AppDriver game;
    startOpenField(game).openPlayersMenu().tap(PlayerAction::Down).tap(PlayerAction::Left).confirm();
    CHECK(game.relaunch().sendAction(UiAction::Secondary).containsText("1 player + computer"));
    CHECK(captureStage(game.confirm().escape().runTicks(2)).world.players.size() == 2);
}

TEST_CASE("the order's key is shown for every number of people and partners, in either HUD") {
    const auto roster =
        GENERATE(match::Roster{.partnerCount = 1}, match::Roster{.partnerCount = 2},
                 match::Roster{.partnerCount = 3}, match::Roster{.humanCount = 2, .partnerCount = 1});
    AppDriver game;
    if (GENERATE(false, true)) game.outputSize = {800, 800};
    CAPTURE(roster.humanCount, roster.partnerCount, game.outputSize.width);
    startOpenField(game, roster).runUntilText("give order");
    if (roster.humanCount + roster.partnerCount == sim::maxPlayers)
        CHECK_FALSE(game.tap(PlayerAction::Order).runTicks(1).containsText("give order"));
}

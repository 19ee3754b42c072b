#include "support/catch.hpp"
#include "support/random_replay.hpp"
#include "support/test_sessions.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/match/replay_player.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/store/save_game.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::test;

namespace {

// Its base has a steel wall.
Stage createWalledStage() {
    Level level = createLevel("");
    level.map.fill(getClippedWallRect(level.layout.bases[0], level.map), Terrain::Steel);
    applyLayout(level.layout, level.map);
    return {std::make_shared<const Level>(level)};
}

// A campaign on Easy that starts with one player, and is played with random input.
struct JoinFixture {
    GameSession session{createMatchConfig(GameMode::Campaign, oneHuman, {.difficulty = Difficulty::Easy}, 1),
                        {createWalledStage()}};
    StageRunner runner{session.createStageSetup()};
    RandomKeys keys{1, maxPlayers};
    Events events;

    void runTicks(int tickCount) {
        for (; tickCount > 0; --tickCount) runner.advance(keys.next(), events);
    }

    void addPlayer() {
        PlayerSlots players = session.getPlayers();
        REQUIRE(addHuman(players, GameMode::Campaign));
        session.setPlayers(players);
        runner.setPlayers(players);
    }

    // Adds a player after each 100 ticks, and runs to tick 350.
    void runWithJoins() {
        for (int index = 1; index < maxPlayers; ++index) {
            runTicks(100);
            addPlayer();
        }
        runTicks(50);
        REQUIRE(runner.getWorld().players.size() == maxPlayers);
    }
};

} // namespace

TEST_CASE("a new slot joins on the next tick, with a new player's lives, and can then play", "[G18]") {
    JoinFixture game;
    game.runTicks(100);
    game.addPlayer();
    game.runTicks(1);
    const World& world = game.runner.getWorld();
    REQUIRE(world.players.size() == 2);
    CHECK(std::ranges::count(game.events, EventType::PlayerJoined, &Event::type) == 1);
    CHECK(world.players[1].getState() == TankState::Spawning);
    CHECK(world.players[1].getPlayerState() ==
          World{game.runner.getLevel(), createInitialPlayerStates(1), 1, world.rules}
              .players[0]
              .getPlayerState());
    game.runTicks(150);
    CHECK(world.players.size() == 2);
    CHECK(world.players[1].getPosition() != world.layout.playerSpawnPoints[1].getTopLeft());
}

TEST_CASE("only the next player of a world that is not lost can join", "[G18]") {
    World world = createCampaign(1).createStageSetup().createWorld();
    const Input join{std::nullopt, Trigger::Join};
    Events events;
    advanceWorld(world, {{join, {}, join, join}}, events);
    CHECK(world.players.size() == 1);

    World lostWorld = world;
    lostWorld.enterPhase(StagePhase::GameOver);
    advanceWorld(lostWorld, {{Input{}, join}}, events);
    CHECK(lostWorld.players.size() == 1);

    for (const int expectedCount : {2, 3, 4, 4}) {
        advanceWorld(world, {{join, join, join, join}}, events);
        CHECK(world.players.size() == expectedCount);
    }
}

TEST_CASE("rewinding across joins restores each tick, and the players then join again", "[G18][sync]") {
    JoinFixture game;
    game.runWithJoins();
    const StageSetup setup = game.session.createPlayedSetup(game.runner);
    const std::vector<Inputs> inputLog = game.runner.getInputLog();
    for (const int tick : {301, 300, 201, 200, 150, 100, 61}) {
        game.runner.restoreTick(tick);
        const Replay replay = makeReplay(setup, std::span{inputLog}.first(static_cast<std::size_t>(tick)), 0);
        CHECK(computeHash(game.runner.getWorld()) == computeHash(replay.keyframes.back()));
        CHECK(game.runner.getWorld().players.size() == (tick + 99) / 100);
    }
    game.runTicks(3);
    CHECK(game.runner.getWorld().players.size() == maxPlayers);
}

TEST_CASE("a replay with joins reads back, verifies, and seeks to before and after each", "[G18]") {
    JoinFixture game;
    game.runWithJoins();
    const Replay replay = readReplay(
        writeReplay(makeReplay(game.session.createPlayedSetup(game.runner), game.runner.getInputLog(), 0)));
    CHECK(replay.inputs == game.runner.getInputLog());
    CHECK(replay.header.scores.size() == maxPlayers);
    CHECK_FALSE(findFirstDifference(replay));
    ReplayPlayer player{replay};
    for (const int tick : {301, 100, 201, 101, 300, 350}) {
        player.seek(tick);
        CHECK(player.getWorld().players.size() == (tick + 99) / 100);
    }
    CHECK(computeHash(player.getWorld()) == computeHash(game.runner.getWorld()));
}

TEST_CASE("a saved game resumes after joins, and rewinds to before them", "[G18]") {
    JoinFixture game;
    game.runWithJoins();
    game.runner.rewind(GENERATE(0, 100));
    store::SaveGame saveGame =
        store::readSaveGame(store::writeSaveGame({.stats = {},
                                                  .levelId = {},
                                                  .setup = game.session.createPlayedSetup(game.runner),
                                                  .stageProgress = game.runner.getProgress()}));
    StageRunner resumed{saveGame.setup, saveGame.stageProgress};
    CHECK(computeHash(resumed.getWorld()) == computeHash(game.runner.getWorld()));
    for (StageRunner* runner : {&game.runner, &resumed}) {
        runner->restoreTick(50);
        for (int tick = 0; tick < 10; ++tick) runner->advance({}, game.events);
    }
    CHECK(resumed.getWorld().players.size() == maxPlayers);
    CHECK(computeHash(resumed.getWorld()) == computeHash(game.runner.getWorld()));

    saveGame.setup.matchInfo.players = createPlayerSlots(GameMode::Campaign, twoHumans);
    CHECK_THROWS_AS(store::readSaveGame(store::writeSaveGame(saveGame)), FormatError);
}

TEST_CASE("a player who has joined starts the next stage, unless that slot is leaving", "[G18]") {
    const bool isLeaving = GENERATE(false, true);
    GameSession session = createCampaign(2, twoHumans);
    PlayerSlots players = session.getPlayers();
    players.add({.isLeaving = isLeaving});
    session.setPlayers(players);
    CHECK(session.createStageSetup().createWorld().players.size() == 2);
    const GameSession next = finishStage(session, TeamId::First).after;
    CHECK(next.createStageSetup().createWorld().players.size() == (isLeaving ? 2 : 3));
    CHECK(next.getMatchInfo().isAssisted == isLeaving);
}

TEST_CASE("a runner applies each human slot's help to its input", "[H8]") {
    StageRunner runner{createCampaign(1, {.humanCount = 2, .helpedHumanIndex = 1}).createStageSetup()};
    Events events;
    runner.advance({}, events);
    CHECK_FALSE(runner.getWorld().players[0].hasHelp());
    CHECK(runner.getWorld().players[1].hasHelp());
    CHECK(runner.getInputLog().at(0)[1].help == Help::On);
}

TEST_CASE("any game of up to four players reads back from its replay and its saved game",
          "[G18][H8][U11][sync][property]") {
    const Replay written = generateRandomMultiplayerReplay(GENERATE(range(0U, 16U)), 900);
    const Replay read = readReplay(writeReplay(written));
    CHECK(read.header.setup.level == written.header.setup.level);
    CHECK(read.inputs == written.inputs);
    CHECK(std::ranges::equal(read.keyframes, written.keyframes, {}, computeHash, computeHash));
    CHECK_FALSE(findFirstDifference(read));

    const store::SaveGame saveGame =
        store::readSaveGame(store::writeSaveGame({.stats = {},
                                                  .levelId = {},
                                                  .setup = written.header.setup,
                                                  .stageProgress = toStageProgress(written)}));
    const StageRunner runner{saveGame.setup, saveGame.stageProgress};
    CHECK(computeHash(runner.getWorld()) == computeHash(written.keyframes.back()));
    CHECK(runner.getRewindableTicks() == std::min(runner.getWorld().tick, maxRewindTicks));
}

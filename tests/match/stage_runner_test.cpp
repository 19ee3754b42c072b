#include "support/catch.hpp"
#include "support/random_replay.hpp"
#include "tankcity/match/stage_runner.hpp"
#include "tankcity/sim/hash.hpp"

using namespace tankcity;
using namespace tankcity::match;

namespace {

void runUntilTick(StageRunner& runner, int tick) {
    for (sim::Events events; runner.getWorld().tick < tick && !runner.getWorld().isOver();)
        runner.advance({}, events);
}

} // namespace

TEST_CASE("rewinding restores each earlier tick exactly, and the input log gives the same game",
          "[property]") {
    const Seed seed = GENERATE(range(0U, 6U));
    StageSetup setup = test::generateRandomSetup(seed);
    if (seed == 1) setup.matchInfo.players[1].controller = ControllerType::Bot;
    StageRunner runner{setup};
    test::RandomKeys keys{seed};
    Random random{seed};
    sim::Events events;
    std::vector<std::uint64_t> hashes{computeHash(runner.getWorld())};
    for (int iteration = 0; iteration < 5; ++iteration) {
        for (int ticks = random.nextInt(500); ticks > 0 && !runner.getWorld().isOver(); --ticks) {
            runner.advance(keys.next(), events);
            hashes.push_back(computeHash(runner.getWorld()));
        }
        for (int ticks = random.nextInt(200); ticks > 0 && runner.getRewindableTicks() > 0; --ticks) {
            runner.restoreTick(runner.getWorld().tick - 1);
            hashes.pop_back();
            REQUIRE(computeHash(runner.getWorld()) == hashes.back());
        }
    }
    CHECK(computeHash(makeReplay(setup, runner.getInputLog(), 0).keyframes.back()) == hashes.back());
}

TEST_CASE("a runner whose slots are all bots plays as bots with the default config, whatever its inputs",
          "[G17]") {
    const sim::GameMode mode = sim::GameMode::Campaign;
    const sim::Level level = test::generateRandomSetup(0).level;
    StageRunner runner{createInitialSetup(
        level, {mode, createPlayerSlots(mode, {ControllerType::Bot, ControllerType::Bot}), {}, 5})};

    sim::World expected{level, sim::createInitialPlayerStates(2), 5, sim::GameOptions{}.getStageRules(level)};
    std::array bots{bot::Bot{{.playerIndex = 0}}, bot::Bot{{.playerIndex = 1}}};
    test::RandomKeys keys{1};
    for (sim::Events events; expected.tick < 600 && !expected.isOver();) {
        sim::advanceWorld(expected, {{bots[0].computeInput(expected), bots[1].computeInput(expected)}},
                          events);
        runner.advance(keys.next(), events);
    }
    CHECK(computeHash(runner.getWorld()) == computeHash(expected));
}

TEST_CASE("rewind reaches back 10 seconds from the furthest tick, and no more") {
    StageSetup setup = test::generateRandomSetup(0);
    setup.level.wave.atOnce = {};
    StageRunner runner{setup};
    const int furthestTick = GENERATE(100, 600, 659, 660, 1319);
    runUntilTick(runner, furthestTick);
    runner.rewind(400);
    runner.rewind(400);
    CHECK(runner.getWorld().tick == std::max(furthestTick - 600, 0));
    CHECK(runner.getRewindableTicks() == 0);
}

TEST_CASE("a stage that was saved under other rules resumes from its stored world") {
    const Replay replay = test::generateRandomReplay(2, 130);
    StageProgress progress = test::toStageProgress(replay);
    progress.world.value().clockTicks = 77;
    StageRunner runner{replay.header.setup, progress};
    CHECK(runner.getRewindableTicks() == 0);
    runUntilTick(runner, 200);
    runner.rewind(600);
    CHECK(computeHash(runner.getWorld()) == computeHash(progress.world.value()));
}

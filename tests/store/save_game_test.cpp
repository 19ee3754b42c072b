#include "support/catch.hpp"
#include "support/random_replay.hpp"
#include "support/string_utils.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/store/save_game.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;

namespace {

SaveGame createRandomSaveGame(Seed seed, int tickCount) {
    const match::Replay replay = generateRandomReplay(seed, tickCount);
    return {1'800'000'000, {7, 2, 30, 900}, "own:Брод", replay.header.setup, toStageProgress(replay)};
}

match::StageRunner resumeFromText(std::string_view text) {
    const SaveGame saveGame = readSaveGame(text);
    return {saveGame.setup, saveGame.stageProgress};
}

} // namespace

TEST_CASE("a saved game resumes exactly, and can be rewound past the tick of its save", "[property]") {
    for (Seed seed = 0; seed < 6; ++seed) {
        const SaveGame saveGame = createRandomSaveGame(seed, 200);
        match::StageRunner runner = resumeFromText(writeSaveGame(saveGame));
        CHECK(computeHash(runner.getWorld()) == computeHash(saveGame.stageProgress.world.value()));
        CHECK(runner.getInputLog() == saveGame.stageProgress.inputLog);
        CHECK(runner.getRewindableTicks() == runner.getWorld().tick);

        const int earlierTick = runner.getWorld().tick - 70;
        for (sim::Events events; runner.getWorld().tick < 230 && !runner.getWorld().isOver();)
            runner.advance({}, events);
        runner.restoreTick(earlierTick);
        CHECK(computeHash(runner.getWorld()) ==
              computeHash(generateRandomReplay(seed, earlierTick).keyframes.back()));
    }
}

TEST_CASE("saving and resuming keeps the rewind limit, and simulates only the latest inputs") {
    match::StageSetup setup = generateRandomSetup(0);
    setup.level.wave.atOnce = {{1, 1}};
    setup.playerStates[0].lives = 90;
    setup.rules.difficulty = sim::Difficulty::Easy;
    match::StageRunner original{setup};
    const int furthestTick = GENERATE(100, 659, 1319);
    for (sim::Events events; original.getWorld().tick < furthestTick;) original.advance({}, events);
    original.rewind(GENERATE(0, 70, 600));

    SaveGame saveGame{.stats = {}, .levelId = {}, .setup = setup, .stageProgress = original.getProgress()};
    if (furthestTick > 720)
        saveGame.stageProgress.inputLog.at(60)[0] = {Direction::Left, {}}; // never simulated again
    match::StageRunner resumed = resumeFromText(writeSaveGame(saveGame));
    REQUIRE(resumed.getRewindableTicks() == original.getRewindableTicks());
    for (match::StageRunner* runner : {&original, &resumed}) runner->rewind(600);
    CHECK(computeHash(resumed.getWorld()) == computeHash(original.getWorld()));
    CHECK(resumed.getWorld().tick == std::max(furthestTick - 600, 0));
}

TEST_CASE("a damaged saved game is refused, or else it plays", "[property]") {
    const std::string text = writeSaveGame(createRandomSaveGame(1, 150));
    Random random{3};
    int refusedCount = 0;
    for (int iteration = 0; iteration < 150; ++iteration) {
        std::string damaged = text;
        const std::size_t digitIndex = damaged.find_first_of(
            "0123456789", static_cast<std::size_t>(random.nextInt(static_cast<int>(text.size()) / 2)));
        damaged.insert(digitIndex, std::to_string(random.nextInt(1000) - 200));
        try {
            match::StageRunner runner = resumeFromText(damaged);
            sim::Events events;
            for (int tick = 0; tick < 30; ++tick) runner.advance({}, events);
            runner.rewind(60);
        } catch (const FormatError&) {
            ++refusedCount;
        }
    }
    CHECK(refusedCount > 20);
    CHECK(refusedCount < 150);
}

TEST_CASE("a stored world that could never advance, or that brings enemies into a duel, is refused") {
    const auto [seed, from, to] = GENERATE(table<Seed, const char*, const char*>({
        {3, R"("spawner":{)", R"("spawner":{"arrivals":[{}],)"},
        {0, R"("phase":"fighting","phaseTicks":0)", R"("phase":"gameOver","phaseTicks":256)"},
        {0, R"("state":"spawning")", R"("state":"absent")"},
        {3, R"("state":"spawning")", R"("state":"absent")"},
    }));
    SaveGame saveGame = createRandomSaveGame(seed, 10);
    saveGame.stageProgress.world.value().enemies = {};
    const std::string text = writeSaveGame(saveGame);
    CHECK_NOTHROW(readSaveGame(text));
    CHECK_THROWS_AS(readSaveGame(replaceAll(text, from, to)), FormatError);
}

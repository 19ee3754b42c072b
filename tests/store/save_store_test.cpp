#include "store/store_fixtures.hpp"
#include "support/storage_faults.hpp"
#include "support/string_utils.hpp"
#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/sim/hash.hpp"

#include <latch>

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

TEST_CASE("a game is open in one process at a time, and always has one file") {
    const TestPaths testPaths;
    UserStores first{testPaths.paths};
    UserStores second{testPaths.paths};
    saveRevision(first, 1);
    first.queue.waitUntilIdle();
    CHECK_FALSE(second.saves.hasSavedGame());
    CHECK_FALSE(second.saves.resume(1));
    second.saves.remove(1);
    CHECK(contains(pollErrors(second), "Another copy of Tank City has it open"));

    first.saves.close();
    REQUIRE(second.saves.resume(1).has_value());
    saveTestGame(second, 500);
    second.queue.waitUntilIdle();
    CHECK_FALSE(first.saves.resume(1));

    second.saves.close();
    CHECK(first.saves.resume(1).value().session.getStats().killCount == 500);
    CHECK(io::listFiles(testPaths.data.getPath() / "runs").size() == 1);
}

TEST_CASE("a game whose save has failed stays locked, so that its older file cannot be continued elsewhere") {
    const TestPaths testPaths;
    saveFirstRevision(testPaths);
    UserStores first{testPaths.paths};
    {
        const FullDisk fullDisk;
        saveRevision(first, 2);
        first.saves.close();
        pollErrors(first);
    }
    CHECK(first.saves.findFailure(1).has_value());
    CHECK(requireNonNull(first.saves.load(1)).stats.killCount == 2);
    CHECK_FALSE(UserStores{testPaths.paths}.saves.hasSavedGame());
    first.queue.retryFailedTasks();
    first.queue.waitUntilIdle();
    CHECK(requireNonNull(UserStores{testPaths.paths}.saves.load(1)).stats.killCount == 2);
}

TEST_CASE("a finished game keeps its save until its score is written") {
    const TestPaths testPaths;
    saveFirstRevision(testPaths);
    UserStores stores{testPaths.paths};
    {
        const FullDisk fullDisk;
        clearStage(stores, "last");
        stores.saves.remove(1);
        pollErrors(stores);
    }
    CHECK(fs::exists(testPaths.data.getPath() / storedFileNames[2]));
    stores.queue.retryFailedTasks();
    stores.queue.waitUntilIdle();
    CHECK_FALSE(fs::exists(testPaths.data.getPath() / storedFileNames[2]));
    CHECK(readProgress(testPaths.readDataFile("progress.json")).value.stages.size() == 2);
}

TEST_CASE("a saved game resumes with a runner only if its stage has begun, and with its later stages") {
    const TestPaths testPaths;
    match::GameSession session = createCampaign(3);
    match::StageRunner runner{session.createStageSetup()};
    const int tickCount = GENERATE(0, 90);
    for (Events events; runner.getWorld().tick < tickCount;) runner.advance({}, events);
    session.markAssisted();
    session.setLevel(*createStage(30).level); // as by a hot reload, which the running stage ignores
    UserStores{testPaths.paths}.saves.save(session, runner);

    UserStores stores{testPaths.paths};
    const ResumedGame game = stores.saves.resume(session.getStats().id).value();
    CHECK(game.runner.has_value() == (tickCount > 0));
    if (game.runner) CHECK(computeHash(game.runner->getWorld()) == computeHash(runner.getWorld()));
    CHECK(game.session.getMatchInfo().isAssisted);
    CHECK(game.session.getLevel() == runner.getLevel());
    CHECK(game.session.getContentId().value().toKey() == createCampaign(3).getContentId().value().toKey());
    const match::Stage next = finishStage(game.session, TeamId::First).after.getStage();
    CHECK((next.level->name == "Stage 2" && next.sourcePath == std::filesystem::absolute("/pack/2")));
}

TEST_CASE("an endless game resumes with the same stages, and is scored with its seed", "[N1][N4]") {
    const TestPaths testPaths;
    match::GameSession session = createEndlessGame(77);
    while (session.getStageNumber() < 40) session = finishStage(session, TeamId::First, {{900}}).after;
    UserStores{testPaths.paths}.saves.save(session, FriendlyFire::Stun);

    UserStores stores{testPaths.paths};
    session = finishStage(stores.saves.resume(session.getStats().id).value().session, TeamId::First).after;
    CHECK(session.getLevel() == level::generateStage(77, 41));
    CHECK(stores.scores.recordStage(finishStage(session, std::nullopt)).rank == 1);
    const ScoreTable table = stores.scores.getScoreTable(session);
    CHECK((table.mode == GameMode::Endless && table.name.empty()));
    CHECK((table.scores.at(0).endlessSeed == 77U && table.scores.at(0).stage == 41));
}

TEST_CASE("a save finishes while a replay is still being written") {
    const TestPaths testPaths;
    std::latch blocker{1};
    UserStores stores{testPaths.paths};
    stores.queue.enqueue(
        {.key = "replay", .errorHeading = "", .run = [&] { blocker.wait(); }, .lane = io::TaskLane::Media});
    saveTestGame(stores, 1);
    stores.queue.waitUntilIdle(io::TaskLane::Saves);
    CHECK(fs::exists(testPaths.data.getPath() / storedFileNames[2]));
    CHECK((!stores.saves.isSaving() && stores.replays.isWriting()));
    blocker.count_down();
}

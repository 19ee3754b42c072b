#include "store/store_fixtures.hpp"
#include "support/random_replay.hpp"
#include "support/storage_faults.hpp"
#include "tankcity/store/score_keys.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

namespace {

// A game's number is both its id and its length in ticks.
void recordGame(UserStores& stores, int gameNumber) {
    const match::StageSetup setup = generateRandomSetup(0);
    match::StageRunner runner{setup};
    for (Events events; runner.getWorld().tick < gameNumber;) runner.advance({}, events);
    stores.replays.record(createSession(setup, {.id = static_cast<match::SessionId>(gameNumber)}), runner);
}

void recordGames(UserStores& stores, int firstNumber, int lastNumber) {
    for (int gameNumber = firstNumber; gameNumber <= lastNumber; ++gameNumber) recordGame(stores, gameNumber);
    stores.queue.waitUntilIdle();
}

std::set<int> listGames(const UserStores& stores, bool isRecordRequired = false) {
    std::set<int> gameNumbers;
    for (const ReplayEntry& replay : stores.replays.listReplays())
        if (replay.header && (replay.isRecord || !isRecordRequired)) gameNumbers.insert(replay.header->ticks);
    return gameNumbers;
}

void addRecord(UserStores& stores, const RecordKey& key, const LevelRecord& record) {
    stores.scores.update([=](Progress& progress) {
        progress.recordStage(key.levelId, key.options, key.playerConfig, record);
    });
}

} // namespace

TEST_CASE("the latest 50 replays stay, and a pinned one is never pruned") {
    const TestPaths testPaths;
    UserStores stores{testPaths.paths};
    recordGames(stores, 1, 2);
    std::vector<ReplayEntry> replays = stores.replays.listReplays();
    REQUIRE(replays.at(1).header.value().ticks == 1);
    stores.replays.togglePinned(replays[1]);

    recordGames(stores, 3, 55);
    std::set<int> expected{1};
    for (int gameNumber = 6; gameNumber <= 55; ++gameNumber) expected.insert(gameNumber);
    CHECK(listGames(stores) == expected);

    // Unpinning makes it the newest.
    stores.replays.togglePinned(replays[1]);
    recordGames(stores, 56, 56);
    CHECK(listGames(stores).contains(1));
    CHECK(listGames(stores).size() == 50);
    CHECK(pollErrors(stores).empty());
}

TEST_CASE("the replay of a record is not pruned while it is the record") {
    TestPaths testPaths;
    UserStores stores{testPaths.paths};
    addRecord(stores, {"a", {}, match::PlayerConfig::Solo}, {{100}, true, ReplayId{1, 1}});
    addRecord(stores, {"b", {}, match::PlayerConfig::Pair}, {{100}, true, ReplayId{2, 9}});
    stores.scores.update([](Progress& progress) {
        progress.recordScores({.packId = "pack", .scores = {{3, "", {900}}, {4, "", {800}}}});
    });
    recordGames(stores, 1, 60);
    CHECK(listGames(stores).size() == 52);
    CHECK(listGames(stores, true) == std::set{1, 3});

    // Nothing is pruned while the records cannot be read.
    const std::string progressText = testPaths.readDataFile("progress.json");
    testPaths.data.write("progress.json", R"({"format":"Tank City progress","version":99})");
    recordGames(stores, 61, 61);
    CHECK(listGames(stores).size() == 53);
    CHECK_FALSE(pollErrors(stores).empty());
    testPaths.data.write("progress.json", progressText);

    addRecord(stores, {"a", {}, match::PlayerConfig::Solo}, {{200}, true, ReplayId{62, 1}});
    recordGames(stores, 62, 62);
    CHECK_FALSE(listGames(stores).contains(1));
}

TEST_CASE(
    "a replay of version 2 is a record's, and is not pruned, if its score is that of a migrated record") {
    const TestPaths testPaths;
    const match::StageSetup setup =
        match::createInitialSetup(createLevel("*.@ ..@ ..@ ..@ ..@ 1.@ ..@ @@@", "enemies: 1 basic"),
                                  match::createMatchConfig(GameMode::Campaign, match::Roster{}, {}, 1));
    const Input fire{std::nullopt, Trigger::Held};
    const match::Replay replay = match::makeReplay(setup, std::vector(600, Inputs{{fire}}), 0);
    const int points = replay.header.scores[0] - setup.playerStates[0].score;
    REQUIRE(points > 0);
    const fs::path file = testPaths.data.getPath() / "replays/recent/game-000001-0badf00d.tankreplay";
    fs::create_directories(file.parent_path());
    saveReplay(file, replay);

    const bool isRecord = GENERATE(false, true);
    UserStores stores{testPaths.paths};
    addRecord(stores, makeRecordKey(setup), {{isRecord ? points : points + 100}});
    CHECK(stores.replays.listReplays().at(0).isRecord == isRecord);
    recordGames(stores, 1, 51);
    CHECK(fs::exists(file) == isRecord);
}

TEST_CASE("pruning removes only the game's own files, and an invalid one is listed with its error") {
    TestPaths testPaths;
    const std::array otherFiles{testPaths.data.write("replays/recent/1.tankreplay", "?"),
                                testPaths.data.write("replays/recent/game-1.tankreplay", ""),
                                testPaths.data.write("replays/recent/notes.txt", "")};
    const fs::path version2File = testPaths.data.write("replays/recent/game-000001-0badf00d.tankreplay", "");
    UserStores stores{testPaths.paths};
    recordGames(stores, 1, 52);
    CHECK(stores.replays.listReplays().back().error.value().getMessage() == "this is not a Tank City replay");
    for (const fs::path& file : otherFiles) CHECK(fs::exists(file));
    CHECK_FALSE(fs::exists(version2File));
}

TEST_CASE("a replay is written before the stores are destroyed") {
    const TestPaths testPaths;
    {
        UserStores stores{testPaths.paths};
        recordGame(stores, 5);
    }
    CHECK(listGames(UserStores{testPaths.paths}) == std::set{5});
}

TEST_CASE("a replay that could not be written is reported once, and written on a retry") {
    const TestPaths testPaths;
    UserStores stores{testPaths.paths};
    stores.queue.waitUntilIdle();
    {
        const FullDisk fullDisk;
        recordGames(stores, 1, 1);
    }
    CHECK(stores.queue.pollError().value().heading == "The replay was not saved");
    CHECK_FALSE(stores.queue.pollError().has_value());
    stores.flush();
    CHECK(listGames(stores) == std::set{1});
}

TEST_CASE("a resumed stage has no replay if its inputs are unknown, or no longer give its world") {
    const TestPaths testPaths;
    UserStores stores{testPaths.paths};
    const match::Replay replay = generateRandomReplay(2, 130);
    match::StageProgress progress = toStageProgress(replay);
    if (GENERATE(false, true))
        progress.inputLog.clear();
    else
        progress.world.value().clockTicks = 77;
    stores.replays.record(createSession(replay.header.setup, {}),
                          match::StageRunner{replay.header.setup, progress});
    stores.queue.waitUntilIdle();
    CHECK(stores.replays.listReplays().empty());
}

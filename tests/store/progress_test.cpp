#include "support/catch.hpp"
#include "support/string_utils.hpp"
#include "tankcity/store/progress.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;

namespace {

ScoreTable createTableWithScore(match::SessionId sessionId, int points) {
    return {.packId = "game:campaign", .name = "campaign", .scores = {{sessionId, "---", {points}}}};
}

} // namespace

TEST_CASE("progress reads back, and an invalid score resets only itself") {
    Progress progress;
    progress.recordStage("own:a", {}, match::PlayerConfig::Pair, {{300, true}, true, ReplayId{7, 2}});
    progress.recordScores(createTableWithScore(1, 500));
    progress.recordScores(createTableWithScore(2, 400));
    const std::string text = writeProgress(progress);
    CHECK(readProgress(text).value == progress);
    progress.tables[0].scores[1].score.points = 0;
    CHECK(readProgress(replaceAll(text, "400", "\"many\"")).value == progress);
}

TEST_CASE("a score table keeps the best ten, the earlier of equal scores first, and each game once") {
    Progress progress;
    for (match::SessionId id = 1; id <= 30; ++id)
        progress.recordScores(createTableWithScore(id, static_cast<int>(id / 2)));
    progress.setInitials(30, "ADA");
    progress.recordScores(createTableWithScore(30, 15));
    const std::vector<HighScoreEntry> scores =
        requireNonNull(progress.findTable({"game:campaign", match::PlayerConfig::Solo})).scores;
    REQUIRE(scores.size() == 10);
    CHECK(scores[0].initials == "ADA");
    CHECK(scores[1].sessionId == 28);
    CHECK(scores[9].sessionId == 20);
    CHECK(progress.findTable({"game:campaign", match::PlayerConfig::Pair}) == nullptr);
}

TEST_CASE("a stage's record never decreases, and an unassisted score replaces an equal assisted one") {
    Progress progress;
    const auto recordResult = [&](const LevelRecord& result) {
        progress.recordStage("a", {}, match::PlayerConfig::Solo, result);
        return progress.stages.at(0).records[match::PlayerConfig::Solo];
    };
    recordResult({{900, true}, true, ReplayId{1}});
    CHECK(recordResult({{100, false}, false, ReplayId{2}}) == LevelRecord{{900, true}, true, ReplayId{1}});
    CHECK(recordResult({{900, false}, false, ReplayId{3}}) == LevelRecord{{900, false}, true, ReplayId{3}});
    CHECK(recordResult({{900, false}, false, ReplayId{4}}).replay == ReplayId{3});
    CHECK(progress.stages.at(0).records[match::PlayerConfig::Pair] == LevelRecord{});
}

TEST_CASE("the cleared flag of a version 2 record goes to the player configs that scored on the stage") {
    const auto readRecords = [](std::string_view records) {
        return readProgress(
                   R"({"format":"Tank City progress","version":2,"stages":[{"level":"a","cleared":true,)" +
                   std::string{records} + "}]}")
            .value.stages.at(0)
            .records;
    };
    const auto scored = readRecords(R"("solo":{"points":0},"pair":{"points":300})");
    CHECK((!scored[match::PlayerConfig::Solo].isCleared && scored[match::PlayerConfig::Pair].isCleared &&
           !scored[match::PlayerConfig::WithBot].isCleared));
    const auto idle = readRecords(R"("solo":{"points":0})");
    CHECK((!idle[match::PlayerConfig::Solo].isCleared && idle[match::PlayerConfig::WithBot].isCleared));
}

TEST_CASE("the English heading of a version 2 table becomes a mode and a bare name") {
    const auto [fields, mode, name] = GENERATE(table<std::string, sim::GameMode, std::string>({
        {R"("pack":"endless","name":"Endless")", sim::GameMode::Endless, ""},
        {R"("pack":"own:a","name":"Duel in Mud","scores":[{"roundsLost":0}])", sim::GameMode::Duel, "Mud"},
        {R"("pack":"own:b","name":"Duel in Mud","scores":[{"roundsLost":null}])", sim::GameMode::Campaign,
         "Duel in Mud"},
        {R"("pack":"own:c","name":"Endless","scores":[])", sim::GameMode::Campaign, "Endless"},
    }));
    const Progress progress =
        readProgress(R"({"format":"Tank City progress","version":2,"tables":[{)" + fields + "}]}").value;
    CHECK(progress.tables.at(0).mode == mode);
    CHECK(progress.tables.at(0).name == name);
    CHECK(readProgress(writeProgress(progress)).value == progress);
}

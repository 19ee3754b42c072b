#include "store/store_fixtures.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

TEST_CASE("two processes lose none of each other's scores") {
    const TestPaths testPaths;
    {
        UserStores first{testPaths.paths};
        UserStores second{testPaths.paths};
        for (int revision = 0; revision < 25; ++revision) {
            clearStage(first, "first " + std::to_string(revision));
            clearStage(second, "second " + std::to_string(revision));
        }
    }
    CHECK(UserStores{testPaths.paths}.scores.getProgress().stages.size() == 50);
}

TEST_CASE("a stage's record is the points scored in it, and beating an earlier one is reported") {
    const TestPaths testPaths;
    UserStores stores{testPaths.paths};
    const match::GameSession session = finishStage(createCampaign(3), TeamId::First, {{5000}}).after;
    const auto recordPoints = [&](int points) {
        return stores.scores.recordStage(finishStage(session, TeamId::First, {{points}}));
    };
    CHECK_FALSE(recordPoints(300).isStageRecord); // there was none to beat
    CHECK_FALSE(recordPoints(200).isStageRecord);
    const StageRecords records = recordPoints(400);
    CHECK((records.isStageRecord && !records.rank));

    const LevelRecord expected{{400}, true, ReplayId{session.getStats().id, 2}, 0};
    const level::ContentId contentId{session.getLevel()};
    CHECK(stores.scores.findRecord(session) == expected);
    CHECK(stores.scores.findRecord(session.getLevel(), contentId, oneHuman, {}) == expected);
    CHECK(stores.scores.findRecord(session.getLevel(), contentId, twoHumans, {}) == LevelRecord{});
}

TEST_CASE("a finished game is ranked in its pack's table if it started at the first stage", "[G13]") {
    const TestPaths testPaths;
    UserStores stores{testPaths.paths};
    const auto loseWith = [&](const match::GameSession& session, int points) {
        return stores.scores.recordStage(finishStage(session, std::nullopt, {{points}}));
    };
    const match::GameSession session = createCampaign(2);
    const StageRecords first = loseWith(session, 900);
    CHECK((first.rank == 1 && !first.isBestScore));
    CHECK(stores.scores.getBestScore(session).points == 900);
    CHECK(stores.scores.getBestScore(createCampaign(2, twoHumans)).points == 0);

    stores.scores.setInitials(session.getStats().id, "ADA");
    CHECK(loseWith(createCampaign(2), 30'000).isBestScore);
    const StageRecords second = loseWith(createCampaign(2), 1000);
    CHECK((second.rank == 2 && !second.isBestScore));
    CHECK_FALSE(loseWith(createCampaign(2), 0).rank.has_value());
    match::GameSession lateStart = createCampaign(2);
    lateStart.goToStage(2);
    CHECK_FALSE(loseWith(lateStart, 50'000).rank.has_value());

    const ScoreTable table = stores.scores.getScoreTable(session);
    CHECK((table.name == "pack" && table.scores.size() == 3));
    CHECK(std::ranges::count(table.scores, "ADA", &HighScoreEntry::initials) == 3);
    CHECK(stores.scores.getBestScore(session).points == 30'000);
}

TEST_CASE("teammates score together, and a bot's points do not count") {
    const auto getPoints = [](const match::Roster& roster) {
        return getScore(finishStage(createCampaign(1, roster), TeamId::First, {{100, 20}}).after).points;
    };
    CHECK(getPoints(twoHumans) == 120);
    CHECK(getPoints(humanWithBot) == 100);
}

TEST_CASE("a duel is ranked with its winner's score, unless a bot has won it") {
    const TestPaths testPaths;
    UserStores stores{testPaths.paths};
    stores.scores.setInitials(0, "ADA");
    const bool isAgainstBot = GENERATE(false, true);
    match::GameSession session = createDuel(isAgainstBot ? humanWithBot : twoHumans);
    for (const TeamId team : {TeamId::Second, TeamId::First, TeamId::Second, TeamId::Second}) {
        CHECK(stores.scores.findRecord(session) == LevelRecord{});
        const match::StageCompletion completion = finishStage(session, team, {{100, 200}});
        stores.scores.recordStage(completion);
        session = completion.after;
    }
    CHECK(stores.scores.findRecord(session) ==
          LevelRecord{{isAgainstBot ? 400 : 800}, !isAgainstBot, ReplayId{session.getStats().id}});
    const ScoreTable table = stores.scores.getScoreTable(session);
    CHECK((table.mode == GameMode::Duel && table.name == "The Range"));
    std::vector<HighScoreEntry> expected;
    if (!isAgainstBot)
        expected.push_back(
            {.sessionId = session.getStats().id, .initials = "---", .score = {800}, .roundsLost = 1});
    CHECK(table.scores == expected);
}

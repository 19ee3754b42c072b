#include "store/store_fixtures.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;

namespace {

// Returns whether the result is a new best time.
bool recordTimedStage(UserStores& stores, const match::GameSession& session,
                      std::optional<TeamId> winningTeam, int ticks, int points = 100) {
    match::StageCompletion completion = finishStage(session, winningTeam, {{points}});
    completion.result.ticks = ticks;
    return stores.scores.recordStage(completion).isBestTime;
}

} // namespace

TEST_CASE("a stage's best time is its quickest win, whatever the score, and is stored") {
    const TestPaths testPaths;
    const match::GameSession session = createCampaign(2);
    {
        UserStores stores{testPaths.paths};
        CHECK_FALSE(recordTimedStage(stores, session, TeamId::First, 900)); // there was none to beat
        CHECK(recordTimedStage(stores, session, TeamId::First, 800, 50));
        CHECK_FALSE(recordTimedStage(stores, session, TeamId::First, 800));
        CHECK_FALSE(recordTimedStage(stores, session, TeamId::First, 1000, 700));
    }
    const LevelRecord record = UserStores{testPaths.paths}.scores.findRecord(session);
    CHECK(record.bestTicks == 800);
    CHECK(record.best.points == 700);
}

TEST_CASE("a loss, an assisted win and another player count leave a best time unchanged") {
    const TestPaths testPaths;
    UserStores stores{testPaths.paths};
    const match::GameSession session = createCampaign(2);
    match::GameSession assisted = session;
    assisted.markAssisted();
    const match::GameSession quartet = createCampaign(2, {.humanCount = 4});
    recordTimedStage(stores, session, TeamId::First, 900);
    CHECK_FALSE(recordTimedStage(stores, session, std::nullopt, 10, 200));
    CHECK_FALSE(recordTimedStage(stores, assisted, TeamId::First, 20, 300));
    CHECK_FALSE(recordTimedStage(stores, quartet, TeamId::First, 30));
    CHECK(stores.scores.findRecord(session).bestTicks == 900);
    CHECK(stores.scores.findRecord(quartet).bestTicks == 30);
}

#include "support/catch.hpp"
#include "support/test_sessions.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::test;

namespace {

// A free-for-all with arenas "1" to "3", which starts in the second.
GameSession createArenaSession(ArenaOrder arenaOrder) {
    std::vector<Stage> stages;
    for (const char* name : {"1", "2", "3"}) {
        Level level = createFourBaseArena();
        level.name = name;
        stages.push_back({std::make_shared<const Level>(level)});
    }
    MatchConfig config = createMatchConfig(GameMode::FreeForAll, oneHuman, {}, 1);
    config.arenaOrder = arenaOrder;
    GameSession session{config, std::move(stages)};
    session.goToStage(2);
    return session;
}

} // namespace

TEST_CASE("a rotation moves to the next arena after each round, and a rematch continues it", "[U8]") {
    using enum TeamId;
    const bool isRotation = GENERATE(false, true);
    GameSession session = createArenaSession(isRotation ? ArenaOrder::Rotation : ArenaOrder::Fixed);
    std::string arenaNames;
    for (const TeamId team : {Fourth, Third, Fourth, First, Fourth}) {
        arenaNames += session.getLevel().name;
        const StageCompletion completion = finishStage(session, team);
        CHECK(completion.transition ==
              (arenaNames.size() == 5 ? StageTransition::GameOver : StageTransition::NextStage));
        session = completion.after;
    }
    CHECK(arenaNames == (isRotation ? "23123" : "22222"));
    CHECK(session.getLeadingTeam() == Fourth);

    const GameSession rematch = session.createRestartedSession(5);
    CHECK(rematch.getLevel().name == (isRotation ? "1" : "2"));
    CHECK(rematch.getMatchInfo().isRotation() == isRotation);
    CHECK(rematch.getMatchInfo().getRoundNumber() == 1);
}

TEST_CASE("a mode without rounds has no rotation", "[U8]") {
    MatchConfig config = createMatchConfig(GameMode::Campaign, oneHuman, {}, 1);
    config.arenaOrder = ArenaOrder::Rotation;
    CHECK_FALSE(createMatchInfo(config).isRotation());
}

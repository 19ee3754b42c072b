#include "app/open_field.hpp"
#include "tankcity/sim/hash.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

namespace {

// Each player uses the keyboard layout of the same index. With `hasJoin`, the last joins 70 ticks before the
// end.
AppDriver& playWithHumans(AppDriver& game, int humanCount, bool hasJoin) {
    const int initialCount = humanCount - (hasJoin ? 1 : 0);
    startOpenField(game, {.humanCount = initialCount});
    for (int index = 0; index < initialCount; ++index) useLayout(game, index);
    game.runTicks(30);
    if (hasJoin) game.tap(PlayerAction::Fire, initialCount);
    for (int index = 0; index < humanCount; ++index) game.hold(PlayerAction::Down, index);
    game.runTicks(70);
    for (int index = 0; index < humanCount; ++index) game.release(PlayerAction::Down, index);
    return game.runTicks(1);
}

void checkOnlyReplay(AppDriver& game, int expectedPlayerCount) {
    const std::vector<store::ReplayEntry> entries = game.relaunch().getStores().replays.listReplays();
    REQUIRE(entries.size() == 1);
    const match::Replay replay = store::loadReplay(entries[0].file);
    CHECK_FALSE(findFirstDifference(replay).has_value());
    CHECK(replay.keyframes.back().players.size() == expectedPlayerCount);
    game.selectTitleEntry(TitleEntry::Replays).confirm().runUntilText("THE END");
    CHECK(game.containsLabels({std::to_string(expectedPlayerCount) + 'P'}));
}

} // namespace

TEST_CASE("one to four players continue, rewind and watch a replay, also across a join", "[G18]") {
    const auto [humanCount, hasJoin] = GENERATE(
        table<int, bool>({{1, false}, {2, false}, {3, false}, {4, false}, {2, true}, {3, true}, {4, true}}));
    CAPTURE(humanCount, hasJoin);
    AppDriver game;
    const StageSnapshot initial = captureStage(playWithHumans(game, humanCount, hasJoin));
    REQUIRE(initial.world.players.size() == humanCount);

    SECTION("Continue") {
        AppDriver reference;
        playWithHumans(reference, humanCount, hasJoin).tap(PlayerAction::Left, humanCount - 1);
        REQUIRE(game.relaunch().confirm().containsText("PAUSED"));
        game.escape().tap(PlayerAction::Left, humanCount - 1);
        const StageSnapshot continued = captureStage(game);
        CHECK(continued.info.players == initial.info.players);
        CHECK(sim::computeHash(continued.world) == sim::computeHash(captureStage(reference).world));
        CHECK(continued.world.players[humanCount - 1].getFacing() == Direction::Left);
    }
    SECTION("rewind") {
        if (GENERATE(false, true)) game.relaunch().confirm().escape();
        game.hold(PlayerAction::Rewind).runTicks(15 + 75).release(PlayerAction::Rewind);
        const StageSnapshot rewound = captureStage(game.runTicks(1));
        CHECK(rewound.world.tick == initial.world.tick + 15 - (60 + 2 * 15) + 1);
        CHECK(rewound.world.players[0].getPosition().y < initial.world.players[0].getPosition().y);
        CHECK(rewound.world.players.size() == humanCount);
        game.hold(PlayerAction::Rewind).runTicks(15 + 40).release(PlayerAction::Rewind); // to before the join
        CHECK(captureStage(game.runTicks(1)).world.players.size() == humanCount);
    }
    checkOnlyReplay(game, humanCount);
}

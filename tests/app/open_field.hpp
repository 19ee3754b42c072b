#pragma once

#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/test_paths.hpp"

namespace tankcity::test {

// Four players start side by side. The only entry is sealed, so the stage never ends.
inline std::string formatOpenField() {
    return formatLevelText("*.@ ..@ @@@ . . . . . . . . . ....1...2...3...4");
}

// From the title until the players can move in the open field.
inline AppDriver& startOpenField(AppDriver& game, const match::Roster& roster = {}) {
    game.levels.write("campaign/1", formatOpenField());
    return game.startGame(roster).runTicks(50);
}

// Steers and fires with a keyboard layout, which assigns it to a tank and lets other devices join.
inline AppDriver& useLayout(AppDriver& game, int layoutIndex) {
    return game.tap(input::PlayerAction::Up, layoutIndex).tap(input::PlayerAction::Fire, layoutIndex);
}

// The state of the stage in play.
struct StageSnapshot {
    match::MatchInfo info;
    sim::World world;
};

// Pauses, which saves the game, reads that save, and resumes.
inline StageSnapshot captureStage(AppDriver& game) {
    REQUIRE(game.escape().containsText("PAUSED"));
    const store::SaveGamePtr saved = loadSaveGames(game.getStores()).at(0);
    game.escape();
    return {saved->setup.matchInfo, saved->stageProgress.world.value()};
}

} // namespace tankcity::test

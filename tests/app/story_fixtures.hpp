#pragma once

#include "app/app_driver.hpp"
#include "support/level_text.hpp"
#include "tankcity/io/files.hpp"

namespace tankcity::test {

// A corridor level with a briefing. Holding fire earns all three medals.
inline std::string createStoryLevel(std::string_view name, int timeLimitSeconds = 60) {
    return formatLevelText(
        "*.@ ..@ ..@ ..@ ..@ 1.@ ..@ @@@ E. .. 2",
        formatText("enemies: 1 basic\nname: {}\ndescription: Mind the gap.\nchallenge: time {}", name,
                   timeLimitSeconds));
}

// A level that is lost by firing downwards.
inline std::string createExposedBaseLevel() {
    return formatLevelText("*.@ ..@ @@@ 1. .. .. .. E. .. ...2", "enemies: 1 basic\nname: Exposed");
}

// Writes chapter 1, whose stages are named Street 1 to Street 6, and the shipped tutorial. Then it
// relaunches.
inline AppDriver& installStory(AppDriver& game) {
    for (int stage = 1; stage <= store::secretStageNumber; ++stage)
        game.levels.write(formatText("story/1-{}-street.txt", stage),
                          createStoryLevel(formatText("Street {}", stage)));
    game.levels.write("story/0-1-tutorial.txt",
                      io::readFile(TANKCITY_CHECKOUT "/levels/story/0-1-training-ground.txt", 1 << 20));
    return game.relaunch();
}

// Adds `medals` to the first `stageCount` stages of chapter 1.
inline AppDriver& grantMedals(AppDriver& game, int stageCount, sim::Medals medals) {
    game.getStores().scores.update([=](store::Progress& progress) {
        for (int stage = 1; stage <= stageCount; ++stage) progress.story.addMedals({1, stage}, medals);
    });
    return game;
}

// From the title to the city map, without the opening.
inline AppDriver& openStoryMap(AppDriver& game) {
    game.getSettings().hasSeenStoryOpening = true;
    return game.selectTitleEntry(TitleEntry::Story);
}

// From the title to the card that introduces the new enemies of stage 1-1.
inline AppDriver& openEnemyCard(AppDriver& game) {
    installStory(game).levels.write(
        "story/1-1-street.txt",
        formatLevelText("*.@ ..@ @@@",
                        "enemies: 1 amphibian, 1 torch, 1 plough\ndescription: Mind the gap."));
    return openStoryMap(game).confirm().confirm().runTicks(20).confirm();
}

// From a stage intro until the players can move.
inline AppDriver& skipBriefing(AppDriver& game) {
    return game.confirm().runTicks(16 + 16 + 48);
}

// From the title, through the map and the setup scene, until the players can move in the current stage.
inline AppDriver& startStoryStage(AppDriver& game) {
    return skipBriefing(openStoryMap(game).confirm().confirm());
}

// From play in createExposedBaseLevel() to the stage results.
inline AppDriver& loseStoryStage(AppDriver& game) {
    game.tap(input::PlayerAction::Down).hold(input::PlayerAction::Fire).runUntilText(" LOST");
    return game.release(input::PlayerAction::Fire).runTicks(1);
}

} // namespace tankcity::test

#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/test_paths.hpp"
#include "tankcity/store/record_replays.hpp"
#include "tankcity/store/story_catalog.hpp"

using namespace tankcity;
using namespace tankcity::test;

TEST_CASE("a Story stage is identified by the numbers in its file name", "[story]") {
    CHECK(store::findStoryStageId("game:story/2-6-any.txt") == store::StoryStageId{2, 6});
    for (const char* levelId :
         {"game:story/0-1-a.txt", "game:story/8-1-a.txt", "game:story/1-7-a.txt", "game:story/1-12-a.txt",
          "game:story/1", "game:story/old/1-1-a.txt", "own:story/1-1-a.txt"}) {
        INFO(levelId);
        CHECK_FALSE(store::findStoryStageId(levelId));
    }
}

TEST_CASE("stages unlock in turn across chapters, past a secret stage and an invalid file", "[story]") {
    TestPaths directories;
    for (const char* name : {"1-1-a.txt", "1-5-a.txt", "1-6-a.txt", "2-1-a.txt"})
        directories.game.write(std::string{"story/"} + name, formatLevelText("*.@ ..@ @@@"));
    directories.game.write("story/1-2-a.txt", "pace: 0");
    const store::StoryCatalog catalog = readStoryCatalog(directories.paths);
    store::StoryProgress progress;
    CHECK(catalog.firstError.has_value());
    CHECK(catalog.findNextStage({1, 1}, progress) == store::StoryStageId{1, 1});
    progress.addMedals({1, 1}, {.hasWon = true});
    CHECK(catalog.findCurrentStage(progress) == store::StoryStageId{1, 5});
    CHECK_FALSE(catalog.isUnlocked({2, 1}, progress));
    progress.addMedals({1, 5}, {.hasWon = true});
    CHECK(catalog.findNextStage({1, 5}, progress) == store::StoryStageId{2, 1});

    for (int stage = 1; stage <= store::bossStageNumber; ++stage)
        progress.addMedals({1, stage}, {true, true, true});
    REQUIRE(catalog.isUnlocked({1, store::secretStageNumber}, progress));
    CHECK(catalog.findCurrentStage(progress) == store::StoryStageId{2, 1});
}

TEST_CASE("merged progress files keep the medals of both", "[story]") {
    store::Progress first;
    store::Progress second;
    first.story.addMedals({1, 2}, {.hasWon = true, .lostNoTank = true});
    second.story.addMedals({1, 2}, {.hasWon = true, .metChallenge = true});
    second.story.addMedals({1, store::secretStageNumber}, {.hasWon = true});
    first.merge(store::readProgress(writeProgress(second)).value);
    CHECK(first.story.countChapterMedals(1) == 3);
    CHECK(first.story.countMedals() == 4);
}

TEST_CASE("the replay of a best time is kept after a slower game with a higher score", "[story]") {
    const store::ReplayId fastId{1, 1};
    const store::ReplayId slowId{2, 1};
    store::Progress progress;
    progress.recordStage("level", {}, match::PlayerConfig::Solo, {{100}, true, fastId, 600, fastId});
    progress.recordStage("level", {}, match::PlayerConfig::Solo, {{900}, true, slowId, 900, slowId});
    CHECK(progress.findRecord({"level", {}, match::PlayerConfig::Solo}).bestTimeReplay == fastId);
    CHECK(store::RecordReplays{progress}.isRecordReplay(fastId, {}));
}

TEST_CASE("a Story stage earns medals only if a human plays", "[story]") {
    const TestPaths directories;
    store::UserStores stores{directories.paths};
    const int humanCount = GENERATE(0, 1);
    const match::GameSession session{
        match::createMatchConfig(sim::GameMode::Campaign, {.humanCount = humanCount, .partnerCount = 1}, {},
                                 1),
        {match::Stage{std::make_shared<const sim::Level>(createLevel("*.@ ..@ @@@"))}}};
    sim::World world = session.createStageSetup().createWorld();
    world.enterPhase(sim::StagePhase::Won);
    stores.scores.recordStoryStage({1, 1}, session.finishStage(sim::StageResult{world}));
    CHECK(stores.scores.getProgress().story.getMedals({1, 1}).hasWon == (humanCount > 0));
}

TEST_CASE("paints unlock at 6, 40 and 80 medals", "[story]") {
    for (int paintCount = 1; const int medalCount : {6, 40, 80}) {
        CHECK(store::countUnlockedPaints(medalCount - 1) == paintCount);
        CHECK(store::countUnlockedPaints(medalCount) == ++paintCount);
    }
}

TEST_CASE("the shipped story has a tutorial and seven chapters, each stage with a briefing and a "
          "challenge",
          "[story]") {
    const store::StoryCatalog catalog = store::readStoryCatalog({TANKCITY_CHECKOUT "/levels", {}});
    CHECK_FALSE(catalog.firstError.has_value());
    CHECK(catalog.tutorial.value().formatDiagnostics().empty());
    CHECK(std::ranges::count_if(catalog.stages, [](const store::StoryStage& stage) {
              return !stage.id.isSecret();
          }) == std::ptrdiff_t{store::storyChapterCount} * store::bossStageNumber);
    for (const store::StoryStage& stage : catalog.stages) {
        INFO(stage.file.getPath());
        const sim::Level& level = *stage.file.level;
        CHECK(stage.file.formatDiagnostics().empty());
        CHECK_FALSE(level.description.empty());
        CHECK(level.mission.challenge.has_value());
        CHECK(level.mission.boss.has_value() == stage.id.isBoss());
    }
}

TEST_CASE("an enemy is new in the first regular stage that has it", "[story]") {
    using enum sim::EnemyKind;
    TestPaths directories;
    directories.game.write("story/1-1-a.txt", formatLevelText("*.@ ..@ @@@", "enemies: 1 basic, 1 fast"));
    directories.game.write("story/1-6-a.txt", formatLevelText("*.@ ..@ @@@", "enemies: 1 torch"));
    directories.game.write("story/2-1-a.txt", formatLevelText("*.@ ..@ @@@", "enemies: 1 fast, 1 torch"));
    const store::StoryCatalog catalog = readStoryCatalog(directories.paths);
    CHECK(std::ranges::equal(catalog.listNewEnemies({1, 1}), std::array{Fast}));
    CHECK(std::ranges::equal(catalog.listNewEnemies({1, 6}), std::array{Torch}));
    CHECK(std::ranges::equal(catalog.listNewEnemies({2, 1}), std::array{Torch}));
}

#include "store/scenario_player.hpp"
#include "support/shipped_levels.hpp"
#include "support/test_paths.hpp"
#include "tankcity/store/level_origin.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

using store::Statistic;

// The two stages of a new game, in each of which the player destroys two tanks.
std::vector<PlayedScenarioStage> playTwoLaneStages() {
    return playScenario({.achievementNames = {},
                         .keys = "enemies: 2 basic\nlegend: C=clock",
                         .pattern = formatLanePattern("..C"),
                         .driveTicks = 50,
                         .stageCount = 2},
                        1);
}

std::uint64_t countBasicKills(const store::UserStores& stores) {
    return stores.achievements.getLog().sumStatistics().getCount(Statistic::Kills, "basic");
}

std::string readAchievementFixture() {
    return io::readFile(std::filesystem::path{TANKCITY_CHECKOUT} / "tests/stored/3/achievements.json",
                        1 << 20);
}

const match::AchievementInfo& findAchievement(std::string_view name) {
    return *std::ranges::find(match::listAchievements(), name, &match::AchievementInfo::name);
}

} // namespace

TEST_CASE("achievements.json of version 3 opens, and keeps its dates and its unknown names") {
    TestPaths testPaths;
    testPaths.data.write("achievements.json", readAchievementFixture());
    store::UserStores stores{testPaths.paths};
    const store::AchievementLog& log = stores.achievements.getLog();
    CHECK(log.countEarned() == 1);
    CHECK(log.getProgress(findAchievement("grenade")) == 3);
    CHECK(log.getProgress(findAchievement("all-bosses")) == 2);
    CHECK(countBasicKills(stores) == 42);

    stores.achievements.recordStage(playTwoLaneStages()[0].toFinishedStage());
    CHECK(pollErrors(stores).empty());
    const auto [stored, errors] = store::readAchievementLog(testPaths.readDataFile("achievements.json"));
    CHECK((errors.empty() && stored == log));
    CHECK(stored.findTimestamp(findAchievement("first-win")) == 1'799'400'000U);
    CHECK(stored.records.at("from-a-later-release") == store::AchievementRecord{1'799'400'100, 7, {2}});
    CHECK(stored.sumStatistics().getCount(Statistic::Kills, "unknown") == 2);
    CHECK(stores.achievements.popNewlyEarned() == &findAchievement("flawless"));
}

TEST_CASE("Two copies of the game add up their statistics, and a stage counts once") {
    TestPaths testPaths;
    store::UserStores first{testPaths.paths};
    store::UserStores second{testPaths.paths};
    const std::vector<PlayedScenarioStage> game = playTwoLaneStages();
    for (const std::size_t index : {0U, 0U, 1U, 0U, 1U})
        first.achievements.recordStage(game[index].toFinishedStage());
    CHECK(countBasicKills(first) == 4);
    second.achievements.recordStage(playTwoLaneStages()[0].toFinishedStage());
    second.achievements.unlock(match::Achievement::SaveLevel);
    CHECK(pollErrors(first) + pollErrors(second) == "");
    second.achievements.recordStage(game[1].toFinishedStage());
    second.flush();

    first.achievements.reload();
    const store::Statistics statistics = first.achievements.getLog().sumStatistics();
    CHECK(statistics.getCount(Statistic::Kills, "basic") == 6);
    CHECK(statistics.getCount(Statistic::Wins, "classic") == 3);
    CHECK(first.achievements.getLog().findTimestamp(getAchievementInfo(match::Achievement::SaveLevel)));
}

TEST_CASE("Statistics count an assisted stage, but nothing of a bot or of another machine") {
    PlayedScenarioStage stage = playTwoLaneStages()[0];
    const auto countKills = [&] {
        return store::computeStatistics(stage.toFinishedStage()).getCount(Statistic::Kills, "basic");
    };
    stage.setup.matchInfo.isAssisted = true;
    CHECK(countKills() == 2);
    stage.participation.absences[0] = {{0, stage.completion.result.ticks}};
    CHECK(countKills() == 0);
    stage.participation = {};
    CHECK(store::computeStatistics(stage.toFinishedStage()).counts.empty());
}

TEST_CASE("An unreadable achievements.json is kept, and its pending file is added once") {
    TestPaths testPaths;
    const std::string newer = R"({"format": "Tank City achievements", "version": 99})";
    testPaths.data.write("achievements.json", newer);
    for (int launch = 0; launch < 2; ++launch) {
        store::UserStores stores{testPaths.paths};
        for (const PlayedScenarioStage& stage : playTwoLaneStages())
            stores.achievements.recordStage(stage.toFinishedStage());
        CHECK(pollErrors(stores).contains("newer release"));
        CHECK(testPaths.readDataFile("achievements.json") == newer);
    }
    testPaths.data.write("achievements.json", readAchievementFixture());
    for (int launch = 0; launch < 2; ++launch)
        CHECK(countBasicKills(store::UserStores{testPaths.paths}) == 42 + 8);
}

TEST_CASE("A damaged achievements.json is set aside, and a bad value is named") {
    const std::string header = R"({"format": "Tank City achievements", "version": 3, )";
    const auto [fields, message] = GENERATE(table<std::string, std::string>(
        {{R"("achievements": [)", "set-aside"},
         {R"("achievements": [{"name": "ice", "best": -1}]})", "/achievements/0/best is -1"},
         {R"("achievements": [{"name": "ice", "date": 999999999999}]})",
          "the date of \"ice\" is 999999999999"},
         {R"("statistics": [{"counts": [{"name": "shots", "count": 18446744073709551615}]}]})",
          "the count of \"shots\" is 18446744073709551615"}}));
    TestPaths testPaths;
    testPaths.data.write("achievements.json", header + fields);
    store::UserStores stores{testPaths.paths};
    const std::string errors = pollErrors(stores);
    CAPTURE(errors);
    CHECK(errors.contains(message));
    CHECK(testPaths.readDataFile("achievements.json.set-aside-1") == header + fields);
}

TEST_CASE("A level is the game's own by its content") {
    using enum match::LevelOrigin;
    const store::GamePaths paths{std::filesystem::path{TANKCITY_CHECKOUT} / "levels", {}};
    const auto findOrigin = [&](const Level& level) {
        return findLevelOrigin(
            createInitialSetup(level, match::createMatchConfig(level.getMode(), {}, {}, 1)), paths);
    };
    const std::vector<store::LevelFile> story = loadShippedPack("story");
    Level level = loadCampaignStage(34);
    level.name = "Renamed";
    CHECK(findOrigin(level) == Classic);
    level.wave.arrivals.removeLast();
    CHECK(findOrigin(level) == Custom);
    CHECK(findOrigin(loadCampaignStage(35)) == ClassicFinale);
    CHECK(findOrigin(*story.at(5).level) == Story);
    CHECK(findOrigin(*story.at(6).level) == StorySecret);
    CHECK(findOrigin(*loadShippedPack("arenas").at(0).level) == Arena);
    CHECK(findOrigin(createFourBaseArena()) == Custom);
}

#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/test_paths.hpp"
#include "tankcity/store/record_migration.hpp"
#include "tankcity/store/score_keys.hpp"
#include "tankcity/store/stage_files.hpp"

#include <set>

using namespace tankcity::level;
using namespace tankcity::match;
using namespace tankcity;

namespace {

constexpr sim::GameOptions classicOptions{sim::RuleSet::Classic};
constexpr sim::GameOptions tank1990Options{sim::RuleSet::Tank1990};

match::GameSession createSoloSession(const std::vector<sim::Level>& levels, sim::GameOptions options) {
    std::vector<match::Stage> stages;
    stages.reserve(levels.size());
    for (const sim::Level& level : levels) stages.push_back({std::make_shared<const sim::Level>(level)});
    return match::GameSession{createMatchConfig(sim::GameMode::Campaign, {}, options, 1), std::move(stages)};
}

} // namespace

TEST_CASE("a content id covers all that is played, and nothing else") {
    const sim::Level original = test::createLevel("");
    const auto getKeyAfter = [&](void (*edit)(sim::Level&)) {
        sim::Level level = original;
        edit(level);
        return ContentId{level}.toKey();
    };
    const std::string key = ContentId{original}.toKey();
    CHECK(key == "content:ce6349a6f90f"); // players' records are stored under it
    CHECK(key == getKeyAfter([](sim::Level& level) {
              level.name = level.author = "Other";
              level.theme = sim::Theme::Winter;
          }));

    const std::set keys{
        key,
        getKeyAfter([](sim::Level& level) { level.map[{5, 5}] = sim::Tile{sim::Terrain::Brick}; }),
        getKeyAfter([](sim::Level& level) { level.map[{5, 5}] = sim::Tile{sim::Terrain::Brick}.without(1); }),
        getKeyAfter([](sim::Level& level) { level.map[{6, 5}] = sim::Tile{sim::Terrain::Brick}; }),
        getKeyAfter([](sim::Level& level) { ++level.layout.playerSpawnPoints[1].column; }),
        getKeyAfter([](sim::Level& level) { ++level.layout.enemySpawnPoints[0].row; }),
        getKeyAfter([](sim::Level& level) { level.layout.bases.add({5, 5}); }),
        getKeyAfter([](sim::Level& level) { ++level.wave.pace; }),
        getKeyAfter([](sim::Level& level) { ++level.wave.atOnce[1]; }),
        getKeyAfter([](sim::Level& level) { level.wave.arrivals.add({}); }),
        getKeyAfter([](sim::Level& level) { level.wave.arrivals[0].cargo = sim::Cargo::PowerUp; })};
    CHECK(keys.size() == 11);
}

TEST_CASE("records and score tables are keyed by the rules that were played") {
    const sim::Level classic = test::createLevel("#");
    sim::Level tank1990 = test::createLevel("@");
    tank1990.ruleSet = sim::RuleSet::Tank1990;
    CHECK(store::makeRecordKey(createSoloSession({tank1990}, {}).createStageSetup()).options ==
          tank1990Options);
    CHECK(store::makeRecordKey(createSoloSession({tank1990}, classicOptions).createStageSetup()).options ==
          classicOptions);
    CHECK(store::makeRecordKey(createSoloSession({classic}, {}).createStageSetup()).options ==
          classicOptions);

    const test::TestPaths directories;
    const store::UserStores stores{directories.paths};
    const auto getTable = [&](const std::vector<sim::Level>& levels, sim::GameOptions options) {
        return stores.scores.getScoreTable(createSoloSession(levels, options));
    };
    CHECK(getTable({tank1990, tank1990}, {}).hasSameKey(getTable({tank1990, tank1990}, tank1990Options)));
    CHECK(getTable({classic, tank1990}, {}).hasSameKey(getTable({tank1990, classic}, {})));
    for (const sim::GameOptions chosen : {classicOptions, tank1990Options})
        CHECK_FALSE(getTable({classic, tank1990}, {}).hasSameKey(getTable({classic, tank1990}, chosen)));
}

TEST_CASE("records that were stored under paths move to the content, and then survive a rename") {
    test::TestPaths directories;
    directories.data.write("levels/pack/a.txt", test::formatLevelText("#"));
    directories.data.write("levels/pack/b.txt", test::formatLevelText("@", "rules: 1990"));
    directories.data.write("levels/twin.txt", test::formatLevelText("#", "name: Twin"));
    directories.data.write("progress.json", R"({"format": "Tank City progress", "version": 2, "stages": [
        {"level": "own:pack/a.txt", "cleared": true, "solo": {"points": 100}},
        {"level": "own:twin.txt", "solo": {"points": 300}},
        {"level": "own:pack/b.txt", "pair": {"points": 200}},
        {"level": "own:absent.txt", "solo": {"points": 400}},
        {"level": "endless:5", "solo": {"points": 500}}], "tables": [
        {"pack": "own:pack", "scores": [{"run": 1, "initials": "ADA", "points": 600}]}]})");
    store::UserStores{directories.paths}.flush();
    const std::filesystem::path renamed = directories.paths.getUserLevelDirectory() / "renamed";
    std::filesystem::rename(directories.paths.getUserLevelDirectory() / "pack", renamed);
    std::filesystem::rename(renamed / "a.txt", renamed / "z.txt");
    directories.data.write("levels/absent.txt", test::formatLevelText("%"));

    const store::UserStores stores{directories.paths};
    const auto getRecord = [&](const std::string& key, sim::GameOptions options, PlayerConfig playerConfig) {
        return test::requireNonNull(stores.scores.getProgress().findStage(key, options))
            .records[playerConfig];
    };
    const auto getKey = [](std::string_view pattern) {
        return ContentId{test::createLevel(pattern)}.toKey();
    };
    CHECK(getRecord(getKey("#"), classicOptions, PlayerConfig::Solo) == store::LevelRecord{{300}, true});
    CHECK(getRecord(getKey("@"), tank1990Options, PlayerConfig::Pair).best.points == 200);
    CHECK(getRecord(getKey("%"), classicOptions, PlayerConfig::Solo).best.points == 400);
    CHECK(getRecord("endless:5", classicOptions, PlayerConfig::Solo).best.points == 500);
    const match::GameSession session{createMatchConfig(sim::GameMode::Campaign, {}, {}, 1),
                                     store::readCampaignStages(renamed)};
    CHECK(test::requireNonNull(stores.scores.getProgress().findTable(stores.scores.getScoreTable(session)))
              .scores.at(0)
              .initials == "ADA");
}

TEST_CASE("a pack's score table is not migrated while one of its played levels does not load") {
    test::TestPaths directories;
    directories.data.write("levels/pack/a.txt", "pace: 0");
    directories.data.write("levels/pack/b.txt", test::formatLevelText("@"));
    store::Progress progress;
    progress.recordStage("own:pack/a.txt", {}, PlayerConfig::Solo, {{100}, true});
    progress.recordScores({.packId = "own:pack", .name = "pack", .scores = {{1, "ADA", {600}}}});
    store::migrateRecordKeys(progress, directories.paths);
    CHECK(progress.tables.at(0).packId == "own:pack");

    directories.data.write("levels/pack/a.txt", test::formatLevelText("#"));
    store::migrateRecordKeys(progress, directories.paths);
    CHECK(progress.tables.at(0).packId ==
          store::readContentId(directories.paths.getUserLevelDirectory() / "pack").value().toKey());
}

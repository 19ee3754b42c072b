#include "store/store_fixtures.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/match/replay_player.hpp"
#include "tankcity/store/pack_scan.hpp"
#include "tankcity/store/trash.hpp"
#include "tankcity/store/update_offers.hpp"

#include <nlohmann/json.hpp>

#include <ranges>
#include <set>

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

namespace {

void copyStoredFiles(const char* version, const TestPaths& testPaths) {
    fs::copy(fs::path{TANKCITY_CHECKOUT} / "tests" / "stored" / version, testPaths.data.getPath(),
             fs::copy_options::recursive);
}

ResumedGame resumeNewestGame(UserStores& stores) {
    return stores.saves.resume(stores.saves.listIds().at(0)).value();
}

// Returns the number of replays, each of which must give its stored states.
std::size_t verifyStoredReplays(const UserStores& stores) {
    const std::vector<ReplayEntry> replays = stores.replays.listReplays();
    for (const ReplayEntry& entry : replays) {
        CAPTURE(entry.file);
        CHECK_FALSE(findFirstDifference(match::readReplay(io::readFile(entry.file, match::maxReplayBytes))));
    }
    return replays.size();
}

} // namespace

TEST_CASE("the files of version 1 still open without loss") {
    const TestPaths testPaths;
    copyStoredFiles("1", testPaths);
    UserStores stores{testPaths.paths};
    CHECK(stores.settings.getSettings().scaling == ScalingMode::Fit);
    CHECK(stores.settings.getSettings().players[0].keys[input::PlayerAction::Up] == "i");
    CHECK(requireNonNull(stores.scores.getProgress().findTable({"game:campaign", match::PlayerConfig::Solo}))
              .scores.at(0)
              .initials == "ADA");
    CHECK(stores.autosaves.findLatest().value().autosave.sourceFile.value().text.value().starts_with(
        "// A pond"));
    CHECK(resumeNewestGame(stores).runner.value().getWorld().tick > 0);
    CHECK(pollErrors(stores).empty());
}

TEST_CASE("the files of version 2 still open without loss") {
    const TestPaths testPaths;
    copyStoredFiles("2", testPaths);
    UserStores stores{testPaths.paths};
    const sim::GameOptions hard{sim::RuleSet::Tank1990, sim::Difficulty::Hard};
    CHECK(stores.settings.getSettings().gameOptions == hard);
    CHECK(stores.settings.getSettings().duelOptions.difficulty == sim::Difficulty::Easy);
    CHECK(requireNonNull(stores.scores.getProgress().findTable({"endless", match::PlayerConfig::Solo, hard}))
              .scores.at(0)
              .endlessSeed == 20'270'104U);
    CHECK(stores.autosaves.findLatest().value().autosave.level.getMode() == GameMode::Duel);

    std::set<sim::GameMode> modes;
    for (const match::SessionId id : stores.saves.listIds()) {
        const auto [session, runner, kind] = stores.saves.resume(id).value();
        CHECK(kind == SaveKind::Permanent);
        modes.insert(session.getMode());
        CHECK(session.getMatchInfo().getRoundNumber() == (session.getMode() == sim::GameMode::Duel ? 2 : 1));
        CHECK(runner.value().getWorld().tick > 0);
    }
    CHECK(stores.scores.getProgress().tables.at(0).mode == GameMode::Endless);
    CHECK(modes == std::set{sim::GameMode::Duel, sim::GameMode::Endless});
    CHECK(pollErrors(stores).empty());
}

TEST_CASE("the files of version 3 still open without loss") {
    const TestPaths testPaths;
    copyStoredFiles("3", testPaths);
    UserStores stores{testPaths.paths};
    CHECK(
        requireNonNull(stores.scores.getProgress().findStage("content:c001534d5b70", {sim::RuleSet::Classic}))
            .records[match::PlayerConfig::Solo] ==
        LevelRecord{{100}, true, ReplayId{161'215'011'411'656, 1}});
    CHECK(resumeNewestGame(stores).runner.value().getRewindableTicks() == 205);
    CHECK(resumeNewestGame(stores).session.getStageSequence().getStages().at(2).level->name == "Third");
    CHECK(stores.autosaves.findLatest().has_value());
    const ScoreTable& table = stores.scores.getProgress().tables.at(0);
    CHECK((table.mode == GameMode::Duel && table.name == "The Range"));
    CHECK(stores.scores.getProgress().expedition == ExpeditionProgress{});
    CHECK(pollErrors(stores).empty());
}

TEST_CASE("a data directory from playing 1.0.0 opens with every item") {
    const TestPaths testPaths;
    copyStoredFiles("2/played", testPaths);
    UserStores stores{testPaths.paths};
    const auto readJson = [&](const char* name) {
        return nlohmann::json::parse(testPaths.readDataFile(name));
    };

    const nlohmann::json oldSettings = readJson("settings.json").flatten();
    const nlohmann::json settings =
        nlohmann::json::parse(writeSettings(stores.settings.getSettings())).flatten();
    for (const auto& [pointer, value] : oldSettings.items())
        if (pointer != "/version") CHECK(settings.at(pointer) == value);

    const Progress& progress = stores.scores.getProgress();
    std::multiset<int> stagePoints;
    for (const StageRecord& stage : progress.stages)
        for (const LevelRecord& record : stage.records.values)
            if (record.best.points > 0) stagePoints.insert(record.best.points);
    CHECK(stagePoints == std::multiset{100, 200, 200, 1200, 13'080});
    std::multiset<std::string> tableRows;
    for (const ScoreTable& table : progress.tables)
        for (const HighScoreEntry& entry : table.scores)
            tableRows.insert(formatText("{}: {} {}", table.name, entry.initials, entry.score.points));
    CHECK(tableRows == std::multiset<std::string>{"range: --- 300", "Jörg's lane: --- 1200",
                                                  "Short Fuse: --- 13080", ": --- 200", ": ADA 200"});

    std::multiset<int> resumedTicks;
    for (const match::SessionId id : stores.saves.listIds()) {
        const ResumedGame game = stores.saves.resume(id).value();
        resumedTicks.insert(game.runner ? game.runner->getWorld().tick : 0);
    }
    CHECK(resumedTicks == std::multiset{0, 133, 235, 250, 260, 419, 2070});
    CHECK(stores.autosaves.findLatest().value().autosave.level.map[{9, 13}].getTerrain() ==
          sim::Terrain::Water);
    CHECK(verifyStoredReplays(stores) == 16);
    CHECK(std::ranges::count(stores.replays.listReplays(), true, &ReplayEntry::isPinned) == 1);
    CHECK(pollErrors(stores).empty());
}

TEST_CASE("the settings, story medals, packs and online saves of version 3 still open without loss") {
    const TestPaths testPaths;
    copyStoredFiles("3/library", testPaths);
    UserStores stores{testPaths.paths};
    const Settings& settings = stores.settings.getSettings();
    CHECK((settings.language == Language::German && settings.paint == TankPaint::Stripes));
    CHECK((settings.hasSeenStoryOpening && !settings.battleMusic && settings.authorName == "Ada"));
    CHECK(settings.partnerSkill == bot::PartnerSkill::Expert);
    CHECK(settings.online ==
          OnlineSettings{"艾达", 1, false, false, false, "relay.example:27860", "home.example"});

    const Progress& progress = stores.scores.getProgress();
    CHECK((progress.story.countMedals() == 3 && progress.story.getMedals({1, 1}).hasWon));
    const LevelRecord& record = progress.stages.at(0).records[match::PlayerConfig::Solo];
    CHECK((record.bestTicks == 297 && stores.replays.findFile(record.bestTimeReplay.value())));
    CHECK(verifyStoredReplays(stores) == 3);

    std::set<SaveKind> saveKinds;
    for (const SaveGamePtr& saveGame : loadSaveGames(stores)) saveKinds.insert(saveGame->kind);
    for (const match::SessionId id : stores.saves.listIds()) CHECK(stores.saves.resume(id).value().runner);
    CHECK(saveKinds == std::set{SaveKind::Trial, SaveKind::Online});

    const fs::path levelDirectory = testPaths.paths.getUserLevelDirectory();
    const PackListing moats = listPack(levelDirectory / "moats");
    CHECK((moats.pack->manifest.version == "1.2" && moats.files.at(0).getPath().stem() == "the-moat"));
    CHECK(listTrash(levelDirectory / "moats").at(0).orderIndex == 1);
    const InstallPlan update = planInstall(levelDirectory / "gift-3.zip", testPaths.paths);
    CHECK((update.status == InstallStatus::NewerThanInstalled && wasUpdateOffered(update, testPaths.paths)));
    CHECK(pollErrors(stores).empty());
}

TEST_CASE("the expeditions of version 3 still open without loss") {
    const TestPaths testPaths;
    copyStoredFiles("3/expedition", testPaths);
    UserStores stores{testPaths.paths};
    const ExpeditionProgress& progress = stores.scores.getProgress().expedition;
    CHECK((progress.getUnlockedTierCount() == 3 && progress.getUnlockedChassisCount() == 2));
    CHECK(requireNonNull(progress.findBest(2, match::PlayerConfig::Solo)).isWon());
    CHECK(requireNonNull(progress.findDaily(2027'01'08)).countWonStages() == 3);

    const match::GameSession pending = stores.saves.resume(1).value().session;
    CHECK((isChoicePending(pending) && progress.getTryKind(pending) == TryKind::Counted));
    CHECK(applyChoices(pending, {}).getStageNumber() == 4);

    const auto [session, runner, kind] = stores.saves.resume(2).value();
    CHECK(session.getMatchInfo().expedition.value().getCurrentStep().prize.has_value());
    CHECK(runner.value().getWorld().tick == 400);
    CHECK(runner.value().getWorld().players[0].getPlayerState().loadout.chassis == sim::Chassis::Tinker);
    CHECK(pollErrors(stores).empty());
}

TEST_CASE("a saved game of version 1 keeps its later stages when it is saved again") {
    const TestPaths testPaths;
    copyStoredFiles("1", testPaths);
    const std::vector<RemainingStage> expected = [&] {
        UserStores stores{testPaths.paths};
        std::vector<RemainingStage> laterStages = loadSaveGames(stores).at(0)->remainingStages;
        const match::GameSession session = resumeNewestGame(stores).session;
        stores.saves.save(session, FriendlyFire::Stun);
        return laterStages;
    }();
    REQUIRE_FALSE(expected.empty());

    UserStores stores{testPaths.paths};
    CHECK(loadSaveGames(stores).at(0)->remainingStages.empty());
    const match::GameSession session = resumeNewestGame(stores).session;
    CHECK(std::ranges::equal(session.getStageSequence().getStages() |
                                 std::views::drop(session.getStageNumber()),
                             expected, [](const match::Stage& resumed, const RemainingStage& stage) {
                                 return *resumed.level == *stage.level;
                             }));
}

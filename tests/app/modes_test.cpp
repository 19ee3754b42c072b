#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/string_utils.hpp"
#include "support/test_paths.hpp"
#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/sim/modes/versus_mode.hpp"

#include <ctime>

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::render;
using namespace tankcity::test;
using namespace tankcity::ui;

namespace {

// Player 1 wins by holding fire, and player 2 is enclosed.
std::string makeRangeArena() {
    return formatLevelText("E.@2.@ ..@..@ ..@@@@ .. 1. .. .. E", "name: The Range");
}

AppDriver& clickFirstDigit(AppDriver& game, std::string_view seedText) {
    const std::vector<RenderedText> labels = listRenderedText(game.getFrame());
    const auto label = std::ranges::find(labels, seedText, &RenderedText::text);
    REQUIRE(label != labels.end());
    return game.click(label->rect.getTopLeft() + Point{3, 3});
}

AppDriver& winRound(AppDriver& game) {
    game.runUntilText("TIME");
    game.runTicks(20).hold(PlayerAction::Fire).runUntilText("TO 1P");
    return game.release(PlayerAction::Fire).runTicks(90).confirm();
}

} // namespace

TEST_CASE("difficulty and rules are explained where they are chosen, remembered, and scored separately",
          "[G6]") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Classic)
        .selectStageRow()
        .tap(PlayerAction::Down)
        .tap(PlayerAction::Left);
    CHECK(game.containsText("More lives, calm enemies"));
    CHECK(game.tap(PlayerAction::Down).tap(PlayerAction::Right).containsText("enemies take power-ups too"));

    game.relaunch().startGame().winStage();
    CHECK(game.countPlays(MusicTrack::Start1990) > 0);
    const sim::GameOptions options{sim::RuleSet::Tank1990, sim::Difficulty::Easy};
    const store::Progress& progress = game.getStores().scores.getProgress();
    REQUIRE(progress.stages.size() == 1);
    CHECK(progress.stages[0].options == options);
    CHECK(progress.stages[0].records[match::PlayerConfig::Solo].isCleared);
    CHECK(game.getStores().replays.listReplays().at(0).header.value().setup.rules.difficulty ==
          sim::Difficulty::Easy);

    game.getSettings().gameOptions = {};
    game.relaunch().confirm().runUntilLabels({"Spare", "8"});
    CHECK(loadSaveGames(game.getStores()).at(0)->setup.matchInfo.options == options);
}

TEST_CASE("a duel goes to the first with three rounds, can be continued between them, and is scored",
          "[U8][U9]") {
    AppDriver game;
    game.levels.write("arenas/range", makeRangeArena());
    CHECK(game.selectTitleEntry(TitleEntry::Versus).containsLabels({"CPU"}));
    winRound(winRound(game.confirm()));
    CHECK(game.countPlays(MusicTrack::RoundStart) > 0);
    CHECK(game.countPlays(MusicTrack::RoundWon) > 0);
    CHECK(std::ranges::any_of(game.audioLog, [](const render::AudioCommands& audio) {
        return audio.battleMusic && audio.battleMusic->track == render::BattleTrack::Versus;
    }));

    game.relaunch().confirm().runUntilText("ROUND 3");
    CHECK(winRound(game).containsText("1P WINS!"));
    CHECK(game.containsText("REMATCH"));
    CHECK_FALSE(game.getStores().saves.hasSavedGame());
    const store::ScoreTable& table = game.getStores().scores.getProgress().tables.at(0);
    CHECK(table.mode == sim::GameMode::Duel);
    CHECK(table.name == "The Range");
    CHECK(table.scores.at(0).roundsLost == 0);
    CHECK(table.scores.at(0).score.points > 3 * sim::roundPoints);
    CHECK(game.getStores().replays.listReplays().size() == 3);
}

TEST_CASE("a duel's clock, the fall of the walls and who would win all have text or sound", "[U6][S22]") {
    AppDriver game;
    game.setRoster(twoHumans);
    game.queueEvent(FileDropEvent{
        game.levels.write("idle", formatLevelText("E.@2.@ ..@..@ @@@@@@ 1.@E.@ ..@..@ @@@@@@"))});
    game.runUntilText("Walls fall at 0:30");
    game.runTicks(sim::roundTicks - sim::wallsDownTicks + 30);
    CHECK(game.containsText("THE WALLS ARE DOWN!"));
    CHECK(game.containsText("At 0:00"));
    CHECK(game.countPlays(SoundEffect::Countdown) == 3);
}

TEST_CASE("in a duel between two humans nothing can be undone, and against a bot it can") {
    AppDriver game;
    const bool isBetweenHumans = GENERATE(false, true);
    game.setRoster(isBetweenHumans ? twoHumans : oneHuman);
    game.queueEvent(FileDropEvent{game.levels.write("range", makeRangeArena())});
    game.skipStageIntroAndSpawn().confirm().runUntilText("1P WINS");
    CHECK(game.hold(PlayerAction::Rewind, 1).runTicks(40).containsText("REWIND") != isBetweenHumans);
    CHECK(game.containsText("assisted") != isBetweenHumans);
    CHECK(game.escape().containsText("RESTART") != isBetweenHumans);
}

TEST_CASE("the winner's banner has the name that the HUD uses") {
    AppDriver game;
    const bool isBetweenHumans = GENERATE(false, true);
    game.setRoster(isBetweenHumans ? twoHumans : oneHuman);
    game.queueEvent(FileDropEvent{
        game.levels.write("own-goal", formatLevelText("E.@2.@ ..@..@ ..@@@@ .. .. .. E. .. 1"))});
    game.skipStageIntroAndSpawn().confirm();
    CHECK(game.runUntilText(isBetweenHumans ? "2P WINS" : "CPU WINS") < 100);
}

TEST_CASE("a pack plays its arenas and its other levels separately") {
    AppDriver game;
    game.levels.write("campaign/1b", makeRangeArena());
    game.startGame();
    CHECK(game.containsText("of 2"));
}

TEST_CASE("a seed can be typed, or entered with a gamepad, and the daily seed is the date", "[N4]") {
    AppDriver game;
    SECTION("typed") {
        CHECK(game.selectTitleEntry(TitleEntry::Endless)
                  .typeText("19x865\b\b5")
                  .containsLabels({"Seed", "1985"}));
        CHECK(game.containsText(level::generateStage(1985, 1).name));
        game.confirm().runUntilText("#1985");
        CHECK(game.countPlays(MusicTrack::EndlessStart) > 0);
    }
    SECTION("with a gamepad") {
        game.selectTitleEntry(TitleEntry::Endless).typeText("0").queueEvent(GamepadConnectEvent{0, "Pad"});
        game.tapButton(GamepadButton::Left)
            .tapButton(GamepadButton::LeftShoulder)
            .tapButton(GamepadButton::Right);
        CHECK(game.containsLabels({"Seed", "19"}));
    }
    SECTION("clicked") {
        CHECK(clickFirstDigit(game.selectTitleEntry(TitleEntry::Endless).typeText("123456"), "123456")
                  .containsLabels({"Seed", "123456"}));
        CHECK(game.tap(PlayerAction::Right).containsLabels({"Seed", "223456"}));
        CHECK(game.typeText("\b\b\b\b").tap(PlayerAction::Right).containsLabels({"Seed", "23"}));
    }
    SECTION("today") {
        game.unixTime = [] {
            std::tm noon{};
            noon.tm_year = 131;
            noon.tm_mon = 1;
            noon.tm_mday = 9;
            noon.tm_hour = 12;
            return static_cast<std::uint64_t>(std::mktime(&noon));
        }();
        CHECK(game.selectTitleEntry(TitleEntry::Endless)
                  .tap(PlayerAction::Right)
                  .containsLabels({"Seed", "20310209"}));
        game.selectStageRow().tap(PlayerAction::Right).typeText("7\b\b").sendAction(UiAction::Secondary);
        clickFirstDigit(game, "20310209");
        CHECK(game.containsText("TODAY"));
        CHECK(game.containsLabels({"Seed", "20310209"}));
    }
}

TEST_CASE("a duel offers the player's own arenas, and has its own difficulty setting", "[U10]") {
    AppDriver game;
    game.levels.write("arenas/range", makeRangeArena());
    game.data.write("levels/mine", makeRangeArena());
    CHECK(game.selectTitleEntry(TitleEntry::Versus).selectStageRow().containsText("ALL 2 IN TURN"));
    CHECK(game.tap(PlayerAction::Left).containsText("2 OF 2"));
    CHECK(game.tap(PlayerAction::Right).tap(PlayerAction::Right).containsText("1 OF 2"));
    CHECK(game.tap(PlayerAction::Down).tap(PlayerAction::Right).containsText("HARD"));
    CHECK(game.tap(PlayerAction::Fire, 1).containsLabels({"People", "2"}));
    CHECK(game.containsLabels({"Difficulty", "NORMAL"}));
    CHECK(game.relaunch().selectTitleEntry(TitleEntry::Classic).containsText("NORMAL"));
}

TEST_CASE("a duel can be started at once among many levels, and more arenas join as they are found") {
    AppDriver game;
    for (int number = 0; number < 400; ++number)
        game.levels.write("a" + std::to_string(number), createEmptyRows(26));
    game.levels.write("z", replaceAll(makeRangeArena(), "The Range", "The Last"));
    SECTION("the shipped arenas come first") {
        game.levels.write("arenas/range", makeRangeArena());
        CHECK(game.selectTitleEntry(TitleEntry::Versus).selectStageRow().containsText("1 OF 1+"));
        CHECK(game.containsText("The Range"));
        game.runUntilText("1 OF 2");
        CHECK(game.runTicks(1).tap(PlayerAction::Right).containsText("The Last"));
        CHECK_FALSE(game.containsText("2 OF 2+"));
    }
    SECTION("without those, it waits for the first") {
        CHECK(game.selectTitleEntry(TitleEntry::Versus).containsText("The Last"));
    }
}

TEST_CASE("a saved duel holds its own arena and no other") {
    AppDriver game;
    for (const char* name : {"a", "b", "c"})
        game.levels.write(std::string{"arenas/"} + name,
                          replaceAll(makeRangeArena(), "The Range", std::string{"Pit "} + name));
    winRound(game.selectTitleEntry(TitleEntry::Versus)
                 .selectStageRow()
                 .tap(PlayerAction::Right)
                 .tap(PlayerAction::Right)
                 .confirm());
    const store::SaveGamePtr saved = loadSaveGames(game.relaunch().getStores()).at(0);
    CHECK(saved->remainingStages.empty());
    CHECK(saved->setup.level.name == "Pit b");
    CHECK(winRound(winRound(game.confirm())).containsText("1P WINS!"));
}

TEST_CASE("a saved rotation continues through its arenas in order", "[U8]") {
    AppDriver game;
    const std::vector<std::string> names{"Pit a", "Pit b", "Pit c"};
    for (const std::string& name : names)
        game.levels.write("arenas/" + name, replaceAll(makeRangeArena(), "The Range", name));
    std::vector<std::string> playedNames;
    game.selectTitleEntry(TitleEntry::Versus);
    for (int round = 1; round <= 3; ++round) {
        game.confirm().runUntilText("TIME");
        for (const std::string& name : names)
            if (game.containsText(name)) playedNames.push_back(name);
        CHECK(winRound(game).containsText("1P WINS!") == (round == 3));
        game.relaunch();
    }
    std::ranges::rotate(playedNames, std::ranges::min_element(playedNames)); // the first arena is random
    CHECK(playedNames == names);
}

TEST_CASE("the replays and the top scores tell two against two from a duel, and name both winners") {
    AppDriver game;
    game.levels.write("arenas/range", makeRangeArena());
    game.setRoster({.humanCount = 4}).selectTitleEntry(TitleEntry::Versus);
    winRound(winRound(winRound(game.confirm())));
    CHECK(game.relaunch()
              .selectTitleEntry(TitleEntry::Replays)
              .containsLabels({"2 vs 2, round 3: The Range", "won by", "1P+3P"}));
    CHECK(game.escape().selectTitleEntry(TitleEntry::HighScores).containsText("2 against 2 in The Range"));
}

#include "app/open_field.hpp"
#include "app/story_fixtures.hpp"
#include "support/catch.hpp"
#include "support/test_paths.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/ui/kill_rows.hpp"
#include "tankcity/ui/story_info.hpp"

#include <ranges>

using namespace tankcity;
using namespace tankcity::test;
using input::PlayerAction;
using input::UiAction;

namespace {

constexpr sim::Medals allStoryMedals{true, true, true};

const store::StoryProgress& getStoryProgress(AppDriver& game) {
    return game.getStores().scores.getProgress().story;
}

int countDarkBeacons(const AppDriver& game) {
    return countSprites(game.getFrame().hudLayer, getSprite(render::SpriteId::Beacon, 0));
}

void holdUntilText(AppDriver& game, PlayerAction action, std::string_view text) {
    game.hold(action).runUntilText(text);
    game.release(action);
}

// From the tutorial's first tick to its last step.
void playTutorialUntilDefense(AppDriver& game) {
    holdUntilText(game, PlayerAction::Up, "Shoot your way");
    game.hold(PlayerAction::Up)
        .runTicks(200)
        .release(PlayerAction::Up)
        .hold(PlayerAction::Right)
        .runTicks(200);
    CHECK(game.containsLabels({"Space", "or", "Enter", "fire"}));
    holdUntilText(game, PlayerAction::Fire, "Take the star");
    game.runUntilText("Here they come");
    game.release(PlayerAction::Right);
}

} // namespace

TEST_CASE("the title has a Story row only if there are Story stages", "[story]") {
    AppDriver game;
    CHECK_FALSE(game.containsText("STORY"));
    CHECK(installStory(game).containsLabels({"STORY", "CLASSIC"}));
}

TEST_CASE("the opening and the offer of the tutorial appear only on the first visit", "[story]") {
    AppDriver game;
    installStory(game).selectTitleEntry(TitleEntry::Story).runUntilText("the lights go out.");
    game.escape().runUntilText("PLAY THE TUTORIAL");
    SECTION("accepted") {
        CHECK(game.confirm().runTicks(1).containsText("Drive up the lane."));
        game.escape();
    }
    SECTION("declined") {
        game.sendAction(UiAction::Down).confirm();
    }
    CHECK(game.runTicks(5).containsText("Street 1"));
    CHECK(game.relaunch().selectTitleEntry(TitleEntry::Story).runTicks(5).containsText("Street 1"));
    CHECK_FALSE(game.containsText("PLAY THE TUTORIAL"));
}

TEST_CASE("the map describes an unlocked stage, and does not start a locked stage or an empty district",
          "[story]") {
    AppDriver game;
    openStoryMap(installStory(game));
    CHECK(game.containsLabels(
        {"Street 1", "Defend the base", "no best time", "Win the stage", "Lose no tank", "Win within 1:00"}));
    CHECK(countDarkBeacons(game) == store::storyChapterCount);
    CHECK(game.sendAction(UiAction::Up).containsText("TOWN"));
    CHECK(game.sendAction(UiAction::Right).confirm().containsText("Win the stage before it"));
    CHECK(game.escape().isTitleShown());
}

TEST_CASE("a win stores its medals, and selects the next stage, which starts without the setup scene",
          "[story]") {
    AppDriver game;
    startStoryStage(installStory(game).setRoster(humanWithBot)).winStage();
    CHECK(game.containsText("STAGE 1-1 CLEAR"));
    CHECK_FALSE(game.containsText("armour"));
    CHECK(game.runTicks(600).containsText("NEW"));
    CHECK(game.countPlays(render::SoundEffect::MedalEarned) == 3);
    CHECK(game.confirm().containsText("Street 2"));
    CHECK(
        game.confirm().runTicks(200).containsLabels({"Defend the base", "Win within 1:00", "Mind the gap."}));
    CHECK(captureStage(skipBriefing(game)).info.getPlayerConfig() == match::PlayerConfig::WithBot);
    CHECK(getStoryProgress(game.relaunch()).getMedals({1, 1}) == allStoryMedals);
    CHECK(game.getStores().scores.getProgress().tables.empty());
}

TEST_CASE("medals accumulate, and survive an edit of the stage's file", "[story]") {
    AppDriver game;
    grantMedals(installStory(game), 1, {.hasWon = true, .metChallenge = true});
    game.levels.write("story/1-1-street.txt", createStoryLevel("Retuned", 1));
    CHECK(openStoryMap(game).containsText("Street 2"));
    skipBriefing(game.sendAction(UiAction::Left).confirm().confirm()).winStage().runTicks(300);
    CHECK(game.countPlays(render::SoundEffect::MedalEarned) == 1);
    CHECK(getStoryProgress(game).getMedals({1, 1}) == allStoryMedals);
}

TEST_CASE("a lost Story stage is retried with one key, and has no name entry", "[story]") {
    AppDriver game;
    installStory(game).levels.write("story/1-1-street.txt", createExposedBaseLevel());
    loseStoryStage(startStoryStage(game));
    CHECK(getStoryProgress(game).countMedals() == 0);
    SECTION("retry") {
        CHECK(game.confirmAfterLockout().skipStageIntro().getInput().mode == input::InputMode::Play);
    }
    SECTION("back to the map") {
        CHECK(game.runTicks(600).containsText("STAGE 1-1 LOST"));
        CHECK(game.escape().containsLabels({"Exposed", "Defend the base"}));
    }
}

TEST_CASE("a continued Story stage counts for Story, and its players go on to the next stage", "[story]") {
    AppDriver game;
    startStoryStage(installStory(game).setRoster({.partnerCount = 1, .helpedHumanIndex = 0})).relaunch();
    CHECK(game.containsText("Story 1-1: Street 1"));
    CHECK(game.confirm().escape().finishStage().containsText("Street 2"));
    CHECK(game.getApp().getSessions().getRoster() == match::Roster{.partnerCount = 1, .helpedHumanIndex = 0});
}

TEST_CASE("quitting to the map removes the stage's save", "[story]") {
    AppDriver game;
    startStoryStage(installStory(game)).escape().clickText("QUIT TO MAP");
    CHECK(game.containsText("no best time"));
    CHECK(loadSaveGames(game.getStores()).empty());
}

TEST_CASE("a Story file that is played as a trial earns no medal", "[story]") {
    AppDriver game;
    skipBriefing(installStory(game).dropFile(game.levels.getPath() / "story" / "1-5-street.txt"))
        .finishStage();
    CHECK(game.containsText("VICTORY!"));
    CHECK(getStoryProgress(game).countMedals() == 0);
}

TEST_CASE("the map plays the replay of a best time", "[story]") {
    AppDriver game;
    startStoryStage(installStory(game)).finishStage().sendAction(UiAction::Left);
    CHECK(game.containsText("watch best"));
    CHECK(game.sendAction(UiAction::Edit).getFrame().playfield.has_value());
}

TEST_CASE("the first win over a boss relights its beacon", "[story]") {
    AppDriver game;
    startStoryStage(grantMedals(installStory(game), 4, {.hasWon = true})).finishStage();
    game.runUntilText("The Town's beacon burns");
    CHECK(game.countPlays(render::SoundEffect::BeaconLit) == 1);
    CHECK(countDarkBeacons(game.escape()) == store::storyChapterCount - 1);
    CHECK(skipBriefing(game.confirm()).finishStage().containsText("Street 5"));
}

TEST_CASE("the tenth medal of a chapter opens its secret stage", "[story]") {
    AppDriver game;
    startStoryStage(grantMedals(installStory(game), 3, allStoryMedals)).finishStage();
    CHECK(game.containsText("The secret stage is open!"));
    CHECK(game.sendAction(UiAction::Right).containsText("Street 6"));
}

TEST_CASE("the map cycles through the unlocked paints, and the players' tanks wear the selected one",
          "[story]") {
    AppDriver game;
    openStoryMap(grantMedals(installStory(game), 2, allStoryMedals));
    for (int count = 0; count < 4; ++count) game.sendAction(UiAction::Right);
    CHECK(game.confirm().getSettings().paint == store::TankPaint::Stripes);
    CHECK(game.confirm().getSettings().paint == store::TankPaint::None);
    startOpenField(game.confirm().relaunch());
    CHECK(countSprites(game.getFrame().entityLayer, getPaintSprite(render::Paint::Stripes)) == 1);
}

TEST_CASE("the tutorial advances as its prompts are followed, holds its enemies back, and saves nothing",
          "[story]") {
    AppDriver game;
    openStoryMap(installStory(game)).sendAction(UiAction::Left).confirm().runTicks(600);
    CHECK(game.containsLabels({"Drive up the lane.", "W", "A", "S", "D", "or"}));
    CHECK_FALSE(game.containsText("to join"));
    const auto hasTankNearEntries = [&] {
        return std::ranges::any_of(listTankSprites(game), [](const render::DrawCommand& tank) {
            return tank.destination.x > 32 * cellSize;
        });
    };
    playTutorialUntilDefense(game);
    CHECK_FALSE(hasTankNearEntries());
    game.runTicks(120);
    CHECK(hasTankNearEntries());
    CHECK(game.escape().containsText("Tutorial"));
    CHECK(loadSaveGames(game.getStores()).empty());
}

TEST_CASE("the tutorial returns to the map once its enemies are destroyed", "[story]") {
    AppDriver game;
    installStory(game).levels.write("story/0-1-tutorial.txt",
                                    formatLevelText("*.@ ..@ ..@ ..@ ..@ S.@ ..@ 1.@ ..@ @@@ E. .. 2",
                                                    "enemies: 1 basic\nlegend: S=star"));
    openStoryMap(game.relaunch()).sendAction(UiAction::Left).confirm();
    holdUntilText(game, PlayerAction::Up, "Here they come");
    holdUntilText(game, PlayerAction::Fire, "Well done");
    game.runUntilText("Learn to drive");
    CHECK(getStoryProgress(game).countMedals() == 0);
}

TEST_CASE("the cause of a loss names a barrel, a piston or a bulldozer", "[story]") {
    AppDriver game;
    installStory(game);
    SECTION("barrel") {
        game.levels.write("story/1-1-street.txt",
                          formatLevelText("*.@ ..@ @@@ OO OO .. 1. .. @@@ ....E...2",
                                          "enemies: 1 basic\nlives: 1\nlegend: O=barrel"));
        startStoryStage(game).runTicks(sim::spawnShieldTicks).tap(PlayerAction::Fire);
        CHECK(game.runUntilText("The last life was lost to an exploding barrel.") > 0);
    }
    SECTION("piston") {
        game.levels.write("story/1-1-street.txt",
                          formatLevelText("*.@ ..@ @@@ PP PP 1. .. @@@ ....E...2",
                                          "enemies: 1 basic\nlives: 1\nlegend: P=piston"));
        startStoryStage(game).hold(PlayerAction::Up);
        CHECK(game.runUntilText("The last life was lost to a piston.") > 0);
    }
    SECTION("bulldozer") {
        game.levels.write("story/1-1-street.txt",
                          formatLevelText("*. .. .. .. E. .. ........1...2", "enemies: 1 bulldozer"));
        CHECK(startStoryStage(game).runUntilText("The base was destroyed by a bulldozer.") > 0);
    }
}

TEST_CASE("the results list the classic kinds, or those of a level with a briefing", "[story]") {
    using enum sim::EnemyKind;
    sim::Level level = createLevel("*.@ ..@ @@@", "enemies: 2 bulldozer");
    CHECK(std::ranges::equal(ui::listTallyKinds(level), std::array{Basic, Fast, Power, Armour, Bulldozer}));
    level.mission.boss.emplace();
    CHECK(std::ranges::equal(ui::listTallyKinds(level), std::array{Bulldozer, BossTread, BossGun}));
    level.mission.boss = {sim::BossKind::Gunboat, {}};
    level.mission.turrets.add({});
    CHECK(std::ranges::equal(ui::listTallyKinds(level), std::array{Bulldozer, Amphibian, Turret, BossPart}));
}

TEST_CASE("an interrupted opening is shown again", "[story]") {
    AppDriver game;
    installStory(game).selectTitleEntry(TitleEntry::Story).runUntilText("Seven beacons");
    CHECK(game.relaunch().selectTitleEntry(TitleEntry::Story).runTicks(60).containsText("Seven beacons"));
}

TEST_CASE("each boss is followed by its district's page, and the last by the ending", "[story]") {
    AppDriver game;
    const int chapter = GENERATE(2, store::storyChapterCount);
    game.levels.write(formatText("story/{}-5-boss.txt", chapter), createStoryLevel("Showdown"));
    startStoryStage(game.relaunch()).finishStage().runUntilText(ui::getChapterInfo(chapter).ending.lines[3]);
    CHECK(game.countPlays(render::SoundEffect::BeaconLit) == 1);
    CHECK(game.escape().runTicks(400).containsText("THE END") == (chapter == store::storyChapterCount));
    if (chapter == store::storyChapterCount) game.confirm();
    CHECK(game.containsText("Showdown"));
}

TEST_CASE("a card introduces a stage's new enemies before play", "[story]") {
    AppDriver game;
    CHECK(openEnemyCard(game).containsLabels({"NEW ENEMIES", "amphibian"}));
    CHECK(game.containsText("Leave its marked lane."));
    CHECK(skipBriefing(game).getInput().mode == input::InputMode::Play);
}

TEST_CASE("the pause menu shows the progress of the challenge", "[story]") {
    AppDriver game;
    CHECK(startStoryStage(installStory(game)).escape().containsText("Win within 1:00 ("));
    CHECK(game.containsText(" left)"));
}

TEST_CASE("the level browser omits the story directory", "[story]") {
    AppDriver game;
    installStory(game).selectTitleEntry(TitleEntry::Levels).runTicks(120);
    CHECK(game.containsText("Classic"));
    CHECK_FALSE(game.containsText("Story"));
}

TEST_CASE("the results count each destroyed kind in one row, for any number of kinds", "[story]") {
    const int kindCount = GENERATE(range(1, sim::enemyTraits.size() + 1));
    CAPTURE(kindCount);
    store::EnemyKinds kinds;
    sim::PerEnemyKind<int> killCounts{};
    for (const sim::EnemyTraits& enemy : sim::enemyTraits) {
        if (kinds.size() == kindCount) break;
        kinds.add(enemy.kind);
        killCounts[enemy.kind] = 1;
    }
    const ui::KillRows rows = ui::groupKillRows(kinds, killCounts);
    REQUIRE(rows.size() == std::min(kindCount, ui::maxKillRowCount));
    CHECK(rows[rows.size() - 1].size() == kindCount - rows.size() + 1);
    CHECK(std::ranges::is_permutation(rows | std::views::join | std::ranges::to<std::vector>(), kinds));
}

TEST_CASE("the results of a level with seven kinds sum the two that earned the fewest points", "[story]") {
    AppDriver game;
    game.levels.write(
        "campaign/1",
        formatLevelText("*.@ ..@ ..@ ..@ ..@ ..@ ..@ ..@ ..@ 1.@ ..@ @@@ E. .. 2",
                        "lives: 9\nstars: 3\npace: 35\nat-once: 1, 1\nchallenge: time 600\n"
                        "enemies: 1 basic, 1 fast, 1 power, 1 armour, 1 amphibian, 1 torch, 1 minelayer"));
    game.relaunch().startGame().confirm();
    for (int shotCount = 0; shotCount < 1000 && !game.containsText("CLEAR"); ++shotCount)
        game.tap(PlayerAction::Fire).runTicks(6);
    game.runUntilLabels({"2", "300", "7"});
    CHECK(game.containsText("OTHERS"));
    CHECK_FALSE(game.containsText("BASIC"));
    CHECK(game.containsText("Win the stage"));
    CHECK_FALSE(game.containsText("NEW")); // only Story stores medals
}

#include "app/app_driver.hpp"
#include "support/author_runs.hpp"

namespace tankcity::test {
namespace {

// From the start of the stage intro to the complete results.
AppDriver& playToResults(AppDriver& game, int idleTicks = 0) {
    return game.skipStageIntro().runTicks(idleTicks).winStage().runTicks(200);
}

constexpr int slowAuthorFireTick = 110;

} // namespace

TEST_CASE("The intro shows the author time, and the results celebrate beating it") {
    AppDriver game;
    game.dropFile(
            game.levels.write("race.txt", addAuthorTime(createCorridorLevel("Race"), slowAuthorFireTick)))
        .runTicks(20);
    CHECK(game.containsText("author 0:"));
    playToResults(game);
    INFO(game.describeScreen());
    CHECK(game.containsText("YOU BEAT THE AUTHOR!"));
    CHECK(game.containsText("faster!"));

    game.sendAction(input::UiAction::Secondary).runTicks(30);
    CHECK(!listTankSprites(game).empty());
    CHECK(game.escape().runTicks(30).containsText("YOU BEAT THE AUTHOR!"));
}

TEST_CASE("The level's details show the best time, and compare it only on the author's terms") {
    const bool isFaster = GENERATE(false, true);
    const bool isSolo = GENERATE(false, true);
    AppDriver game;
    game.data.write("levels/race.txt",
                    addAuthorTime(createCorridorLevel("Race"), isFaster ? slowAuthorFireTick : 0));
    if (!isSolo) game.setRoster(twoHumans);
    playToResults(game.dropFile(game.data.getPath() / "levels/race.txt"), isFaster ? 0 : slowAuthorFireTick);
    game.getApp().handleRequest(
        ui::ReturnToMenu{ui::BrowserLocation{game.data.getPath() / "levels/race.txt"}});
    game.runTicks(2);
    INFO(game.describeScreen());
    const store::LevelRecord record =
        game.getStores().scores.getProgress().stages.at(0).records[toPlayerConfig(
            match::createMatchConfig(sim::GameMode::Campaign, isSolo ? match::Roster{} : twoHumans, {}, 0)
                .players)];
    CHECK(game.containsText(level::formatRunTime(record.bestTicks.value_or(-1))));
    CHECK(game.containsText("you're faster") == (isFaster && isSolo));
}

TEST_CASE("The results show a slower time than the author's") {
    AppDriver game;
    game.dropFile(game.levels.write("race.txt", addAuthorTime(createCorridorLevel("Race"), 0)));
    playToResults(game, slowAuthorFireTick);
    INFO(game.describeScreen());
    CHECK(game.containsText("slower"));
    CHECK(!game.containsText("YOU BEAT"));
}

TEST_CASE("A restarted stage does not beat the author, and the results say why") {
    AppDriver game;
    game.dropFile(
        game.levels.write("race.txt", addAuthorTime(createCorridorLevel("Race"), slowAuthorFireTick)));
    playToResults(game.skipStageIntroAndSpawn().escape().clickText("RESTART STAGE"));
    INFO(game.describeScreen());
    CHECK(game.containsText("unassisted only"));
    CHECK(!game.containsText("YOU BEAT"));
}

TEST_CASE("Two players do not beat the author") {
    AppDriver game;
    game.setRoster(twoHumans).dropFile(
        game.levels.write("race.txt", addAuthorTime(createCorridorLevel("Race"), slowAuthorFireTick)));
    playToResults(game);
    CHECK(game.containsText("author 0:"));
    CHECK(!game.containsText("YOU BEAT"));
}

TEST_CASE("An author time that its proof does not support is never shown") {
    AppDriver game;
    game.dropFile(game.levels.write("race.txt",
                                    addAuthorTime(createCorridorLevel("Race"), slowAuthorFireTick, -10)))
        .runTicks(20);
    CHECK(game.containsText("Race"));
    CHECK(!game.containsText("author"));
    CHECK(!playToResults(game).containsText("author"));
}

} // namespace tankcity::test

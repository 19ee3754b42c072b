#include "app/app_driver.hpp"
#include "app/pseudo_language.hpp"
#include "app/scene_setups.hpp"
#include "support/catch.hpp"
#include "tankcity/app/achievement_recording.hpp"
#include "tankcity/app/results_flow.hpp"
#include "tankcity/match/stage_runner.hpp"
#include "tankcity/store/daily_seed.hpp"
#include "tankcity/ui/achievement_announcer.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

const store::AchievementLog& getAchievementLog(AppDriver& game) {
    return game.getStores().achievements.getLog();
}

bool hasAchievementRecord(AppDriver& game, const std::string& name) {
    return getAchievementLog(game).records.contains(name);
}

void checkNoTextIsTruncated(const render::RenderFrame& frame) {
    for (const RenderedText& text : listRenderedText(frame))
        if (text.isTruncated) FAIL_CHECK("truncated: " << text.text);
}

// Plays the first stage of `session` by holding fire, and returns its report.
ui::StageReport playByHoldingFire(const match::GameSession& session) {
    match::StageRunner runner{session.createStageSetup()};
    for (sim::Events events; !runner.getWorld().isOver() && runner.getWorld().tick < 3600;)
        runner.advance({{sim::Input{std::nullopt, sim::Trigger::Held}}}, events);
    return app::createStageReport(runner, session.finishStage(runner), {}, {});
}

} // namespace

TEST_CASE("A won stage announces its achievements beside the results, and they are kept") {
    AppDriver game;
    game.startGame().winStage();
    const int earnedCount = getAchievementLog(game).countEarned();
    REQUIRE(earnedCount >= 2);
    for (int tick = 0; tick < 90; ++tick) game.runTicks(1);
    CHECK((game.containsText("Holding on") && game.containsText("CLEAR")));
    CHECK(game.countPlays(render::SoundEffect::AchievementUnlocked) == 2); // a card in each corner

    game.relaunch().getApp().handleRequest(ui::OpenScreen{ui::ScreenId::Achievements});
    CHECK(game.runTicks(1).containsText(formatText("{} of 60 earned", earnedCount)));
    CHECK(game.containsLabels({"Holding on", match::listAchievements()[0].description, "Earned"}));
    CHECK(game.sendAction(input::UiAction::Down).containsText("Troll bridge"));
    CHECK(game.click({250, 180}).containsLabels({"0 of 3", formatText("{} of 60 earned", earnedCount)}));
    CHECK(game.sendAction(input::UiAction::Secondary).containsLabels({"Kills", "1"}));
    CHECK(game.clickText("Enemies").containsLabels({"basic", "1", "fast", "0"}));
}

TEST_CASE("No achievement comes from an assisted game") {
    AppDriver game;
    SECTION("a lower speed") {
        game.getSettings().speed = 50;
        game.startGame();
    }
    SECTION("help") {
        game.startGame({.helpedHumanIndex = 0});
    }
    SECTION("rewind") {
        game.startGame()
            .runTicks(60)
            .hold(input::PlayerAction::Rewind)
            .runTicks(20)
            .release(input::PlayerAction::Rewind);
    }
    game.winStage();
    CHECK(getAchievementLog(game).records.empty());
    CHECK(getAchievementLog(game).sumStatistics().getCount(store::Statistic::Wins, "classic") == 1);
}

TEST_CASE("Saving a level and opening a replay earn their achievements, and the replay's play earns none") {
    AppDriver game;
    writeLongReplay(game.data.getPath() / "long.replay");
    game.getApp().handleRequest(ui::OpenEditor{});
    CHECK(getAchievementLog(game).records.empty());
    game.runTicks(1).tapKey("s", {.control = true}).runTicks(1);
    CHECK(hasAchievementRecord(game, "save-level"));
    game.getApp().handleRequest(ui::OpenReplay{game.data.getPath() / "long.replay"});
    CHECK(hasAchievementRecord(game, "open-replay"));
    CHECK(getAchievementLog(game).records.size() == 2);
    CHECK(getAchievementLog(game).tallies.empty());
}

TEST_CASE("Today's run is told by its seed, and the author's time by the report") {
    const bool isSpecial = GENERATE(false, true);
    AppDriver game;
    match::GameSession session = createEndlessGame(isSpecial ? store::getDailySeed(io::getUnixTime()) : 1);
    session.setLevel(level::readLevel(createCorridorLevel("Lane"), ""));
    ui::StageReport report = playByHoldingFire(session);
    const auto authorTickCount =
        static_cast<std::size_t>(report.completion.result.ticks) + (isSpecial ? 1U : 0U);
    report.authorRun =
        std::make_shared<const match::AuthorRun>(report.setup, std::vector<sim::Inputs>(authorTickCount));
    app::recordAchievements(game.getStores(), report, createLocalParticipation(session));
    CHECK(hasAchievementRecord(game, "endless-5"));
    CHECK(hasAchievementRecord(game, "todays-run") == isSpecial);
    CHECK(hasAchievementRecord(game, "author-time") == isSpecial);
}

TEST_CASE("An announcement waits during play, and while it would cover a text") {
    AppDriver game;
    render::AudioCommands audio;
    ui::AchievementAnnouncer announcer{game.getStores().achievements, audio};
    game.getStores().achievements.unlock(match::Achievement::SaveLevel);
    const auto isAnnounced = [&](input::InputMode mode, std::string_view sceneText) {
        render::RenderFrame frame;
        for (int tick = 0; tick < 100; ++tick) {
            announcer.update(mode);
            frame.clear();
            drawText(frame.hudLayer, {0, 5}, sceneText);
            announcer.draw(frame);
        }
        return std::ranges::contains(listRenderedText(frame), "Architect", &RenderedText::text);
    };
    CHECK_FALSE(isAnnounced(input::InputMode::Play, ""));
    CHECK_FALSE(isAnnounced(input::InputMode::Menu, std::string(60, 'm')));
    CHECK(isAnnounced(input::InputMode::Menu, "left corner"));
}

TEST_CASE("Every achievement and the largest statistics fit when the text is longer") {
    const PseudoLanguage language;
    AppDriver game;
    store::AchievementLog log;
    const auto addCounts = [&](store::Statistic statistic, const auto& keys) {
        for (const std::string_view key : keys) log.tallies[1].addCount(statistic, 1, key);
    };
    for (const std::string_view name : enumNames<store::Statistic>) {
        const store::Statistic statistic = parseEnum<store::Statistic>(name).value_or(store::Statistic{});
        addCounts(statistic,
                  std::array{"", "gun", "arc", "reactive-armor", "chain-reaction", "flamethrower"});
        addCounts(statistic, enumNames<store::PlayCategory>);
        addCounts(statistic, enumNames<sim::EnemyKind>);
    }
    for (auto& [name, count] : log.tallies[1].counts) count = store::Statistics::maxCount;
    game.data.write("achievements.json", store::writeAchievementLog(log));

    game.getApp().handleRequest(ui::OpenScreen{ui::ScreenId::Achievements});
    for (int index = 1; index <= match::achievementCount; ++index) {
        checkNoTextIsTruncated(game.sendAction(input::UiAction::Right).getFrame());
        if (index % match::achievementsPerCategory == 0) game.sendAction(input::UiAction::Down);
    }
    game.sendAction(input::UiAction::Secondary);
    for (int page = 0; page < 3; ++page)
        checkNoTextIsTruncated(game.sendAction(input::UiAction::Right).getFrame());

    render::RenderFrame frame;
    for (const match::AchievementInfo& achievement : match::listAchievements())
        for (const int tick : {10, 100}) ui::drawAnnouncement(frame.overlayLayer, {1, 1}, achievement, tick);
    checkNoTextIsTruncated(frame);
}

TEST_CASE("A human who takes over a bot's tank is absent until then") {
    const match::GameSession session = createCampaign(2, humanWithBot);
    ui::ActiveStage stage{session, match::StageRunner{session.createStageSetup()}, {}, {}};
    CHECK(createLocalParticipation(stage.session).isLocal == sim::PerPlayer<bool>{{true, false}});
    for (sim::Events events; stage.runner.getWorld().tick < 10;) stage.runner.advance({}, events);
    stage.setPlayers(createPlayerSlots(sim::GameMode::Campaign, twoHumans));

    const match::Participation participation = createLocalParticipation(stage.session);
    CHECK(participation.isLocal == sim::PerPlayer<bool>{{true, true}});
    CHECK(participation.absences[0].empty());
    REQUIRE(participation.absences[1].size() == 1);
    CHECK((participation.absences[1][0].startTick == 0 && participation.absences[1][0].endTick == 10));
}

TEST_CASE("The first screen after a stage of each mode has room for an announcement") {
    std::set<std::string_view> sceneFiles{"stage_results", "round_result", "expedition_choice",
                                          "expedition_end"};
    for (const SceneSetup& setup : getSceneSetups()) {
        if (sceneFiles.erase(setup.sceneFile) == 0) continue;
        CAPTURE(setup.sceneFile);
        AppDriver game;
        writeSceneFixtures(game, 1);
        setup.open(game.relaunch());
        store::AchievementStore& achievements = game.getStores().achievements;
        while (achievements.popNewlyEarned() != nullptr) {
        }
        achievements.unlock(match::Achievement::SaveLevel);
        for (int tick = 0; tick < 80; ++tick) game.runTicks(1);
        CHECK(game.containsText("Architect"));
    }
    CHECK(sceneFiles.empty());
}

#include "app/expedition_screens.hpp"
#include "app/online_match_fixture.hpp"
#include "app/pack_screens.hpp"
#include "app/screen_state_setups.hpp"
#include "app/story_fixtures.hpp"
#include "support/author_runs.hpp"
#include "support/digit_grid.hpp"
#include "support/skin_fixtures.hpp"

namespace tankcity::test {
namespace {

AppDriver& sendAppRequest(AppDriver& game, const ui::AppRequest& request) {
    game.getApp().handleRequest(request);
    return game.runTicks(1);
}

AppDriver& repeatUiAction(AppDriver& game, input::UiAction action, int count) {
    for (int index = 0; index < count; ++index) game.sendAction(action);
    return game;
}

std::filesystem::path writeTimedLevel(AppDriver& game, sim::Difficulty difficulty) {
    const sim::Level level = level::readLevel(createCorridorLevel("Race"), "race");
    const match::StageSetup setup = createSoloSetup(level, {.difficulty = difficulty});
    return game.data.write("levels/race.txt",
                           level::writeNativeLevel(level, createAuthorTime(setup, playHoldingFire(setup))));
}

template <sim::Difficulty difficulty>
void showAuthorTimeOnCard(AppDriver& game) {
    game.dropFile(writeTimedLevel(game, difficulty)).runTicks(20);
}

template <sim::Difficulty difficulty>
void showAuthorTimeInBrowser(AppDriver& game) {
    sendAppRequest(game, ui::ReturnToMenu{ui::BrowserLocation{writeTimedLevel(game, difficulty)}});
}

// Opens the legend scene for `grid`, which is in a pack.
AppDriver& dropPackGrid(AppDriver& game, const std::string& grid) {
    game.data.write("levels/pack/pack.txt", "title: Gift\n");
    return game.dropFile(game.data.write("levels/pack/grid.txt", grid));
}

// Every symbol is the base.
void answerLegendWrongly(AppDriver& game) {
    repeatUiAction(dropPackGrid(game, formatSampleGrid()).sendAction(input::UiAction::Confirm),
                   input::UiAction::Right, 6);
    repeatUiAction(game, input::UiAction::Confirm, 7);
}

// The palette has the items in the order of the grid's symbols.
void selectManifestDestination(AppDriver& game) {
    using enum input::UiAction;
    dropPackGrid(game, formatSampleGrid()).sendAction(Confirm);
    for (std::size_t index = 1; index < getSampleDigits().size(); ++index)
        game.sendAction(Right).sendAction(Confirm);
    game.sendAction(Down);
}

// Player 1's first action has no key, and is given the key of `action`.
void rebindUnboundAction(AppDriver& game, input::PlayerAction action) {
    openSceneSetup(game, "bindings").confirm();
    auto& keys = game.getSettings().players[0].keys;
    keys[input::PlayerAction::Up].clear();
    game.tapKey(std::string{keys[action]});
}

void listSavesOfEachKind(AppDriver& game) {
    installStory(game).relaunch();
    const auto saveLevel = [&](const std::filesystem::path& file, store::SaveKind kind) {
        const match::GameSession session =
            game.getApp().getSessions().createSession(store::readLevelFiles(file));
        game.getStores().saves.save(session, sim::FriendlyFire{}, kind);
    };
    saveLevel(game.levels.getPath() / "campaign" / "1", store::SaveKind::Trial);
    saveLevel(game.levels.getPath() / "story" / "1-1-street.txt", store::SaveKind::Permanent);
    saveLevel(
        game.levels.write("cross",
                          formatLevelText("........E.2 . . . . . . . E.......1.......E . 3.........E.....4")),
        store::SaveKind::Permanent);
    game.relaunch().sendAction(input::UiAction::Secondary);
}

void listFinishedReplays(AppDriver& game) {
    for (const match::GameSession& session :
         {createCampaign(1), createDuel(twoHumans), createDuel({.teamSize = 2})}) {
        match::Replay replay =
            makeReplay(session.createStageSetup(), std::vector<sim::Inputs>(1), 1'800'000'000);
        replay.header.outcome = sim::Outcome::Lost;
        if (session.getMode() == sim::GameMode::Duel) replay.header.winningTeam = sim::TeamId::Second;
        game.data.write(formatText("replays/{}.tankreplay", session.getPlayers().size()),
                        writeReplay(replay));
    }
    game.selectTitleEntry(TitleEntry::Replays);
}

AppDriver& saveExpedition(AppDriver& game) {
    return playCorridorStage(game, createRunAfterWins(game, 0)).relaunch();
}

// Loses an assisted daily expedition, and opens the calendar `elapsedDayCount` days later.
AppDriver& openCalendarAfterLoss(AppDriver& game, std::uint64_t elapsedDayCount) {
    constexpr std::uint64_t startTime = 1'800'000'000; // on 2027-01-15
    game.unixTime = startTime;
    game.getSettings().speed = 50;
    loseRun(game, createRunAfterWins(game, 0, {}, {.dailyDate = 2027'01'15}));
    game.unixTime = startTime + elapsedDayCount * 24 * 60 * 60;
    return sendAppRequest(game.relaunch(), ui::OpenScreen{ui::ScreenId::DailyExpedition});
}

// `game` is a guest in a campaign.
AppDriver& loseHostConnection(AppDriver& game) {
    {
        AppDriver host{game.network};
        host.catalog = game.catalog;
        joinHost(game, hostLevels(host, host.levels.getPath() / "campaign"), "Bob");
        runUntilOnlineSpawn(startWhenReady(host));
        host.machine.setConnected(false);
    }
    game.runUntilText("Reconnecting...");
    return game;
}

// Four-way symmetry needs a width and a height of the same parity.
void showSymmetryHint(AppDriver& game) {
    std::string text = "size: 27x26\n";
    for (int row = 0; row < 26; ++row) text += std::string(27, '.') + '\n';
    sendAppRequest(game, ui::OpenEditor{game.data.write("levels/odd.txt", text)}).tapKey("q").tapKey("up");
}

} // namespace

std::span<const SceneSetup> getMessageSetups() {
    using input::UiAction;
    static constexpr auto setups = std::to_array<SceneSetup>({
        {"stage_intro", showAuthorTimeOnCard<sim::Difficulty::Easy>},
        {"stage_intro", showAuthorTimeOnCard<sim::Difficulty::Hard>},
        {"level_browser", showAuthorTimeInBrowser<sim::Difficulty::Easy>},
        {"level_browser", showAuthorTimeInBrowser<sim::Difficulty::Hard>},
        {"level_browser",
         [](AppDriver& game) {
             sendAppRequest(game, ui::ReturnToMenu{ui::BrowserLocation{writeGiftPack(game)}}).confirm();
         }},
        {"dialog",
         [](AppDriver& game) {
             openGiftEditor(game).data.write("levels/gift/2.txt", "pace: 0\n");
             waitForJob(runPackCommand(game, PackCommand::Export));
         }},
        {"legend",
         [](AppDriver& game) { dropPackGrid(game, formatSampleGrid()).sendAction(UiAction::PageUp); }},
        {"legend", answerLegendWrongly},
        {"legend", selectManifestDestination},
        {"editor", showSymmetryHint},
        {"skin",
         [](AppDriver& game) { sendAppRequest(game, ui::OpenSkin{game.levels.getPath() / "campaign"}); }},
        {"skin_picker",
         [](AppDriver& game) {
             openSceneSetup(game, "skin")
                 .dropFile(game.data.write("1234567890123456.wav", encodeConstantWav(0.01)));
         }},
        {"bindings", [](AppDriver& game) { rebindUnboundAction(game, input::PlayerAction::Fire); }},
        {"bindings", [](AppDriver& game) { rebindUnboundAction(game, input::PlayerAction::Order); }},
        {"play",
         [](AppDriver& game) {
             game.startGame().levels.write("campaign/1", createCorridorLevel("Beta"));
             game.runUntilText("restart with your changes");
         }},
        {"load_game", listSavesOfEachKind},
        {"replay_list", listFinishedReplays},
        {"expedition_menu",
         [](AppDriver& game) { saveExpedition(game).selectTitleEntry(TitleEntry::Expedition); }},
        {"expedition_menu",
         [](AppDriver& game) {
             loseRun(game, createRunAfterWins(game, 0)).relaunch().selectTitleEntry(TitleEntry::Expedition);
         }},
        {"daily_expedition", [](AppDriver& game) { openCalendarAfterLoss(game, 0); }},
        {"daily_expedition", [](AppDriver& game) { openCalendarAfterLoss(game, 3).runTicks(180); }},
        {"online_lobby",
         [](AppDriver& game) {
             game.getSettings().online = {
                 .name = {}, .isInternet = true, .relay = "203.0.113.200", .publicAddress = {}};
             openHostScene(game, "Player").confirm();
         }},
        {"online_games",
         [](AppDriver& game) { hostLobby(saveExpedition(game)).sendAction(UiAction::Down).confirm(); }},
        {"online_play", [](AppDriver& game) { loseHostConnection(game); }},
        {"load_game",
         [](AppDriver& game) { loseHostConnection(game).relaunch().sendAction(UiAction::Secondary); }},
    });
    return setups;
}

} // namespace tankcity::test

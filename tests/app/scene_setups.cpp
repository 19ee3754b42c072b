#include "app/scene_setups.hpp"

#include "app/expedition_screens.hpp"
#include "app/lobby_fixtures.hpp"
#include "app/online_match_fixture.hpp"
#include "app/pack_screens.hpp"
#include "app/story_fixtures.hpp"
#include "support/author_runs.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/online_expedition.hpp"
#include "support/random_play.hpp"
#include "support/random_replay.hpp"
#include "support/wait_until.hpp"
#include "tankcity/level/native_level.hpp"

namespace tankcity::test {
namespace {

AppDriver& openFirstLevelInEditor(AppDriver& game) {
    game.getApp().handleRequest(ui::OpenEditor{game.levels.getPath() / "campaign" / "1"});
    return game.runTicks(1);
}

AppDriver& dropRaceLevel(AppDriver& game) {
    return game.dropFile(game.levels.write("race", addAuthorTime(createCorridorLevel("Race"), 110)));
}

AppDriver& openSkinScreen(AppDriver& game) {
    game.data.write("skin-template/_guide.png", ""); // an export then skips the guide, which is slow
    game.getApp().handleRequest(ui::OpenSkin{});
    return game.runTicks(1);
}

AppDriver& winCampaign(AppDriver& game) {
    return game.startGame().finishStage().skipStageIntro().finishStage();
}

void winDuelRound(AppDriver& game) {
    game.dropFile(game.levels.write("range", formatLevelText("E.@2.@ ..@..@ ..@@@@ .. 1. .. .. E")));
    game.skipStageIntroAndSpawn().hold(input::PlayerAction::Fire).runUntilText("ROUND 1 TO");
}

AppDriver& openFullLobby(AppDriver& game, TitleEntry entry) {
    game.selectTitleEntry(entry);
    for (int layoutIndex = 1; layoutIndex < sim::maxPlayers; ++layoutIndex)
        game.tap(input::PlayerAction::Fire, layoutIndex);
    REQUIRE(game.containsText("4P"));
    return game;
}

AppDriver& startSingleStage(AppDriver& game, const match::Roster& roster) {
    return game.setRoster(roster).dropFile(game.levels.getPath() / "campaign" / "1").skipStageIntro();
}

// Player 1 has a rival's base above it, on its left and on its right.
AppDriver& startFreeForAll(AppDriver& game, int humanCount) {
    const std::string arena =
        formatLevelText("........E.2 . . . . . . . E.......1.......E . 3.........E.....4");
    return game.setRoster({.humanCount = humanCount})
        .dropFile(game.levels.write("cross", arena))
        .skipStageIntroAndSpawn();
}

AppDriver& winFreeForAllRound(AppDriver& game) {
    for (const input::PlayerAction action :
         {input::PlayerAction::Up, input::PlayerAction::Left, input::PlayerAction::Right})
        game.tap(action).tap(input::PlayerAction::Fire).runTicks(60);
    game.runUntilText(" TO ");
    return game;
}

AppDriver& startTwoAgainstTwo(AppDriver& game, int humanCount) {
    const std::string arena = formatLevelText("E...2.4 . . . . . 1.....3 . ...E");
    return game.setRoster({.humanCount = humanCount, .teamSize = 2})
        .dropFile(game.levels.write("teams", arena))
        .skipStageIntroAndSpawn();
}

AppDriver& winTeamRound(AppDriver& game) {
    game.tap(input::PlayerAction::Up).tap(input::PlayerAction::Fire).runUntilText(" TO ");
    return game;
}

// From the first round to the game-over scene.
void winMatch(AppDriver& game, AppDriver& (*winOneRound)(AppDriver&)) {
    for (int round = 1; round <= 3; ++round) {
        if (round > 1) game.skipStageIntroAndSpawn();
        winOneRound(game).runTicks(90).confirm();
    }
}

// In a 4:3 window the HUD is a bar.
AppDriver& useBarHud(AppDriver& game) {
    game.outputSize = {800, 600};
    return game;
}

void openLongReplay(AppDriver& game) {
    const std::filesystem::path file = game.levels.getPath() / "long.tankreplay";
    writeLongReplay(file);
    game.queueEvent(input::FileDropEvent{file}).runTicks(0);
}

void openPlaytestReport(AppDriver& game) {
    openFirstLevelInEditor(game).tapKey("t");
    // The label appears when the last run has finished, so the report does not depend on timing.
    waitUntil([&] { return game.runTicks(1).containsText("Report"); });
    REQUIRE(game.tapKey("w").containsText("TEST REPORT"));
}

// As long as a name can be, in wide letters.
std::string makeLongName(int index) {
    return formatText("Wilhelmina Mow{:02}", index);
}

// Adds `playerCount` players and the most spectators to the room of `host`.
AppDriver& fillRoom(AppDriver& game, const net::OnlineSession& host, int playerCount) {
    transport::ConnectTarget target = getInviteTarget(host);
    for (int index = 0; index < playerCount + net::maxSpectators; ++index) {
        net::OnlineSession& guest =
            addGuestSession(game, {makeLongName(index), index < playerCount ? 1 : 0, target});
        game.runTicks(8);
        if (index == 0) guest.sendRequest(net::SetReady{});
    }
    REQUIRE(host.getRoom().countSpectators() == net::maxSpectators);
    return game;
}

AppDriver& hostFullLobby(AppDriver& game) {
    hostLobby(game, makeLongName(99));
    return fillRoom(game, getOnlineSession(game), 3).runTicks(120);
}

AppDriver& addApplicant(AppDriver& game) {
    transport::ConnectTarget target = getInviteTarget(getOnlineSession(game));
    target.secret.reset();
    addGuestSession(game, {makeLongName(98), 2, target});
    game.runUntilText("asks to join");
    return game;
}

void joinFullLobby(AppDriver& game) {
    const net::OnlineSession& host = addHostSession(game, makeLongName(99));
    fillRoom(game.runTicks(10), host, 2);
    submitCode(openJoinScene(game, makeLongName(98)), formatInviteCode(host.getHostRoutes().invite))
        .runUntilText("LOBBY");
}

// Neither the router nor the relay answers.
AppDriver& hostInternetLobby(AppDriver& game, std::string publicAddress) {
    game.getSettings().online = {
        .name = {}, .isInternet = true, .relay = "203.0.113.200", .publicAddress = std::move(publicAddress)};
    return hostLobby(game);
}

void listLanGames(AppDriver& game) {
    for (int index = 0; index < 5; ++index) addHostSession(game, makeLongName(index));
    openJoinScene(game).runUntilText("of 5");
}

// The longest kind of code.
AppDriver& connectToNobody(AppDriver& game) {
    transport::Invite invite{.addresses = {},
                             .relay = transport::Address{transport::IpAddress{0xcb0071c8}, 20000}};
    for (transport::Port port = 20001; !invite.addresses.full(); ++port)
        invite.addresses.add({transport::IpAddress{0xcb0071c8 + port % 10U}, port});
    return submitCode(openJoinScene(game), formatInviteCode(invite));
}

// The guests have no application, so they are not ready after a stage.
AppDriver& startFullOnlineGame(AppDriver& game, const std::filesystem::path& levels = "campaign") {
    const transport::ConnectTarget target =
        getInviteTarget(getOnlineSession(hostLevels(game, game.levels.getPath() / levels)));
    for (int index = 1; index < sim::maxPlayers; ++index) {
        net::OnlineSession& guest = addGuestSession(game, {makeLongName(index), 1, target});
        game.runTicks(10);
        guest.sendRequest(net::SetReady{});
    }
    return startWhenReady(game);
}

AppDriver& playFullOnlineGame(AppDriver& game) {
    return runUntilOnlineSpawn(startFullOnlineGame(game));
}

void winOnlineRound(AppDriver& game) {
    const std::string arena = formatLevelText("E...2.4 . . . . . 1.....3 . ...E");
    startFullOnlineGame(game.setRoster({.teamSize = 2}), game.levels.write("teams", arena));
    winTeamRound(runUntilOnlineSpawn(game));
}

} // namespace

std::span<const SceneSetup> getSceneSetups() {
    using enum TitleEntry;
    using input::UiAction;
    static constexpr auto setups = std::to_array<SceneSetup>({
        {"title", [](AppDriver& game) { game.runTicks(1); }},
        {"attract_mode", [](AppDriver& game) { game.runTicks(700); }},
        {"options", [](AppDriver& game) { game.selectTitleEntry(Options); }},
        {"bindings",
         [](AppDriver& game) { game.selectTitleEntry(Options).sendAction(UiAction::Up).confirm(); }},
        {"how_to_play", [](AppDriver& game) { game.selectTitleEntry(HowToPlay); }},
        {"level_browser", [](AppDriver& game) { game.selectTitleEntry(Levels); }},
        {"level_browser", [](AppDriver& game) { writeGiftPack(game); game.openBrowser().confirm(); }},
        {"command_menu", [](AppDriver& game) { game.openCampaignPack().sendAction(UiAction::Menu); }},
        {"command_menu", [](AppDriver& game) { game.openBrowser().sendAction(UiAction::Menu); }},
        {"command_menu", [](AppDriver& game) { openGiftEditor(game).sendAction(UiAction::Menu); }},
        {"pack_editor", [](AppDriver& game) { openGiftEditor(game); }},
        {"pack_editor", [](AppDriver& game) { openGiftEditor(game, {}); }},
        {"pack_editor", [](AppDriver& game) { openGiftEditor(game).sendAction(UiAction::Left); }},
        {"pack_properties", [](AppDriver& game) { runPackCommand(openGiftEditor(game), PackCommand::Properties); }},
        {"text_prompt", [](AppDriver& game) { runPackCommand(openGiftEditor(game), PackCommand::Properties).confirm(); }},
        {"level_picker", [](AppDriver& game) { runPackCommand(openGiftEditor(game), PackCommand::AddLevels); }},
        {"item_picker", [](AppDriver& game) { runPackCommand(openGiftEditor(game), PackCommand::DeletedItems); }},
        {"item_picker", [](AppDriver& game) { writeGiftZip(game, "1"); game.openBrowser().sendAction(UiAction::Last).confirm(); }},
        {"job", [](AppDriver& game) { runPackCommand(openGiftEditor(game), PackCommand::Export); }},
        {"dialog", [](AppDriver& game) { waitForJob(runPackCommand(openGiftEditor(game), PackCommand::Export)); }},
        {"dialog", [](AppDriver& game) { runPackCommand(openGiftEditor(game), PackCommand::Delete); }},
        {"dialog", [](AppDriver& game) { writeGiftPack(game); game.dropFile(writeGiftZip(game, "2")); }},
        {"dialog", [](AppDriver& game) { writeGiftPack(game); game.dropFile(writeGiftZip(game, "0.5")); }},
        {"legend", [](AppDriver& game) { game.openBrowser().paste(createDigitGrid()); }},
        {"stage_intro", [](AppDriver& game) { dropRaceLevel(game).runTicks(20); }},
        {"stage_results", [](AppDriver& game) { dropRaceLevel(game).skipStageIntro().winStage(); }},
        {"skin", [](AppDriver& game) { openSkinScreen(game); }},
        {"skin", [](AppDriver& game) { game.data.write("skin/brik.png", ""); openSkinScreen(game).runUntilText("not used"); }},
        {"skin", [](AppDriver& game) { openSkinScreen(game).sendAction(UiAction::Left); }},
        {"skin_picker", [](AppDriver& game) { openSkinScreen(game).sendAction(UiAction::Down).confirm().runTicks(2); }},
        {"item_picker", [](AppDriver& game) { game.data.write("Downloads/a.png", ""); openSkinScreen(game).sendAction(UiAction::Down).sendAction(UiAction::Down).confirm().runTicks(2); }},
        {"skin_picker", [](AppDriver& game) { openSkinScreen(game).confirm().runTicks(2); }},
        {"skin_recolor", [](AppDriver& game) { openSkinScreen(game).sendAction(UiAction::Right).confirm().runTicks(2).confirm().runTicks(2); }},
        {"high_scores", [](AppDriver& game) { game.selectTitleEntry(HighScores); }},
        {"replay_list", [](AppDriver& game) { game.selectTitleEntry(Replays); }},
        {"replay_viewer", [](AppDriver& game) { game.selectTitleEntry(Replays).confirm(); }},
        {"setup", [](AppDriver& game) { game.selectTitleEntry(Versus); }},
        {"stage_select", [](AppDriver& game) { game.openStageSelect(); }},
        {"players", [](AppDriver& game) { game.startGame(humanWithBot).openPlayersMenu(); }},
        {"stage_intro", [](AppDriver& game) { game.confirm().confirm(); }},
        {"play", [](AppDriver& game) { game.startGame(humanWithBot); }},
        {"load_game", [](AppDriver& game) { game.startGame().relaunch().sendAction(UiAction::Secondary); }},
        {"stage_results", [](AppDriver& game) { game.startGame().winStage(); }},
        {"ending", [](AppDriver& game) { winCampaign(game); }},
        {"name_entry", [](AppDriver& game) { winCampaign(game).confirmAfterLockout().confirm(); }},
        {"game_over",
         [](AppDriver& game) {
             game.dropFile(game.levels.getPath() / "campaign" / "1").skipStageIntro().finishStage();
         }},
        {"round_result", winDuelRound},
        {"save_wait",
         [](AppDriver& game) { game.startGame().queueEvent(input::CloseRequestEvent{}).runTicks(0); }},
        {"replay_loading", openLongReplay},
        {"editor", [](AppDriver& game) { openFirstLevelInEditor(game); }},
        {"dialog", [](AppDriver& game) { openFirstLevelInEditor(game).escape(); }},
        {"editor_play", [](AppDriver& game) { openFirstLevelInEditor(game).tapKey("p"); }},
        {"item_picker", [](AppDriver& game) { openFirstLevelInEditor(game).escape().sendAction(UiAction::Down).sendAction(UiAction::Down).sendAction(UiAction::Down).confirm().runTicks(2); }},
        {"level_settings", [](AppDriver& game) { openFirstLevelInEditor(game).tapKey("e").sendAction(UiAction::Down).sendAction(UiAction::Down).typeText("9999999").sendAction(UiAction::Confirm); }},
        {"dialog", [](AppDriver& game) { openFirstLevelInEditor(game).escape(); for (int count = 0; count < 3; ++count) game.sendAction(UiAction::Up); game.confirm().runTicks(1); }},
        {"editor_controls", [](AppDriver& game) { openFirstLevelInEditor(game).tapKey("f1"); }},
        {"editor", [](AppDriver& game) { openFirstLevelInEditor(game).tapKey("=").tapKey("9").tapKey("space").tapKey("8"); }},
        {"editor", [](AppDriver& game) { openFirstLevelInEditor(game).tapKey("7"); }},
        {"level_settings", [](AppDriver& game) { openFirstLevelInEditor(game).tapKey("e"); }},
        {"enemy_list",
         [](AppDriver& game) {
             openFirstLevelInEditor(game).tapKey("e").sendAction(UiAction::Up).sendAction(UiAction::Confirm);
         }},
        {"level_settings",
         [](AppDriver& game) { openFirstLevelInEditor(game).tapKey("e").sendAction(UiAction::Secondary); }},
        {"wave_schedule",
         [](AppDriver& game) {
             openFirstLevelInEditor(game).tapKey("e").sendAction(UiAction::Up).sendAction(UiAction::Up);
             game.sendAction(UiAction::Confirm);
         }},
        {"playtest_report", openPlaytestReport},
        {"setup", [](AppDriver& game) { openFullLobby(game, Classic); }},
        {"setup", [](AppDriver& game) { openFullLobby(game, Versus); }},
        {"players", [](AppDriver& game) { game.startGame({.humanCount = 4}).openPlayersMenu(); }},
        {"play", [](AppDriver& game) { game.startGame({.humanCount = 3, .helpedHumanIndex = 0}); }},
        {"play", [](AppDriver& game) { game.startGame({.partnerCount = 3}); }},
        {"play", [](AppDriver& game) { useBarHud(game).startGame(); }},
        {"play", [](AppDriver& game) { useBarHud(game).startGame({.humanCount = 2, .partnerCount = 2}); }},
        {"play", [](AppDriver& game) { startFreeForAll(game, 1); }},
        {"play", [](AppDriver& game) { startTwoAgainstTwo(game, 2); }},
        {"stage_results", [](AppDriver& game) { game.startGame({.humanCount = 3}).winStage(); }},
        {"stage_results", [](AppDriver& game) { game.startGame({.humanCount = 4}).winStage(); }},
        {"game_over", [](AppDriver& game) { startSingleStage(game, {.humanCount = 3}).finishStage(); }},
        {"game_over", [](AppDriver& game) { startSingleStage(game, {.humanCount = 4}).finishStage(); }},
        {"round_result", [](AppDriver& game) { winFreeForAllRound(startFreeForAll(game, 4)); }},
        {"round_result", [](AppDriver& game) { winTeamRound(startTwoAgainstTwo(game, 4)); }},
        {"game_over", [](AppDriver& game) { winMatch(startFreeForAll(game, 4), winFreeForAllRound); }},
        {"game_over", [](AppDriver& game) { winMatch(startTwoAgainstTwo(game, 4), winTeamRound); }},

        {"online_menu", [](AppDriver& game) { openOnlineMenu(game, ""); }},
        {"online_host", [](AppDriver& game) { openHostScene(game); }},
        {"online_join", listLanGames},
        {"online_join", [](AppDriver& game) { connectToNobody(game).escape(); }},
        {"online_connecting", [](AppDriver& game) { connectToNobody(game); }},
        {"online_message", [](AppDriver& game) { connectToNobody(game).runUntilText("did not answer"); }},
        {"online_lobby", [](AppDriver& game) { hostFullLobby(game); }},
        {"online_lobby", [](AppDriver& game) { addApplicant(hostInternetLobby(game, "203.0.113.201")); }},
        {"online_lobby", joinFullLobby},
        {"online_intro", [](AppDriver& game) { startFullOnlineGame(game); }},
        {"online_play", [](AppDriver& game) { playFullOnlineGame(game).runTicks(90); }},
        {"online_play", [](AppDriver& game) { playFullOnlineGame(useBarHud(game)); }},
        {"online_play", [](AppDriver& game) { playFullOnlineGame(game).escape().runTicks(5); }},
        {"stage_results", [](AppDriver& game) { playFullOnlineGame(game).winStage(); }},
        {"round_result", [](AppDriver& game) { winOnlineRound(game); }},
        {"online_wait", [](AppDriver& game) { playFullOnlineGame(game).winStage().escape().escape(); }},
        {"online_lobby", [](AppDriver& game) { hostFullLobby(game).getApp().handleRequest(ui::StartMatch{createExpeditionOffer().session}); game.runTicks(2).sendAction(UiAction::Down); }},
        {"online_lobby", [](AppDriver& game) { hostLobby(game).getApp().handleRequest(ui::StartMatch{createExpeditionOffer(1, {.dailyDate = 2027'01'31}).session}); game.runTicks(2); }},
        {"online_choice_menu", [](AppDriver& game) {
             hostLobby(game).getApp().handleRequest(ui::StartMatch{createExpeditionOffer().session});
             decideStageInIntro(getOnlineSession(startWhenReady(game)));
             runUntilTrue(game, [&] { return getOnlineSession(game).getRoom().ballot.has_value(); });
             game.runTicks(60).escape();
         }},
        {"online_invite", [](AppDriver& game) { hostInternetLobby(game, "").sendAction(UiAction::Last).sendAction(UiAction::Up).confirm(); }},
        {"online_members", [](AppDriver& game) { addApplicant(hostFullLobby(game)).sendAction(UiAction::Last).confirm(); }},
        {"online_games", [](AppDriver& game) { hostLobby(installStory(game)).sendAction(UiAction::Down).confirm(); }},
        {"setup", [](AppDriver& game) { hostLobby(game, makeLongName(99)).sendAction(UiAction::Down).confirm().sendAction(UiAction::Last).sendAction(UiAction::Up).confirm(); }},

        {"expedition_menu", [](AppDriver& game) { winLastRunStage(game).relaunch().selectTitleEntry(Expedition); }},
        {"expedition_setup", [](AppDriver& game) { game.setRoster({.humanCount = 2, .partnerCount = 2}).selectTitleEntry(Expedition).confirm(); }},
        {"daily_expedition", [](AppDriver& game) { game.selectTitleEntry(Expedition).sendAction(UiAction::Down).confirm(); }},
        {"expedition_choice", [](AppDriver& game) { openRunChoices(game, createRunAfterWins(game, 9)); }},
        {"expedition_choice", [](AppDriver& game) { openRunChoices(game, createRunAfterWins(game, 9, {.humanCount = 4})); }},
        {"expedition_choice", [](AppDriver& game) { chooseWithKeys(openRunChoices(game, createRunAfterWins(game, 11)), input::PlayerAction::Left).runUntilText("A ROAD"); }},
        {"expedition_builds", [](AppDriver& game) { openRunChoices(game, createRunAfterWins(game, 14, humanWithBot)).sendAction(UiAction::Secondary); }},
        {"expedition_end", [](AppDriver& game) { loseRun(game, createRunAfterWins(game, 0, twoHumans)); }},
        {"stage_intro", [](AppDriver& game) { startRun(game, applyChoices(createRunAfterWins(game, 12, {}, {.tier = 5}), {.votes = {{level::Road::Risky}}})).runTicks(20); }},
        {"achievements", [](AppDriver& game) { game.getApp().handleRequest(ui::OpenScreen{ui::ScreenId::Achievements}); }},
        {"statistics", [](AppDriver& game) { game.getApp().handleRequest(ui::OpenScreen{ui::ScreenId::Statistics}); }},

        {"story_page", [](AppDriver& game) { installStory(game).selectTitleEntry(Story).confirm(); }},
        {"story_page", [](AppDriver& game) { startStoryStage(grantMedals(installStory(game), 4, {true})).finishStage(); }},
        {"story_map", [](AppDriver& game) { openStoryMap(installStory(game)); }},
        {"story_map", [](AppDriver& game) { startStoryStage(installStory(game)).finishStage(); }},
        {"tutorial", [](AppDriver& game) { openStoryMap(installStory(game)).sendAction(UiAction::Left).confirm(); }},
        {"setup", [](AppDriver& game) { openStoryMap(installStory(game)).confirm(); }},
        {"stage_intro", [](AppDriver& game) { openStoryMap(installStory(game)).confirm().confirm().runTicks(20); }},
        {"stage_intro", [](AppDriver& game) { openEnemyCard(game); }},
        {"stage_results", [](AppDriver& game) { startStoryStage(installStory(game)).winStage(); }},
        {"stage_results", [](AppDriver& game) { startStoryStage(installStory(game).setRoster({.humanCount = 4})).winStage(); }},
        {"stage_results", [](AppDriver& game) {
            installStory(game).levels.write("story/1-1-street.txt", createExposedBaseLevel());
            loseStoryStage(startStoryStage(game)); }},
    });
    return setups;
}

std::vector<std::filesystem::path> writeSceneFixtures(AppDriver& game, Seed seed) {
    Random random{seed};
    return {game.data.write("levels/any.txt", level::writeNativeLevel(generateRandomLevel(random))),
            game.levels.write("arenas/any", level::writeNativeLevel(generateRandomDuelSetup(seed).level)),
            game.data.write("levels/pack/torn", "pace: 0"),
            game.data.write("levels/pack/trap", formatLevelText("E. .. 1")),
            game.data.write("replays/a.tankreplay", writeReplay(generateRandomReplay(seed, 130)))};
}

} // namespace tankcity::test

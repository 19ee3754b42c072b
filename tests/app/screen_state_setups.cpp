#include "app/screen_state_setups.hpp"

#include "app/expedition_screens.hpp"
#include "app/lobby_fixtures.hpp"

namespace tankcity::test {
namespace {

void openPauseMenu(AppDriver& game) {
    game.startGame().escape();
}

void openAssistedResults(AppDriver& game) {
    game.getSettings().speed = 50;
    game.startGame(twoHumans).winStage();
}

void openAssistedGameOver(AppDriver& game) {
    game.getSettings().speed = 50;
    game.getSettings().gameOptions = {sim::RuleSet::Tank1990, sim::Difficulty::Hard};
    game.dropFile(game.levels.getPath() / "campaign" / "1").skipStageIntro().finishStage();
}

std::string createSampleCode() {
    return formatInviteCode(transport::Invite{.addresses = {{transport::IpAddress{0xcb0071c8}, 20000}}});
}

constexpr auto stateSetups = std::to_array<SceneSetup>({
    {"title", [](AppDriver& game) { game.selectTitleEntry(TitleEntry::Options).escape(); }},
    {"title", [](AppDriver& game) { game.startGame().relaunch(); }},
    {"setup", [](AppDriver& game) { game.confirm(); }},
    {"setup", [](AppDriver& game) { game.selectTitleEntry(TitleEntry::Endless); }},
    {"bindings",
     [](AppDriver& game) {
         game.selectTitleEntry(TitleEntry::Options).sendAction(input::UiAction::Up).confirm().confirm();
     }},
    {"level_browser", [](AppDriver& game) { game.startGame().finishStage().relaunch().openCampaignPack(); }},
    {"level_browser", [](AppDriver& game) { game.selectTitleEntry(TitleEntry::Levels).typeText("t"); }},
    {"play", openPauseMenu},
    {"play",
     [](AppDriver& game) {
         playCorridorStage(game, createRunAfterWins(game, 7, {.humanCount = 4})).escape();
     }},
    {"play",
     [](AppDriver& game) {
         playCorridorStage(game, createRunAfterWins(game, 0, {}, {.dailyDate = 2027'01'31}))
             .hold(input::PlayerAction::Rewind)
             .runTicks(1);
     }},
    {"play",
     [](AppDriver& game) { game.startGame().runTicks(100).hold(input::PlayerAction::Rewind).runTicks(20); }},
    {"play", [](AppDriver& game) { game.startGame().dropFile(game.levels.getPath() / "campaign" / "2"); }},
    {"play",
     [](AppDriver& game) {
         game.setRoster(twoHumans);
         game.selectTitleEntry(TitleEntry::Versus)
             .confirm()
             .runTicks(sim::roundTicks - sim::wallsDownTicks - 200);
     }},
    {"play", [](AppDriver& game) { game.startGame({.humanCount = 2, .helpedHumanIndex = 0}); }},
    {"play", [](AppDriver& game) { game.startGame().escape().tapKey("f3"); }},
    {"level_browser", [](AppDriver& game) { game.selectTitleEntry(TitleEntry::Levels).typeText("zzzz"); }},
    {"expedition_end", [](AppDriver& game) { winLastRunStage(game); }},
    {"stage_results", openAssistedResults},
    {"game_over", openAssistedGameOver},
    {"high_scores",
     [](AppDriver& game) {
         openAssistedGameOver(game);
         game.relaunch().selectTitleEntry(TitleEntry::HighScores);
     }},
    {"replay_list",
     [](AppDriver& game) {
         openAssistedGameOver(game);
         game.relaunch().selectTitleEntry(TitleEntry::Replays);
     }},
    {"online_lobby",
     [](AppDriver& game) {
         game.getSettings().online.isInternet = true;
         hostLobby(game);
     }},
    {"online_lobby",
     [](AppDriver& game) { hostLobby(game).dropFile(game.levels.getPath() / "arenas" / "any"); }},
    {"online_invite",
     [](AppDriver& game) {
         hostLobby(game).getApp().handleRequest(ui::OpenScreen{ui::ScreenId::OnlineInvite});
     }},
    {"online_join", [](AppDriver& game) { submitCode(openJoinScene(game), "hello"); }},
    {"online_join",
     [](AppDriver& game) { submitCode(openJoinScene(game), createSampleCode().substr(0, 12)); }},
    {"online_join",
     [](AppDriver& game) {
         std::string code = createSampleCode();
         code.back() = code.back() == '2' ? '3' : '2';
         submitCode(openJoinScene(game), code);
     }},
    {"online_host",
     [](AppDriver& game) {
         game.getSettings().online.isInternet = true;
         openHostScene(game).sendAction(input::UiAction::Down);
     }},
    {"dialog", [](AppDriver& game) { hostLobby(game).escape(); }},
    {"load_game",
     [](AppDriver& game) {
         openAssistedResults(game);
         game.relaunch().sendAction(input::UiAction::Secondary);
     }},
});

} // namespace

std::span<const SceneSetup> getStateSetups() {
    return stateSetups;
}

AppDriver& openSceneSetup(AppDriver& game, std::string_view sceneFile) {
    std::ranges::find(getSceneSetups(), sceneFile, &SceneSetup::sceneFile)->open(game);
    return game;
}

} // namespace tankcity::test

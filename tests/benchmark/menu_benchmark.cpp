#include "benchmark/menu_workload.hpp"
#include "support/pack_archives.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/store/stage_files.hpp"

namespace tankcity::test {
namespace {

using input::UiAction;

void returnToTitle(WindowDriver& game) {
    game.getApp().handleRequest(ui::ReturnToMenu{});
    game.runFrame();
}

void reportScrolling(WindowDriver& game) {
    game.measureFrames("  scrolling", 30, [&] { game.sendAction(UiAction::Down); });
}

void reportScreens(WindowDriver& game) {
    struct Screen {
        ui::ScreenId id;
        std::string_view sceneName;
        std::string_view description;
    };
    using enum ui::ScreenId;
    game.measure("starting the application", "Title", [&] { game.relaunch(); });
    for (const Screen& screen : std::to_array<Screen>({{CustomLevels, "LevelBrowser", "the level browser"},
                                                       {LoadGame, "LoadGame", "saved games"},
                                                       {ReplayList, "ReplayList", "replays"},
                                                       {HighScores, "HighScores", "high scores"},
                                                       {Achievements, "Achievements", "achievements"},
                                                       {Statistics, "Statistics", "statistics"},
                                                       {VersusSetup, "Setup", "Versus"},
                                                       {ExpeditionMenu, "ExpeditionMenu", "Expedition"},
                                                       {ExpeditionSetup, "ExpeditionSetup", "its setup"},
                                                       {DailyExpedition, "Daily", "the daily expedition"},
                                                       {Options, "Options", "options"}})) {
        game.measureRequest(screen.description, screen.sceneName, ui::OpenScreen{screen.id});
        reportScrolling(game);
        game.measureRequest("  leaving", "Title", ui::ReturnToMenu{});
    }
    game.measureRequest("how to play", "HowToPlay", ui::OpenHowToPlay{});
    game.getStores().settings.getSettings().hasSeenStoryOpening = true;
    game.measureRequest("Story's map", "StoryMap", ui::OpenStory{});
    game.measureAction("  a stage's setup", "Setup", UiAction::Confirm);
    game.measureAction("  its intro", "StageIntro", UiAction::Confirm);
    returnToTitle(game);
    std::size_t languageIndex = 0;
    game.measureFrames("changing to each language", languageInfos.size(), [&] {
        game.getStores().settings.getSettings().language =
            static_cast<Language>(++languageIndex % languageInfos.values.size());
    });
}

void reportExpedition(WindowDriver& game, Seed seed) {
    match::GameSession session = game.getApp().getSessions().createExpeditionSession({.tier = 5}, seed);
    game.measureFrames("an expedition: generating each stage, and its choices",
                       level::expeditionStageCount - 1, [&] {
                           session = winCurrentStage(session).after;
                           game.getApp().handleRequest(ui::StartMatch{session});
                           session = applyChoices(session, {});
                       });
    returnToTitle(game);
}

void reportPack(WindowDriver& game, const std::filesystem::path& packDirectory) {
    const ui::ReturnToMenu openBrowser{ui::BrowserLocation{packDirectory / "2.txt"}};
    game.measureRequest("the largest pack in the browser", "LevelBrowser", openBrowser);
    game.measureAction("  starting it", "StageIntro", UiAction::Confirm);
    game.measureFrames("  its intro, and its first save", 130, [] {});
    game.measureWrite("  pausing, which saves", [&] { game.sendAction(UiAction::Back); });
    game.relaunch();
    game.measureRequest("  continuing it", "Play", ui::ContinueMatch{game.getStores().saves.listIds().at(0)});
    game.relaunch();
    game.measure("  dropping its directory", "StageIntro",
                 [&] { game.sendEvent(input::FileDropEvent{packDirectory}); });

    game.measureRequest("  its editor", "PackEditor",
                        ui::ReturnToMenu{ui::BrowserLocation{packDirectory / "2.txt", true}});
    reportScrolling(game);
    game.runActions({UiAction::Right, UiAction::First});
    for (int index = 0; index < 6; ++index) game.runActions({UiAction::Down});
    game.measureAction("  exporting it", "Dialog", UiAction::Confirm);
    returnToTitle(game);

    WindowDriver recipient;
    const std::filesystem::path archiveFile =
        recipient.data.write("pack.zip", archiveDirectory(packDirectory).bytes);
    recipient.measure("  dropping its zip", "Dialog",
                      [&] { recipient.sendEvent(input::FileDropEvent{archiveFile}); });
    recipient.measureAction("  installing and starting that", "StageIntro", UiAction::Confirm);
}

void reportLobby(WindowDriver& game, const std::filesystem::path& packDirectory) {
    std::vector<store::LevelFile> files = store::readLevelFiles(packDirectory);
    files.resize(std::min<std::size_t>(files.size(), net::maxOnlineStageCount));
    game.measureRequest(formatText("hosting {} levels", files.size()), "OnlineLobby",
                        ui::HostRoom{{.name = "Host"}, game.getApp().getSessions().createSession(files)});
    net::OnlineSession* host = game.getApp().findOnlineSession();
    const transport::Invite& invite = host->getHostRoutes().invite;
    net::OnlineSession guest{
        game.network.addMachine(game.lan),
        net::JoinConfig{"Guest", 1, {.secret = invite.secret, .addresses = invite.addresses, .relay = {}}}};
    game.measureFrames("  a guest's joining, on both machines", 30, [&] { guest.update({}); });
    guest.sendRequest(net::SetReady{});
    game.measureFrames("  its getting ready", 10, [&] { guest.update({}); });
    host->startGame();
    game.measureFrames("  starting the game, on both machines", 30, [&] { guest.update({}); });
    if (guest.findStage() == nullptr) throw std::runtime_error{"the guest has no stage"};
    game.measureRequest("  leaving", "Title", ui::LeaveRoom{});
}

void reportEditor(WindowDriver& game, int fieldSide, Seed seed) {
    const std::filesystem::path file =
        game.data.write("levels/edited.txt", generateWalledLevel(fieldSide, seed));
    const int side = fieldSide * cellSize;
    game.measureRequest("the editor", "EditorScene", ui::OpenEditor{file});
    game.sendLeftButton(input::ButtonPhase::Press, {side / 2, side / 3});
    Random random{seed};
    game.measureFrames("  drawing, with a check after each change", 60, [&] {
        game.sendEvent(
            input::MouseMoveEvent{{{-1, -1}, Point{random.nextInt(side), random.nextInt(side)}}, true});
        game.tapKey(std::to_string(1 + random.nextInt(6)));
    });
    game.sendLeftButton(input::ButtonPhase::Release, {});
    game.measureFrames("  filling and undoing", 10, [&] {
        game.tapKey("f");
        for (const input::ButtonPhase phase : {input::ButtonPhase::Press, input::ButtonPhase::Release})
            game.sendLeftButton(phase, {side / 4, side - 1});
        game.runFrame();
        game.tapKey("z", {.control = true});
    });
    game.measureWrite("  saving", [&] { game.tapKey("s", {.control = true}); });
    game.measure("  copying its code", "EditorScene", [&] { game.tapKey("k", {.control = true}); });
    game.measure("  pasting that", "EditorScene", [&] { game.tapKey("v", {.control = true}); });
    game.tapKey("t");
    game.measureFrames("  the computer's playtest", 30, [] {});
    game.measureRequest("  leaving", "Title", ui::ReturnToMenu{});
}

void reportLongStage(WindowDriver& game, const MenuWorkload& workload, Seed seed) {
    const ui::ContinueMatch continueGame{saveLongGame(game, workload, seed)};
    game.relaunch();
    game.measureRequest(formatText("continuing a stage of {} minutes", workload.stageMinutes), "Play",
                        continueGame);
    game.runActions({UiAction::Back, UiAction::Up});
    game.measureWrite("  pausing, which saves", [&] { game.sendAction(UiAction::Back); });
    game.measureUntil(
        "  closing the window, which writes its replay", [&] { game.sendEvent(input::CloseRequestEvent{}); },
        [&] { return game.getApp().shouldQuit(); });
    game.relaunch();
    game.measureRequest("  opening that replay", "ReplayViewer",
                        ui::OpenReplay{game.getStores().replays.listReplays().at(0).file});
    game.measureFrames("  seeking in it", 20, [&] { game.sendAction(UiAction::Right); });
    game.getApp().handleRequest(continueGame);
    game.runActions({UiAction::Back});
    game.measureFrames("  its end, and its results", sim::gameOverTicks + 30, [] {});
    if (game.isShowing("Play")) throw std::runtime_error{"the stage has not ended"};
    returnToTitle(game);
}

void reportSkin(WindowDriver& game, const MenuWorkload& workload) {
    writeFullSkin(game, workload);
    game.measureUntil(
        "starting with a skin, until it is loaded", [&] { game.relaunch(); },
        [&] { return !game.getApp().getSkinSprites().empty(); });
    game.measureRequest("  its screen", "SkinScene", ui::OpenSkin{});
    reportScrolling(game);
}

} // namespace

void reportMenus(const MenuWorkload& workload, Seed seed) {
    WindowDriver game;
    const std::filesystem::path packDirectory = writeUserFiles(game, workload, seed);
    WindowDriver::printHeading();
    reportScreens(game);
    reportExpedition(game, seed);
    reportPack(game, packDirectory);
    reportLobby(game, packDirectory);
    reportEditor(game, workload.fieldSide, seed);
    reportLongStage(game, workload, seed);
    reportSkin(game, workload);
}

} // namespace tankcity::test

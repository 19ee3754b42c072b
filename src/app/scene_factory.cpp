#include "tankcity/app/scene_factory.hpp"

#include "tankcity/editor/scenes/editor.hpp"
#include "tankcity/store/daily_seed.hpp"
#include "tankcity/store/stage_files.hpp"
#include "tankcity/ui/install_offer.hpp"
#include "tankcity/ui/level_launcher.hpp"
#include "tankcity/ui/scenes/achievements.hpp"
#include "tankcity/ui/scenes/attract_mode.hpp"
#include "tankcity/ui/scenes/bindings.hpp"
#include "tankcity/ui/scenes/daily_expedition.hpp"
#include "tankcity/ui/scenes/expedition_menu.hpp"
#include "tankcity/ui/scenes/expedition_setup.hpp"
#include "tankcity/ui/scenes/high_scores.hpp"
#include "tankcity/ui/scenes/how_to_play.hpp"
#include "tankcity/ui/scenes/level_browser.hpp"
#include "tankcity/ui/scenes/load_game.hpp"
#include "tankcity/ui/scenes/online_games.hpp"
#include "tankcity/ui/scenes/online_host.hpp"
#include "tankcity/ui/scenes/online_invite.hpp"
#include "tankcity/ui/scenes/online_join.hpp"
#include "tankcity/ui/scenes/online_members.hpp"
#include "tankcity/ui/scenes/online_menu.hpp"
#include "tankcity/ui/scenes/options.hpp"
#include "tankcity/ui/scenes/replay_list.hpp"
#include "tankcity/ui/scenes/replay_loading.hpp"
#include "tankcity/ui/scenes/statistics.hpp"
#include "tankcity/ui/scenes/story_map.hpp"
#include "tankcity/ui/scenes/story_page.hpp"
#include "tankcity/ui/scenes/title.hpp"
#include "tankcity/ui/scenes/tutorial.hpp"

#include <utility>

namespace tankcity::app {

using ui::ScenePtr;

ScenePtr SceneFactory::createScene(const ui::OpenScreen& request) const {
    const ui::SceneIo io = dependencies_.io;
    store::UserStores& stores = dependencies_.stores;
    ui::SessionFactory& sessions = dependencies_.sessions;
    switch (request.screen) {
    case ui::ScreenId::Achievements:
        stores.achievements.reload();
        return createAchievementsScene(io, stores.achievements.getLog());
    case ui::ScreenId::Statistics:
        stores.achievements.reload();
        return createStatisticsScene(io, stores.achievements.getLog().sumStatistics());
    case ui::ScreenId::DailyExpedition: return createDailyExpeditionScene(io, loadExpeditionServices());
    case ui::ScreenId::ExpeditionMenu: return createExpeditionMenuScene(io, loadExpeditionServices());
    case ui::ScreenId::ExpeditionSetup: {
        const ui::ExpeditionServices services = loadExpeditionServices();
        return createExpeditionSetupScene(io, services, services.createDefaultSession());
    }
    case ui::ScreenId::AttractMode: return createAttractModeScene(io, getSettings(), sessions.generateSeed());
    case ui::ScreenId::Bindings: return createBindingsScene(io, stores.settings);
    case ui::ScreenId::CustomLevels: return createLevelBrowser({});
    case ui::ScreenId::HighScores: return createHighScores();
    case ui::ScreenId::LoadGame: return createLoadGameScene(io, stores.saves);
    case ui::ScreenId::OnlineGames:
    case ui::ScreenId::OnlineInvite:
    case ui::ScreenId::OnlineMembers: return createRoomScene(request.screen);
    case ui::ScreenId::OnlineHost: return createOnlineHostScene(io, stores.settings, dependencies_.clipboard);
    case ui::ScreenId::OnlineJoin:
        return createOnlineJoinScene(io, getSettings().online, dependencies_.network,
                                     dependencies_.clipboard);
    case ui::ScreenId::OnlineMenu: return createOnlineMenuScene(io, stores.settings);
    case ui::ScreenId::Options:
        return createOptionsScene(io, stores.settings, dependencies_.platform, dependencies_.gamepads);
    case ui::ScreenId::ReplayList: return createReplayListScene(io, stores.replays);
    case ui::ScreenId::VersusSetup: return createVersusSetup();
    }
    std::unreachable();
}

ScenePtr SceneFactory::createScene(const ui::OpenHowToPlay& request) const {
    return createHowToPlayScene(dependencies_.io, request.mode);
}

ScenePtr SceneFactory::createScene(const ui::OpenOnlineHost& request) const {
    return createOnlineHostScene(dependencies_.io, dependencies_.stores.settings, dependencies_.clipboard,
                                 request.session);
}

// Another process may have used today's try, or unlocked a tier.
ui::ExpeditionServices SceneFactory::loadExpeditionServices() const {
    store::UserStores& stores = dependencies_.stores;
    stores.scores.reload();
    return {dependencies_.sessions, stores.settings, stores.scores, stores.saves,
            [getUnixTime = dependencies_.getUnixTime] { return store::getLocalDate(getUnixTime()); }};
}

ScenePtr SceneFactory::createScene(const ui::OpenSetup& request) const {
    if (request.session.getMode() == sim::GameMode::Expedition)
        return createExpeditionSetupScene(dependencies_.io, loadExpeditionServices(), request.session);
    return createSetup({request.session, request.origin, store::getDailySeed(dependencies_.getUnixTime()),
                        !request.origin && findStoryStageId(request.session, dependencies_.stores.paths)});
}

ScenePtr SceneFactory::createScene(const ui::OpenStory& request) const {
    ScenePtr map = createStoryMap(request);
    if (!map) return createScene(ui::ReturnToMenu{});
    // Only the end of the opening sets offersTutorial, so an interrupted opening is shown again.
    store::SettingsStore& settings = dependencies_.stores.settings;
    bool& hasSeenOpening = settings.getSettings().hasSeenStoryOpening;
    if (request.offersTutorial && !std::exchange(hasSeenOpening, true)) settings.save();
    if (!request.lastAttempt && !hasSeenOpening)
        return ui::createStoryPageScene(dependencies_.io, {ui::storyOpening},
                                        ui::OpenStory{.offersTutorial = true});
    return map;
}

ScenePtr SceneFactory::createStoryMap(const ui::OpenStory& request) const {
    store::UserStores& stores = dependencies_.stores;
    store::StoryCatalog catalog = readStoryCatalog(stores.paths);
    if (catalog.firstError)
        dependencies_.io.toast.showWarning(translate("A bad file was left out"),
                                           catalog.firstError->getShortMessage());
    if (catalog.stages.empty()) return nullptr;
    return createStoryMapScene(dependencies_.io,
                               {dependencies_.sessions, stores.settings, stores.scores, stores.replays},
                               std::move(catalog), request);
}

ScenePtr SceneFactory::createRoomScene(ui::ScreenId screen) const {
    net::OnlineSession* session = dependencies_.sessions.findOnlineSession();
    if (session == nullptr) return nullptr;
    if (screen == ui::ScreenId::OnlineMembers) return createOnlineMembersScene(dependencies_.io, *session);
    if (!session->isHost()) return nullptr;
    if (screen == ui::ScreenId::OnlineInvite)
        return createOnlineInviteScene(dependencies_.io, *session, dependencies_.clipboard);
    return createOnlineGamesScene(dependencies_.io, dependencies_.sessions, dependencies_.stores.paths,
                                  dependencies_.stores.saves);
}

ScenePtr SceneFactory::createScene(const ui::OpenTutorial& request) const {
    return createTutorialScene(dependencies_.io, getSettings(), dependencies_.rumbles, *request.level);
}

ScenePtr SceneFactory::createScene(const ui::ReturnToMenu& request) const {
    if (request.origin) return createLevelBrowser(*request.origin);
    store::UserStores& stores = dependencies_.stores;
    return createTitleScene(dependencies_.io, dependencies_.sessions, stores.paths, stores.saves);
}

ScenePtr SceneFactory::createScene(const ui::OpenEditor& request) const {
    store::UserStores& stores = dependencies_.stores;
    const std::string& author = getSettings().authorName;
    ui::editor::LevelDocument document{ui::editor::NewLevelOptions{request.directory, author}};
    if (const auto* file = std::get_if<std::filesystem::path>(&request.source))
        document = {*file, stores.paths, author};
    if (const auto* level = std::get_if<sim::LevelPtr>(&request.source))
        document = ui::editor::LevelDocument{**level, request.directory};
    return ui::editor::createEditorScene(dependencies_.io,
                                         {.paths = stores.paths,
                                          .autosaves = stores.autosaves,
                                          .settings = getSettings(),
                                          .settingsStore = stores.settings,
                                          .sessionFactory = dependencies_.sessions,
                                          .clipboard = dependencies_.clipboard,
                                          .rumbles = dependencies_.rumbles,
                                          .achievements = stores.achievements},
                                         std::move(document));
}

ScenePtr SceneFactory::createScene(const ui::OpenReplay& request) const {
    ScenePtr scene = createReplayScene(dependencies_.io, getSettings(), request.file);
    dependencies_.stores.achievements.unlock(match::Achievement::OpenReplay);
    return scene;
}

ScenePtr SceneFactory::createScene(const ui::OpenInstallOffer& request) const {
    return createInstallDialog(dependencies_.io, getLibraryServices(),
                               planInstall(request.archiveFile, dependencies_.stores.paths),
                               request.stageNumber);
}

ScenePtr SceneFactory::createScene(const ui::OpenLegend& request) const {
    return createLegendLaunchScene(dependencies_.io, getLibraryServices(), request.path);
}

ScenePtr SceneFactory::createSetup(ui::SetupOffer offer) const {
    store::UserStores& stores = dependencies_.stores;
    return createSetupScene(dependencies_.io, dependencies_.sessions, stores.settings, stores.scores,
                            std::move(offer));
}

ScenePtr SceneFactory::createVersusSetup() const {
    store::ArenaScanner scanner{dependencies_.stores.paths};
    std::vector<store::LevelFile> arenas;
    while (arenas.empty() && !scanner.isFinished()) arenas = scanner.scanNextBatch();
    if (!arenas.empty())
        return createSetup({.session = dependencies_.sessions.createSession({arenas.front()}),
                            .arenas = std::move(arenas),
                            .arenaScanner = std::move(scanner)});
    dependencies_.io.toast.showWarning(
        translate("No arena was found"),
        std::string{translate("Any level with two or four bases is one, and the editor makes them.")});
    return nullptr;
}

ScenePtr SceneFactory::createHighScores() const {
    store::UserStores& stores = dependencies_.stores;
    stores.scores.reload();
    return createHighScoresScene(
        dependencies_.io, stores.scores.getProgress(),
        store::readContentId(stores.paths.getCampaignDirectory()).value_or(level::ContentId{}),
        getSettings().gameOptions,
        toPlayerConfig(createPlayerSlots(sim::GameMode::Campaign, dependencies_.sessions.getRoster())));
}

ScenePtr SceneFactory::createLevelBrowser(const ui::BrowserLocation& location) const {
    return createLevelBrowserScene(dependencies_.io, getLibraryServices(), location);
}

ui::LibraryServices SceneFactory::getLibraryServices() const {
    store::UserStores& stores = dependencies_.stores;
    return {stores.paths,           stores.settings,         stores.scores, stores.saves,
            dependencies_.sessions, dependencies_.clipboard, ratings_,      stores.achievements};
}

} // namespace tankcity::app

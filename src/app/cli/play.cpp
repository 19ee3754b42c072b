#include "tankcity/app/cli/play.hpp"

#include "tankcity/app/game_loop.hpp"
#include "tankcity/i18n/catalogs.hpp"
#include "tankcity/io/exit_hook.hpp"
#include "tankcity/io/signals.hpp"
#include "tankcity/io/terminal.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/platform/error_dialog.hpp"
#include "tankcity/platform/system_clipboard.hpp"
#include "tankcity/platform/system_language.hpp"
#include "tankcity/platform/system_paths.hpp"
#include "tankcity/store/pack_install.hpp"
#include "tankcity/store/replay_file.hpp"
#include "tankcity/transport/udp_network.hpp"
#include "tankcity/ui/level_launcher.hpp"

#include <algorithm>
#include <random>

namespace tankcity::app {
namespace {

// Errors are translated where they are created, so standard error stays in English by a repetition. Unless
// English is active, runs `action` in English, and returns the message of its std::runtime_error.
std::optional<std::string> repeatInEnglish(const std::function<void()>& action) {
    const Language language = getActiveLanguage();
    if (language == Language::English) return std::nullopt;
    i18n::activateLanguage(Language::English);
    std::optional<std::string> message;
    try {
        action();
    } catch (const std::runtime_error& error) {
        message = error.what();
    }
    i18n::activateLanguage(language);
    return message;
}

// With --partner, --players counts the bots too.
match::Roster getRequestedRoster(const PlayOptions& options) {
    const int playerCount = options.players.value_or(1);
    if (!options.partner) return {.humanCount = playerCount};
    return {.partnerCount = std::max(playerCount - 1, 1), .teamSize = playerCount > 2 ? 2 : 1};
}

// The title names the first invalid file, since only the title is visible during play.
void warnAboutInvalidFiles(ui::Toast& toast, const std::vector<store::LevelFile>& files) {
    const auto invalidCount =
        std::ranges::count_if(files, [](const store::LevelFile& file) { return !file.level; });
    for (const store::LevelFile& file : files) {
        if (!file.error) continue;
        const std::string name = formatPath(file.getPath().filename());
        toast.showWarning(invalidCount == 1 ? translate("A bad file was left out: {:.24}", name)
                                            : translatePlural("{} bad file was left out: {:.18}, ...",
                                                              "{} bad files were left out: {:.18}, ...",
                                                              invalidCount, name),
                          file.error->getShortMessage());
        return;
    }
}

// Reads the files of the first pack at `path`, and prints their diagnostics if English is active. If no level
// is playable, throws the last file's FileError instead of printing it.
std::vector<store::LevelFile> readFirstPackFiles(const std::filesystem::path& path) {
    std::vector<store::LevelFile> files = store::readLevelFiles(path, store::ScanDepth::UntilFirstPack);
    const bool hasLevel =
        std::ranges::any_of(files, [](const store::LevelFile& file) { return file.level != nullptr; });
    for (const store::LevelFile& file : files) {
        if (file.error && !hasLevel && &file == &files.back()) throw FileError{*file.error};
        if (getActiveLanguage() == Language::English) writeError(file.formatDiagnostics());
    }
    return files;
}

// As readFirstPackFiles(), in any language, and without the invalid files.
std::vector<store::LevelFile> loadFirstPack(ui::Toast* toast, const std::filesystem::path& path) {
    const std::vector<store::LevelFile> files = readFirstPackFiles(path);
    if (std::ranges::any_of(
            files, [](const store::LevelFile& file) { return file.error || !file.warnings.empty(); }))
        repeatInEnglish([&] { readFirstPackFiles(path); });
    if (toast != nullptr) warnAboutInvalidFiles(*toast, files);
    return selectFirstPack(files);
}

// An archive that is newer than an installed pack is offered even if `isRequested` is false.
bool shouldOfferInstall(const std::filesystem::path& path, bool isRequested, const store::GamePaths& paths) {
    return io::isArchive(path) &&
           (isRequested || planInstall(path, paths).status == store::InstallStatus::NewerThanInstalled);
}

// Leaves the title if `options` ask for a game or a replay.
ExitCode startRequestedGame(App& app, const PlayOptions& options, Seed seed) {
    ui::SessionFactory& sessions = app.getSessions();
    sessions.setRoster(getRequestedRoster(options));
    if (options.path && store::isReplayFile(*options.path)) {
        app.handleRequest(ui::OpenReplay{*options.path});
        return ExitCode::Success;
    }
    if (!options.endless && !options.expedition && !options.path && !options.stage && !options.players &&
        !options.partner)
        return ExitCode::Success;
    try {
        std::optional<match::GameSession> session =
            createRequestedSession(sessions, options, seed, &app.getToast());
        if (!session) return ExitCode::UsageError;
        const bool isTrial = options.path || options.stage;
        if (options.path && shouldOfferInstall(*options.path, options.offerInstall, app.getStores().paths))
            app.handleRequest(ui::OpenInstallOffer{*options.path, options.stage});
        else
            app.handleRequest(ui::StartMatch{std::move(*session), std::nullopt,
                                             isTrial ? store::SaveKind::Trial : store::SaveKind::Permanent});
    } catch (const FileError&) {
        if (!options.path || !ui::findFirstLegendRequest(
                                 store::readLevelFiles(*options.path, store::ScanDepth::UntilFirstPack)))
            throw;
        repeatInEnglish([&] { readFirstPackFiles(*options.path); });
        app.handleRequest(ui::OpenLegend{*options.path});
    }
    return ExitCode::Success;
}

// A desktop launcher discards standard error, so without a terminal a dialog repeats the message.
void showFatalError(Language language, std::string_view untranslatedTitle, std::string_view message) {
    i18n::activateLanguage(language);
    if (!io::isStderrTerminal()) platform::showErrorDialog(translate(untranslatedTitle), message);
}

} // namespace

store::GamePaths getShippedPaths() {
    return {.gameLevels = platform::findResourcePaths().levelDirectory, .data = {}};
}

void overrideSettings(store::Settings& settings, const PlayOptions& options) {
    if (options.window) settings.window = options.window;
    if (options.window || options.fullScreen) settings.fullScreen = options.fullScreen;
    for (sim::GameOptions* gameOptions : {&settings.gameOptions, &settings.duelOptions}) {
        if (options.ruleSet) gameOptions->ruleSet = options.ruleSet;
        gameOptions->difficulty = options.difficulty.value_or(gameOptions->difficulty);
    }
}

std::optional<match::GameSession> createRequestedSession(ui::SessionFactory& sessions,
                                                         const PlayOptions& options, Seed seed,
                                                         ui::Toast* toast) {
    const Seed runSeed = options.seed.value_or(match::makeShortSeed(seed));
    if (options.endless) return sessions.createEndlessSession(runSeed);
    if (options.expedition) return sessions.createExpeditionSession({.tier = options.tier}, runSeed);
    match::GameSession session = sessions.createSession(
        loadFirstPack(toast, options.path.value_or(getShippedPaths().getCampaignDirectory())),
        options.stage ? match::ArenaOrder::Fixed : match::ArenaOrder::Rotation);
    const int stageNumber = options.stage.value_or(1);
    if (stageNumber > session.getStageCount()) {
        printError("--stage: there is no stage {} (the last is {})\n", stageNumber, session.getStageCount());
        return std::nullopt;
    }
    session.goToStage(stageNumber);
    return session;
}

ExitCode runInWindow(const PlayOptions& options, Seed seed,
                     const std::function<ExitCode(App&)>& openFirstScene,
                     const std::function<void(App&)>& onTick) {
    const LaunchLanguage launchLanguage{platform::getSystemLanguage(), options.language};
    Language dialogLanguage = launchLanguage.getInitial();
    std::optional<std::string> englishMessage;
    try {
        io::reopenClosedStandardStreams();
        io::installSignalHandlers();
        platform::SdlContext sdlContext;
        platform::SystemClipboard clipboard;
        const std::unique_ptr<transport::Network> network = transport::createUdpNetwork();
        auto app = std::make_unique<App>(store::createGamePaths(sdlContext.getResourcePaths().levelDirectory),
                                         seed, clipboard, *network, io::getUnixTime, launchLanguage);
        dialogLanguage = getActiveLanguage();
        const io::ExitHook saveOnExit{[&app] { app.reset(); }};
        overrideSettings(app->getStores().settings.getSettings(), options);
        app->getStores().settings.markClean(); // the overrides last for this launch, and are not saved
        try {
            if (const ExitCode exitCode = openFirstScene(*app); exitCode != ExitCode::Success)
                return exitCode;
        } catch (const std::runtime_error&) {
            englishMessage = repeatInEnglish([&] { openFirstScene(*app); });
            throw;
        }
        // A saved size may be from a larger desktop, but one from the command line is deliberate.
        runGameLoop(*app, sdlContext,
                    options.window ? platform::WindowFit::Exact : platform::WindowFit::WithinDesktop, onTick);
        return app->shutDown() ? ExitCode::Success : ExitCode::InvalidInput;
    } catch (const FileError& error) {
        printError("{}\n", englishMessage.value_or(error.what()));
        showFatalError(dialogLanguage, markTranslatable("Tank City cannot open a file"), error.what());
    } catch (const std::runtime_error& error) {
        printError("tankcity: {}\n", englishMessage.value_or(error.what()));
        showFatalError(dialogLanguage, markTranslatable("Tank City cannot run"), error.what());
    }
    return ExitCode::InvalidInput;
}

ExitCode runEditCommand(const PlayOptions& options) {
    return runInWindow(options, std::random_device{}(), [&](App& app) {
        app.handleRequest(options.path ? ui::OpenEditor{*options.path} : ui::OpenEditor{});
        return ExitCode::Success;
    });
}

ExitCode runPlayCommand(const PlayOptions& options) {
    const Seed seed = options.seed ? *options.seed : std::random_device{}();
    return runInWindow(options, seed, [&](App& app) { return startRequestedGame(app, options, seed); });
}

} // namespace tankcity::app

#include "tankcity/ui/install_offer.hpp"

#include "tankcity/ui/pack_commands.hpp"
#include "tankcity/ui/pack_loader.hpp"
#include "tankcity/ui/pack_view.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/scenes/job.hpp"

#include <ranges>

namespace tankcity::ui {
namespace {

DialogHeader makePackHeader(const store::InstallPlan& plan) {
    return {packCardHeight,
            [pack = plan.pack, levelCount = plan.levelCount,
             preview = loadPackPreview(plan.archiveFile)](DrawList& list, const Rect& bounds) {
                drawPackCard(list, bounds, pack, levelCount, preview.get());
            }};
}

// A version is a user's text, so its length is limited here.
std::string formatInstallQuestion(const store::InstallPlan& plan) {
    if (!plan.installedPack) return std::string{translate("Installing adds it to your list of levels.")};
    const std::string version = getDisplayVersion(*plan.installedPack);
    switch (plan.status) {
    case store::InstallStatus::NewerThanInstalled:
        return translate(
            "This is newer than your version {:.12}. An update keeps your records and saved games.", version);
    case store::InstallStatus::OlderThanInstalled:
        return translate("This is older than the version that you have, {:.12}.", version);
    case store::InstallStatus::SameVersion: return translate("You already have version {:.12}.", version);
    case store::InstallStatus::NotInstalled:
    case store::InstallStatus::Installed: break;
    }
    return std::string{translate("This pack is already installed.")};
}

PushScene startInstall(SceneIo io, const store::InstallPlan& plan, const store::GamePaths& paths,
                       const PackHandler& onInstalled) {
    return startJob(io, translate("The pack cannot be installed"), [plan, paths, onInstalled] {
        return std::bind_front(onInstalled, installPack(plan, paths));
    });
}

// Returns the newest of the recent saved games whose stage is in the pack at `directory`.
std::optional<match::SessionId> findSavedGameInPack(const LibraryServices& services,
                                                    const std::filesystem::path& directory) {
    constexpr std::size_t maxSearchedSaveCount = 20; // each is read from its file
    for (const match::SessionId id : services.saves.listIds() | std::views::take(maxSearchedSaveCount))
        if (const store::SaveGamePtr saveGame = services.saves.load(id);
            saveGame &&
            store::findPackDirectory(services.paths.resolveLevelId(saveGame->levelId)) == directory)
            return id;
    return std::nullopt;
}

// The handlers of an install dialog's options.
struct InstallActions {
    SceneIo io;
    LibraryServices services;
    store::InstallPlan plan;
    std::optional<int> stageNumber;

    SceneTransition playPack(const std::filesystem::path& directory) const {
        return loadFirstPack(io, directory, std::bind_front(&InstallActions::playFiles, *this, directory));
    }

    SceneTransition playFiles(const std::filesystem::path& directory,
                              const std::vector<store::LevelFile>& files) const {
        std::optional<match::GameSession> session = services.sessions.createFirstPackSession(
            files, io.toast, stageNumber ? match::ArenaOrder::Fixed : match::ArenaOrder::Rotation);
        if (!session) return {};
        if (stageNumber && *stageNumber <= session->getStageCount()) session->goToStage(*stageNumber);
        std::optional<BrowserLocation> origin;
        if (directory != plan.archiveFile) origin = BrowserLocation{session->getStage().sourcePath};
        return StartMatch{std::move(*session), std::move(origin), store::SaveKind::Trial};
    }

    SceneTransition installAndContinue(match::SessionId id) const {
        return startInstall(io, plan, services.paths,
                            [id](const std::filesystem::path& /*directory*/) { return ContinueMatch{id}; });
    }

    SceneTransition installAndPlay() const {
        return startInstall(io, plan, services.paths, std::bind_front(&InstallActions::playPack, *this));
    }
};

std::vector<DialogOption> listInstallOptions(const InstallActions& actions) {
    const auto makeOption = [](std::string_view label, CommandHandler handler) {
        return DialogOption{.label = {label}, .getTransition = std::move(handler)};
    };
    const auto install = [actions] { return actions.installAndPlay(); };
    const DialogOption playArchive = makeOption(markTranslatable("PLAY WITHOUT INSTALLING"), [actions] {
        return actions.playPack(actions.plan.archiveFile);
    });
    const DialogOption cancel{{markTranslatable("CANCEL")}};
    if (!actions.plan.installedPack)
        return {makeOption(markTranslatable("INSTALL AND PLAY"), install), playArchive, cancel};
    if (actions.plan.status == store::InstallStatus::NewerThanInstalled) {
        const std::optional<match::SessionId> savedId =
            actions.stageNumber || actions.services.sessions.isOnline()
                ? std::nullopt
                : findSavedGameInPack(actions.services, actions.plan.installedPack->directory);
        if (!savedId) return {makeOption(markTranslatable("UPDATE AND PLAY"), install), playArchive, cancel};
        return {makeOption(markTranslatable("UPDATE AND CONTINUE"),
                           [actions, id = *savedId] { return actions.installAndContinue(id); }),
                makeOption(markTranslatable("UPDATE AND START AGAIN"), install), playArchive, cancel};
    }
    const auto playInstalled = [actions, directory = actions.plan.installedPack->directory] {
        return actions.playPack(directory);
    };
    if (actions.plan.status == store::InstallStatus::Installed)
        return {makeOption(markTranslatable("PLAY"), playInstalled), cancel};
    return {makeOption(markTranslatable("PLAY THE ONE YOU HAVE"), playInstalled), playArchive,
            makeOption(markTranslatable("REPLACE IT ANYWAY"), install), cancel};
}

} // namespace

ScenePtr createInstallDialog(SceneIo io, const LibraryServices& services, const store::InstallPlan& plan,
                             std::optional<int> stageNumber) {
    return createDialogScene(io, formatInstallQuestion(plan),
                             listInstallOptions({io, services, plan, stageNumber}), makePackHeader(plan));
}

ScenePtr createUpdateDialog(LibraryEditor& editor, const store::InstallPlan& plan) {
    const auto onInstalled = [&editor, title = plan.pack.getTitle()](const std::filesystem::path& directory) {
        editor.requestRescan(directory);
        editor.getIo().toast.show(Toast::Type::Info, translate("Updated"), title);
        return SceneTransition{};
    };
    const auto update = [&editor, plan, onInstalled] {
        return startInstall(editor.getIo(), plan, editor.getServices().paths, onInstalled);
    };
    return createDialogScene(
        editor.getIo(), formatInstallQuestion(plan),
        {{.label = {markTranslatable("UPDATE")}, .getTransition = update}, {{markTranslatable("KEEP BOTH")}}},
        makePackHeader(plan));
}

} // namespace tankcity::ui

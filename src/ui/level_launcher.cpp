#include "tankcity/ui/level_launcher.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/ui/install_offer.hpp"
#include "tankcity/ui/pack_loader.hpp"

namespace tankcity::ui {
namespace {

// The scene plays all of `path`, unless the legend is saved in a copy of the level.
ScenePtr createLegendSceneForPath(SceneIo io, const LibraryServices& services,
                                  const std::filesystem::path& path, LegendRequest request) {
    const auto play = [io, &sessions = services.sessions, path,
                       original = request.file](const std::filesystem::path& levelFile) -> SceneTransition {
        std::optional<match::GameSession> session =
            sessions.loadSession(levelFile == original ? path : levelFile, io.toast);
        if (!session) return {};
        return StartMatch{std::move(*session), std::nullopt, store::SaveKind::Trial};
    };
    return askForLegend(io, services.paths, std::move(request), LegendOutcome::Play, play).scene;
}

// `files` were read from `path`.
SceneTransition launchFiles(SceneIo io, const LibraryServices& services, const std::filesystem::path& path,
                            const std::vector<store::LevelFile>& files) {
    if (std::optional<LegendRequest> request = findFirstLegendRequest(files))
        return PushScene{createLegendSceneForPath(io, services, path, std::move(*request))};
    std::optional<match::GameSession> session = services.sessions.createFirstPackSession(files, io.toast);
    if (!session) return {};
    return StartMatch{std::move(*session), std::nullopt, store::SaveKind::Trial};
}

// Returns nullopt if the archive is invalid, or has no valid level.
std::optional<store::InstallPlan> tryPlanInstall(const std::filesystem::path& archiveFile,
                                                 const store::GamePaths& paths) {
    try {
        return planInstall(archiveFile, paths);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

PathLaunch prepareLaunch(SceneIo io, const LibraryServices& services, const std::filesystem::path& path) {
    // An archive without a plan is read below, which reports its error or asks for its legend.
    if (const auto plan = io::isArchive(path) ? tryPlanInstall(path, services.paths) : std::nullopt)
        return {PushScene{createInstallDialog(io, services, *plan)}, plan->pack.getTitle()};
    SceneTransition transition = loadFirstPack(io, path, std::bind_front(launchFiles, io, services, path));
    std::string name = formatPath(path.filename());
    if (const auto* start = std::get_if<StartMatch>(std::get_if<AppRequest>(&transition)))
        name = level::translateLevelName(start->session.getLevel());
    return {std::move(transition), std::move(name)};
}

std::optional<LegendRequest> findFirstLegendRequest(const std::vector<store::LevelFile>& files) {
    if (std::ranges::any_of(files, [](const store::LevelFile& file) { return file.level != nullptr; }))
        return std::nullopt;
    for (const store::LevelFile& file : files)
        if (std::optional<LegendRequest> request = findLegendRequest(file)) return request;
    return std::nullopt;
}

ScenePtr createLegendLaunchScene(SceneIo io, const LibraryServices& services,
                                 const std::filesystem::path& path) {
    std::optional<LegendRequest> request =
        findFirstLegendRequest(store::readLevelFiles(path, store::ScanDepth::UntilFirstPack));
    return request ? createLegendSceneForPath(io, services, path, std::move(*request)) : nullptr;
}

PushScene askForLegend(SceneIo io, const store::GamePaths& paths, LegendRequest request,
                       LegendOutcome outcome, LegendSavedHandler onSaved) {
    return {createLegendScene(io, paths, std::move(request), outcome,
                              [onSaved = std::move(onSaved)](const std::filesystem::path& levelFile) {
                                  SceneTransition next = onSaved(levelFile);
                                  if (std::holds_alternative<std::monostate>(next)) next = PopScene{};
                                  return next;
                              })};
}

} // namespace tankcity::ui

#pragma once

#include "tankcity/ui/library_services.hpp"
#include "tankcity/ui/scenes/legend.hpp"

// Starts a game from a path: one that was dropped or pasted, or is on the command line.
namespace tankcity::ui {

// What opening a path leads to.
struct PathLaunch {
    SceneTransition transition{}; // keeps the scene, after a warning, if the path cannot be played
    std::string name{};           // of the level or the pack
};

// Asks about installing an archive, or for the legend of a grid, and otherwise starts the game.
PathLaunch prepareLaunch(SceneIo io, const LibraryServices& services, const std::filesystem::path& path);

// Returns the request for the first of `files` that lacks a legend, unless one of them is a valid level.
std::optional<LegendRequest> findFirstLegendRequest(const std::vector<store::LevelFile>& files);

// Returns the scene for OpenLegend, or null if `path` needs no legend.
ScenePtr createLegendLaunchScene(SceneIo io, const LibraryServices& services,
                                 const std::filesystem::path& path);

// Opens the legend scene. It is popped unless the result of `onSaved` is a transition.
PushScene askForLegend(SceneIo io, const store::GamePaths& paths, LegendRequest request,
                       LegendOutcome outcome, LegendSavedHandler onSaved);

} // namespace tankcity::ui

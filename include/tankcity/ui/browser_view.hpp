#pragma once

#include "tankcity/ui/author_time_view.hpp"
#include "tankcity/ui/level_list.hpp"
#include "tankcity/ui/library_services.hpp"

namespace tankcity::ui {

// What the level browser shows beside its list.
struct BrowserState {
    std::vector<std::size_t> clearedCounts; // for each pack
    AuthorRunPtr authorRun;                 // of the selected file
    bool needsLegend = false;               // the selected file is a grid that lacks one
    int elapsedTicks = 0;
};

// Beside the title of an open pack that the player can edit.
inline constexpr Rect editPackButton{125, 9, 58, 13};

// Beside the heading, while no pack is open, since their rows are at the end of the list.
inline constexpr Rect newPackButton{95, 1, 94, 14};
inline constexpr Rect installPackButton{95, 15, 94, 14};

// Returns the open pack if it has editPackButton, and otherwise null.
const store::LevelPack* findEditableOpenPack(const LevelList& levels, const LibraryServices& services);

// Returns the mode of the selected level, or Campaign if there is none.
sim::GameMode getSelectedMode(const LevelList& levels);

// Returns the directory that the browser names as the one for the player's levels.
std::filesystem::path getBrowserDirectory(const store::GamePaths& paths);

void drawLevelBrowser(SceneFrame& frame, const PromptFactory& prompts, const LibraryServices& services,
                      const LevelList& levels, const BrowserState& state);

} // namespace tankcity::ui

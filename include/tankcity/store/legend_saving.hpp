#pragma once

#include "tankcity/level/legend.hpp"
#include "tankcity/store/game_paths.hpp"

#include <cstdint>

// Saves the legend that a player has given to a grid.
namespace tankcity::store {

// A text whose grid has symbols that no legend declares.
struct LegendRequest {
    std::string text;
    std::filesystem::path file{}; // a virtual path; empty for a pasted text
    level::Legend packLegend{};

    // Returns the default name of the level.
    std::string getFileStem() const;
};

enum class LegendDestination : std::uint8_t {
    LevelFile,
    Manifest,
    Copy, // a new file in the user's levels
};

// Returns at least one destination. With `legend` in it, request.text must be a valid level. Only a file
// among the game's or the user's levels is changed, and never an entry that a manifest already has.
std::vector<LegendDestination> listLegendDestinations(const LegendRequest& request,
                                                      const level::Legend& legend, const GamePaths& paths);

// Returns the file that is now a valid level. Throws FileError, also if request.file has changed.
std::filesystem::path saveLegend(const LegendRequest& request, const level::Legend& legend,
                                 LegendDestination destination, const GamePaths& paths);

} // namespace tankcity::store

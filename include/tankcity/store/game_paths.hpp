#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace tankcity::store {

struct GamePaths {
    std::filesystem::path gameLevels;
    std::filesystem::path data; // the user's; empty if it cannot be created, as are then all paths in it
    std::vector<std::filesystem::path> downloadDirectories{}; // where a pack to install may be

    std::filesystem::path getCampaignDirectory() const { return gameLevels / "campaign"; }
    std::filesystem::path getStoryDirectory() const { return gameLevels / "story"; }
    std::filesystem::path getArenaDirectory() const { return gameLevels / "arenas"; }
    std::filesystem::path getDataPath(const char* name) const { return data.empty() ? data : data / name; }
    std::filesystem::path getUserLevelDirectory() const { return getDataPath("levels"); }
    std::filesystem::path getExportDirectory() const { return getDataPath("exports"); }

    // A level id names a level file or a pack in stored files. It stays valid when either root is moved.
    std::string makeLevelId(const std::filesystem::path& path) const;
    std::filesystem::path resolveLevelId(std::string_view levelId) const;
};

// Creates the user data directory and its directory of levels, if they are missing.
GamePaths createGamePaths(std::filesystem::path gameLevels);

} // namespace tankcity::store

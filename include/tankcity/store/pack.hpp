#pragma once

#include "tankcity/core/file_error.hpp"
#include "tankcity/level/pack_manifest.hpp"
#include "tankcity/store/game_paths.hpp"

#include <memory>

namespace tankcity::store {

inline constexpr std::string_view skinDirectoryName = "skin";

// A directory or a zip archive of levels (docs/packs.md).
struct Pack {
    std::filesystem::path directory; // a virtual path (io/virtual_files.hpp)
    level::PackManifest manifest{};  // empty if there is none, or if it is invalid
    std::optional<FileError> manifestError{};
    std::vector<std::string> warnings{};                              // about the manifest
    std::filesystem::path manifestFileName = level::manifestFileName; // as it is spelled there
    bool hasManifestFile = false;
    bool isInArchive = false;

    // Without a title in the manifest, returns the directory's name.
    std::string getTitle() const;

    std::filesystem::path getManifestPath() const { return directory / manifestFileName; }

    friend bool operator==(const Pack& left, const Pack& right);
};

using PackPtr = std::shared_ptr<const Pack>;

// Reads only the manifest.
Pack readPack(const std::filesystem::path& directory);

// Returns the parent of `directory`, if that is `levels` beside a manifest and has none of its own.
std::optional<std::filesystem::path> findEnclosingPack(const std::filesystem::path& directory);

// Returns the directory of `levelFile`, or its parent if that is `levels` beside a manifest.
std::filesystem::path findPackDirectory(const std::filesystem::path& levelFile);

// Returns the number of directories between `file` and the user's or the game's levels, or nullopt if it is
// in neither.
std::optional<std::ptrdiff_t> findDepthInLevels(const std::filesystem::path& file, const GamePaths& paths);

// Whether the game may change the files of `directory`: it is neither in an archive nor shipped with the
// game.
bool isEditableDirectory(const std::filesystem::path& directory, const GamePaths& paths);

} // namespace tankcity::store

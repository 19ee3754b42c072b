#pragma once

#include "tankcity/store/level_file.hpp"
#include "tankcity/store/trash.hpp"

// Changes to a pack for which isEditableDirectory() is true. Each is written at once, applies to the files as
// they then are, and throws FileError. A manifest is created if it is needed, and an invalid one is refused.
namespace tankcity::store {

// Creates a directory with a manifest that has a new id, and returns it.
std::filesystem::path createPack(const GamePaths& paths, std::string_view title, std::string_view author);

// Copies any pack into the user's levels under a new id, and returns the copy's directory.
std::filesystem::path copyPack(const std::filesystem::path& directory, const GamePaths& paths,
                               std::string_view title);

// Applies `change` to the manifest, and keeps its comments.
void editManifest(const std::filesystem::path& directory,
                  const std::function<void(level::PackManifest&)>& change);

// Makes `levelFiles` the pack's first levels, in that order.
void setLevelOrder(const std::filesystem::path& directory,
                   const std::vector<std::filesystem::path>& levelFiles);

// Writes `text` as a new, last level of `directory`, which need not be a pack. Returns the file.
std::filesystem::path addLevel(const std::filesystem::path& directory, std::string_view levelName,
                               std::string_view text);

// Adds a copy of `source`, a valid level from anywhere. A copy in its own pack follows it.
std::filesystem::path copyLevel(const LevelFile& source, const std::filesystem::path& directory,
                                std::string_view newName);

// Changes the name of a valid level. Its file keeps its name, so saved games still find it.
void renameLevel(const LevelFile& file, std::string_view newName);

TrashEntry deleteLevel(const std::filesystem::path& levelFile);

// Returns the restored file, which has its former position in the pack.
std::filesystem::path restoreLevel(const TrashEntry& entry);

// Returns the user's packs that can be edited, by title.
std::vector<Pack> listEditablePacks(const GamePaths& paths);

} // namespace tankcity::store

#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

// Lists the files that might be levels. Paths are virtual (virtual_files.hpp), so an archive is a directory.
namespace tankcity::io {

inline constexpr int maxDirectoryDepth = 32;

bool isHiddenOrBackup(const std::filesystem::path& file);

// Whether a listing omits a file of this name: a hidden file, a backup, a read-me or an image.
bool isIgnoredFile(const std::filesystem::path& file);

// Both lists are in natural order ("2" before "10").
struct DirectoryListing {
    std::filesystem::path directory;
    std::vector<std::filesystem::path> files;
    std::vector<std::filesystem::path> subdirectories;
};

// A directory that cannot be listed is returned as its own only file.
DirectoryListing listLevelDirectory(const std::filesystem::path& directory);

// Lists `directory` and then each subdirectory, until `onDirectory` returns false. That may remove
// subdirectories to skip them. One that is deeper than maxDirectoryDepth counts as one that cannot be listed.
void walkLevelDirectories(const std::filesystem::path& directory,
                          const std::function<bool(DirectoryListing&)>& onDirectory);

// Returns all the files of walkLevelDirectories().
std::vector<std::filesystem::path> listLevelFiles(const std::filesystem::path& directory);

// Returns why a directory was listed as a file.
std::string describeSkippedDirectory(const std::filesystem::path& directory);

} // namespace tankcity::io

#pragma once

#include <filesystem>
#include <vector>

// Deleted levels and packs go to `.trash` in their own directory, which is never emptied or exported.
namespace tankcity::store {

struct TrashEntry {
    std::filesystem::path path; // in the trash
    std::size_t orderIndex = 0; // the level's former index in its pack
};

// Throws FileError.
TrashEntry moveToTrash(const std::filesystem::path& path, std::size_t orderIndex = 0);

// Moves `source` to `target`, and the former `target` to the trash. If that is a file and the file system has
// hard links, `target` exists throughout, even if the process is killed. Throws FileError.
void replaceAndTrash(const std::filesystem::path& source, const std::filesystem::path& target);

// Returns what was deleted from `directory`, the newest first, and then from its `levels`.
std::vector<TrashEntry> listTrash(const std::filesystem::path& directory);

// Returns the restored path, which has a number if its name is in use. Throws FileError.
std::filesystem::path restoreFromTrash(const TrashEntry& entry);

} // namespace tankcity::store

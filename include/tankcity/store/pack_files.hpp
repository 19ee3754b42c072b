#pragma once

#include "tankcity/store/pack_scan.hpp"

// The files that go with a pack when it is exported or copied.
namespace tankcity::store {

struct PackFiles {
    std::vector<LevelFile> levels;                   // read, with an entry for each invalid manifest
    std::vector<std::filesystem::path> otherFiles;   // manifests, notes and skins
    std::vector<std::filesystem::path> omittedFiles; // all others, except hidden files and backups
};

// Covers the packs in subdirectories too, but not those in other archives. Notes are recognized even without
// a manifest, as they are in an archive.
PackFiles listPackFiles(const std::filesystem::path& directory);

// Returns a hidden, unused path in `directory`.
std::filesystem::path makeTemporaryPath(const std::filesystem::path& directory);

// Creates `target`, whole or not at all, with a copy of those files, and returns the number of levels. Throws
// FileError.
std::size_t copyPackFiles(const std::filesystem::path& directory, const std::filesystem::path& target);

// Whether `file` has the extension of an image or a sound.
bool isMediaFile(const std::filesystem::path& file);

// Whether the format of `file` is compressed already.
bool isCompressedMedia(const std::filesystem::path& file);

} // namespace tankcity::store

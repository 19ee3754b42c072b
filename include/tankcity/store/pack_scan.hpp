#pragma once

#include "tankcity/store/level_file.hpp"

#include <functional>

namespace tankcity::store {

// A directory's pack, and its files in the order of play. They are not yet read, so some may be notes.
struct PackListing {
    PackPtr pack;
    std::vector<LevelFile> files;
};

// Lists `directory` and then the packs in its subdirectories, until `onPack` returns false. A directory with
// neither files nor a manifest is skipped.
void walkPacks(const std::filesystem::path& directory, const std::function<bool(PackListing)>& onPack);

std::vector<PackListing> listPacks(const std::filesystem::path& directory);

// Lists `directory` alone.
PackListing listPack(const std::filesystem::path& directory);

// Reads all the files, and removes the notes.
void readListedFiles(PackListing& listing);

// Returns the name of a pack's file in its manifest and in its archive.
std::string getNameInPack(const std::filesystem::path& file, const std::filesystem::path& packDirectory);

} // namespace tankcity::store

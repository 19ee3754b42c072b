#pragma once

#include "support/string_utils.hpp"
#include "support/test_paths.hpp"
#include "tankcity/store/level_file.hpp"

namespace tankcity::test {

using NameList = std::vector<std::string>;

inline std::string createNamedLevel(std::string_view name, int pace = 10) {
    return formatText("name: {}\npace: {}\n{}", name, pace, createEmptyRows(26));
}

// Returns each level's name, and for an invalid file "bad" and the file's name.
inline NameList listLevelNames(const std::vector<store::LevelFile>& files) {
    NameList names;
    for (const store::LevelFile& file : files)
        names.push_back(file.level ? file.level->name : "bad " + formatPath(file.getPath().filename()));
    return names;
}

inline NameList readLevelNames(const std::filesystem::path& path) {
    return listLevelNames(store::readLevelFiles(path));
}

} // namespace tankcity::test

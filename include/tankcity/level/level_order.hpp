#pragma once

#include <span>
#include <string>
#include <vector>

namespace tankcity::level {

// Returns `text` in a form that ignores letter case, and the differences between Unicode's compositions.
std::string foldText(std::string_view text);

struct LevelOrder {
    std::vector<std::size_t> fileIndices; // no index occurs twice
    std::vector<std::string> warnings;
};

// Finds the file that each of a manifest's `entries` names. An entry may differ from a file's name in letter
// case, may lack its directory and extension, and may have a list's bullet or number, or spaces for dashes.
LevelOrder resolveLevelOrder(std::span<const std::string> entries, std::span<const std::string> fileNames);

} // namespace tankcity::level

#pragma once

#include <filesystem>
#include <string>

namespace tankcity::store {

// Converts a level's or a pack's `name` to a file name without an extension, of only letters, digits and
// dashes.
std::string makeFileStem(std::string_view name);

// Returns the last component of `path`.
std::string getLowerCaseName(const std::filesystem::path& path);

// Returns `directory`/`stem``extension`, with a number after `stem` if that path exists.
std::filesystem::path findUnusedPath(const std::filesystem::path& directory, std::string_view stem,
                                     std::string_view extension);

// Creates `directory` if it is missing, and writes `text` to a new file in it, which is named after
// `levelName`. It never replaces a file. Throws FileError.
std::filesystem::path writeNewLevelFile(const std::filesystem::path& directory, std::string_view levelName,
                                        std::string_view text);

} // namespace tankcity::store

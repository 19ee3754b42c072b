#pragma once

#include <filesystem>
#include <optional>
#include <vector>

namespace tankcity::io {

// Returns the value of an environment variable, unless it is unset or is not an absolute path.
std::optional<std::filesystem::path> getAbsolutePathVariable(const char* name);

// Returns $XDG_DATA_HOME, or else $HOME/.local/share. On Windows it is %APPDATA%.
std::optional<std::filesystem::path> findDataHome();

// Returns `tankcity` in findDataHome(), and creates it for its owner only if it is missing. Returns an empty
// path on failure.
std::filesystem::path createUserDataDirectory();

// Returns the user's Downloads and Desktop, under the names that the desktop gives them. They may not exist.
std::vector<std::filesystem::path> findDownloadDirectories();

} // namespace tankcity::io

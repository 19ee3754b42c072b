#pragma once

#include <filesystem>

namespace tankcity::platform {

// The directories of the files that ship with the game.
struct ResourcePaths {
    std::filesystem::path assetDirectory;
    std::filesystem::path levelDirectory;
    std::filesystem::path fontDirectory;
};

// Searches relative to the executable, never the working directory. It needs no SdlContext. Throws
// std::runtime_error if the executable's path is unknown.
ResourcePaths findResourcePaths();

// Creates a directory and asks the desktop to open it in a file manager. Returns false on a known failure.
// True proves nothing: SDL 2 reports success even if xdg-open is missing.
bool openInFileManager(const std::filesystem::path& directory);

} // namespace tankcity::platform

#pragma once

#include "tankcity/ui/library_services.hpp"
#include "tankcity/ui/scene.hpp"

#include <functional>

// Finds a pack's zip archive without a drop.
namespace tankcity::ui {

// Returns the files of `directories` for which `isIncluded` is true, the newest first.
std::vector<std::filesystem::path>
listNewestFiles(const std::vector<std::filesystem::path>& directories,
                const std::function<bool(const std::filesystem::path&)>& isIncluded);

// Lists the archives in the download directories and the exports directory, the newest first, and offers to
// install the selected one.
ScenePtr createArchivePickerScene(SceneIo io, const LibraryServices& services);

// Returns the path that `text` names, as an absolute path or one in `~/`, with or without quotes, or as a
// file:// URI. A file manager's first line of "copy" or "cut" is skipped.
std::optional<std::filesystem::path> parsePastedPath(std::string_view text);

} // namespace tankcity::ui

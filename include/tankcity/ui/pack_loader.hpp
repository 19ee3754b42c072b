#pragma once

#include "tankcity/store/level_file.hpp"
#include "tankcity/ui/scene.hpp"

#include <functional>

// Reads the levels of a game without freezing the window. Each function returns the result of `onRead`, or
// for a large pack a JobScene that continues with that result.
namespace tankcity::ui {

// The most unread files that are read within a frame.
inline constexpr std::size_t maxSynchronousFileCount = 300;

using LevelFilesHandler = std::function<SceneTransition(const std::vector<store::LevelFile>&)>;

// Reads those of `files` that are not yet read.
SceneTransition loadLevelFiles(SceneIo io, std::vector<store::LevelFile> files, LevelFilesHandler onRead);

// Reads a level file, or a directory or an archive up to its first pack with a valid level.
SceneTransition loadFirstPack(SceneIo io, const std::filesystem::path& path, LevelFilesHandler onRead);

} // namespace tankcity::ui

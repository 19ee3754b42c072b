#pragma once

#include "tankcity/core/file_error.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Returns the viewer, or for a long replay a loading scene that the viewer replaces. Throws FileError.
ScenePtr createReplayScene(SceneIo io, const store::Settings& settings, const std::filesystem::path& file);

void showReplayError(Toast& toast, const FileError& error);

} // namespace tankcity::ui

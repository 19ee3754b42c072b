#pragma once

#include "tankcity/ui/library_editor.hpp"

namespace tankcity::ui {

// Adds, reorders, tests and exports the levels of the editable pack at `directory`. `parentEditor` belongs to
// a scene below this one, which can undo the pack's deletion.
ScenePtr createPackEditorScene(LibraryEditor& parentEditor, const std::filesystem::path& directory,
                               const std::filesystem::path& selectedLevel = {});

} // namespace tankcity::ui

#pragma once

#include "tankcity/store/pack.hpp"
#include "tankcity/ui/library_editor.hpp"

namespace tankcity::ui {

// Lists all levels, and copies or moves each selected one into `pack`. `editor` must outlive the result.
ScenePtr createLevelPickerScene(LibraryEditor& editor, const store::Pack& pack);

} // namespace tankcity::ui

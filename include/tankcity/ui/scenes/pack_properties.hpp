#pragma once

#include "tankcity/ui/library_editor.hpp"

namespace tankcity::ui {

// A modal form for the title, author, version and description of the pack at `directory`. Each is saved when
// it is entered. `editor` must outlive the result.
ScenePtr createPackPropertiesScene(LibraryEditor& editor, const std::filesystem::path& directory);

} // namespace tankcity::ui
